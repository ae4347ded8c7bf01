from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzles.engine.codes import tidy_code
from puzzles.engine.errors import CodeError

CODE = "b20x15-k3j9x2"
LINK = f"https://maze-club.example/play/{CODE}/"

SPELLINGS = {
    "capitals": "B20X15-K3J9X2",
    "spaces": " b 20 x 15 - k3j9x2\r\n",
    "unusual spaces": "b20\u00a0x\u202f15\u3000-\tk3j9x2",
    "invisible characters": "\ufeff\u200eb20x\u200b15-k3j\u00ad9x2\u2069\0",
    "straight quotes": f'"{CODE}"',
    "curly quotes and a full stop": f"„{CODE}“.",
    "French quotes": f"« {CODE} »",
    "accents for quotes": f"´{CODE}´",
    "chat markup": f"**`{CODE}`**",
    "brackets": f"({CODE}),",
    "words before it": f"Try my maze, it’s hard: “{CODE}”",
    "a space after the letter": "b 20x15-k3j9x2",
    "a space before the x": "b20 x15-k3j9x2",
    "an ellipsis": f"{CODE}…",
    "times signs": "b20×15-k3j9×2",
    "a star": "b20*15-k3j9x2",
    "an emoji cross": "b20✖\ufe0f15-k3j9x2",
    "an en dash": "b20x15 – k3j9x2",
    "a minus sign": "b20x15−k3j9x2",
    "a non-breaking hyphen": "b20x15\u2011k3j9x2",
    "two hyphens": "b20x15--k3j9x2",
    "a Japanese keyboard": "「ｂ２０ｘ１５ーｋ３ｊ９ｘ２」。",
    "Cyrillic letters": "В20х15-к3ј9Х2",
    "Greek letters": "Β20χ15-Κ3j9Χ2",
    "Arabic digits": "b٢٠x١٥-k٣j٩x٢",
    "a link": LINK,
    "a link with a query": f"{LINK}?from=a-friend/of-mine#top",
    "a link in a sentence": f"Beat this: <{LINK[:-1]}> before tea",
    "a link and a full stop": f"{LINK}.",
    "a link without its scheme": f"localhost:8000/play/{CODE}",
    "a wrapped link": LINK.replace("-k3", "-\nk3"),
    "a Markdown link": f"[my maze]({LINK[:-1]})",
    "an encoded link": LINK.replace("20x", "20%C3%97"),
    "a mail filter's link": f"https://filter.example/?url={quote(LINK, safe='')}&id=1",
    "a link to another page": f"https://maze-club.example/mazes/{CODE}/mice/",
    "a slash after it": f"{CODE}/",
}


@pytest.mark.parametrize("text", SPELLINGS.values(), ids=SPELLINGS)
def test_a_code_is_read_as_people_paste_it(text):
    assert tidy_code(text) == CODE


@pytest.mark.parametrize("text", ["Sudoku 1-easy-k3j9x2", "Code: sudoku1 - easy - k3j9x2"])
def test_a_kinds_word_is_not_taken_for_an_introduction(text):
    assert tidy_code(text) == "sudoku1-easy-k3j9x2"


def test_turkish_capitals_lose_no_letter():
    assert tidy_code("B4X4-İıI") == "b4x4-iii"


def test_an_unknown_character_is_kept_for_the_error_to_name():
    assert tidy_code("b4x4-café_ж") == "b4x4-café_ж"


def test_a_link_without_a_code_is_refused_as_such():
    with pytest.raises(CodeError, match="no puzzle code"):
        tidy_code("https://maze-club.example/daily/")


def test_a_whole_document_is_refused():
    with pytest.raises(CodeError, match="too long"):
        tidy_code("a" * 1_000_000)


@given(st.text(st.characters(exclude_characters="/%") | st.just("\ud800")))
def test_what_is_left_can_be_printed_in_an_error(text):
    tidied = tidy_code(text)
    assert tidied.encode().decode() == tidied
    assert not set(tidied) & set("\0\n ABC")
