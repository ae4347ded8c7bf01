import json
import pickle
from decimal import Decimal

import pytest
from django.template import Context, Template
from django.utils import translation
from hypothesis import given
from hypothesis import strategies as st

from i18n.alphabet import in_order
from i18n.messages import counted_phrase, dump_message, load_message, phrase, sentences, worded
from i18n.spreadsheets import csv_text
from tests.i18n.pseudo import PageText, pseudo, unmarked


def mazes(count):
    return counted_phrase("%(count)s maze", "%(count)s mazes", count)


@pytest.mark.parametrize(
    ("language", "count", "expected"),
    [
        ("en", 1, "1 maze"),
        ("en", 2000, "2,000 mazes"),
        ("ru", 21, "21 лабиринт"),
        ("ru", 3, "3 лабиринта"),
        ("ru", 12, "12 лабиринтов"),
        ("bg", 2000, "2\xa0000 лабиринта"),
        ("tr", 2000, "2.000 labirent"),
        ("fil", 4, "4 na maze"),
        ("fil", 5, "5 maze"),
    ],
)
def test_plurals_and_numbers_are_local(language, count, expected):
    with translation.override(language):
        assert str(mazes(count)) == expected


def test_a_message_is_english_for_programs_and_translated_and_escaped_for_people():
    line = phrase("Line %(line)s, “%(text)s”: %(detail)s", line="7", text="<b>", detail=mazes(2))
    with translation.override("nb"):
        assert json.loads(json.dumps(line)) == line == "Line 7, “<b>”: 2 mazes"
        assert worded({"detail": [line]}) == {"detail": ["Linje 7, «<b>»: 2 labyrinter"]}
        shown = Template("{{ line }}").render(Context({"line": line}))
    assert shown == "Linje 7, «&lt;b&gt;»: 2 labyrinter"


@given(st.text(), st.integers(0, 10**9), st.decimals(0, 100, places=2))
def test_storing_or_pickling_a_message_loses_nothing(text, count, decimal):
    inner = phrase("The kind must be one of: %(kinds)s.", kinds=[text, decimal])
    message = sentences([inner, "", text, mazes(count)])
    stored = load_message(json.loads(json.dumps(dump_message(message))))
    with translation.override("ru"):
        assert str(stored) == str(pickle.loads(pickle.dumps(message))) == str(message)
        assert text in str(stored)


@pytest.mark.parametrize(
    ("language", "names"),
    [
        ("en", "Åse Bo émile Eve pupil2 pupil09 pupil10 Zoe Аня"),
        ("nb", "Anne Zara Ærlig Øyvind Åse"),
        ("tr", "Can Cuma Çağla Irmak Işık İbrahim ilker Oya Ömer Su Şule"),
        ("ru", "Егор Ёлка Ефим Жанна Яна Adam"),
        ("bg", "Иван Йордан Калин Явор Adam"),
        ("fil", "Nena Nito Ñora Oscar"),
    ],
)
def test_names_sort_in_the_readers_alphabet(language, names):
    with translation.override(language):
        assert in_order(reversed(names.split())) == names.split()


def test_a_csv_suits_the_readers_spreadsheet_and_keeps_names_as_text():
    rows = [["=A1", "Bo; Li", 7.25, Decimal("0.5"), None]]
    assert csv_text(rows) == "'=A1,Bo; Li,7.25,0.5,\r\n"
    with translation.override("tr"):
        assert csv_text(rows) == '\'=A1;"Bo; Li";7,25;0,5;\r\n'


def test_the_search_for_unmarked_text_finds_words_fragments_and_broken_numbers():
    glued = pseudo("Held because %(why)s.") % {"why": "you looked"}
    page = PageText(f'<p title="Close">{pseudo("Hello")} ada b4x4-a {glued}<rect x="0,5"></p>')
    assert sorted(unmarked(page.text, ["ada"])) == ["Close", "looked", "you"]
    assert page.broken_numbers == ['<rect x="0,5">']
