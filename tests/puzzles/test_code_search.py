"""A code is found anywhere in a message, for every kind and wherever one is typed."""

from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzles import catalogue
from puzzles.engine.code_search import find_code
from puzzles.engine.errors import CodeError
from puzzles.engine.seeds import SEED_ALPHABET
from sudokus.engine.codes import Typed
from tests.puzzles.engine.test_codes import CODE, LINK, SPELLINGS
from tests.sudokus.samples import PUZZLE

pytestmark = pytest.mark.django_db

HEADS = [
    "b20x15",
    "c10x10r3",
    "sudoku1-medium",
    "sudoku1-55pr",
    "minesweeper1-9x9-10",
    "minesweeper1-30x16-99-cylinder-noguess",
    "crossword1-animals-d13w15",
]
#: Their last part spells the puzzle out, so it is no seed.
SPELT_OUT = [str(Typed(PUZZLE.givens)), "minesweeper1-8x8-drawn-torus-8000400020000"]
CHAT = (
    "lol|try this|at 5|beat 0:42.10!|so good|-|—|😀|x2|well-made|1.|ça va|привет|试试这个|"
    "and/or|50%|top10-list|**wow**|:)|@ada|https://example.org/a-b|\n"
)

seeds = st.text(SEED_ALPHABET, min_size=6, max_size=6)
new_codes = st.builds("{}-{}".format, st.sampled_from(HEADS), seeds) | st.sampled_from(SPELT_OUT)
chatter = st.lists(st.sampled_from(CHAT.split("|")), max_size=6).map(" ".join)
wrappings = st.sampled_from(
    ["{}", "“{}”", "*{}*", "`{}`", "({}),", "{}!", "https://a.org/play/{}/"]
)


def read(text):
    return catalogue.read_code(text)[1]


def make_known(*codes):
    for code in codes:
        catalogue.store(catalogue.find(code))


@given(chatter, wrappings, new_codes, chatter, st.booleans())
def test_a_code_is_found_whatever_is_said_around_it(before, wrapping, code, after, shout):
    message = f"{before} {wrapping.format(code)} {after}"
    assert read(message.upper() if shout else message) == code


@given(chatter, new_codes, st.sets(st.integers(1, 80), max_size=5), st.sampled_from(" \n"), chatter)
def test_spaces_inside_a_new_code_are_still_ignored(before, code, places, space, after):
    broken = "".join(space * (at in places) + each for at, each in enumerate(code))
    assert read(f"{before} {broken} {after}") == code


@given(st.lists(new_codes, min_size=2, max_size=4, unique=True), chatter)
def test_several_codes_are_all_found_and_none_is_chosen(codes, between):
    message = f" {between} ".join(codes)
    assert [code for _, code in catalogue.read_codes(message)] == codes
    with pytest.raises(CodeError, match=f"more than one code, {codes[0]} and {codes[1]}"):
        read(message)


@given(st.text(st.sampled_from("b4x-a *—/\n\0\ud800é") | st.characters()), st.text())
def test_any_text_gives_a_canonical_code_or_a_printable_refusal(before, after):
    try:
        code = read(f"{before}b4x4-{after}")
    except CodeError as error:
        error.detail.encode()
    else:
        assert read(code) == code


@pytest.mark.parametrize("text", SPELLINGS.values(), ids=SPELLINGS)
def test_every_spelling_of_a_code_may_stand_in_a_message(text):
    assert read(text) == read(f"Round 2: {text} lol") == CODE


@pytest.mark.parametrize(
    ("message", "code"),
    [
        (f"{CODE} lol", CODE),
        (f"code:{CODE},go", CODE),
        (f"{CODE}🎉", CODE),
        (f"この迷路{CODE}を解いて", CODE),
        (f"look—{CODE}—so hard", CODE),
        (f"{CODE}'s hard", CODE),
        (f"*{CODE}* 5 seconds", CODE),
        ("b20 * 15 - k3j 9x2 lol", CODE),
        (f"{CODE} ({LINK})", CODE),
        (f"{LINK}?after=b4x4-other", CODE),
        (f"maze-club.example/play/b20x15-k3… <{LINK}>", CODE),
        (f"{LINK[:-1]}a\nb/", f"{CODE}ab"),
        ("https://a.org/play/b4x4-a lol", "b4x4-a"),
        ("try “b4x4-a”, lol", "b4x4-a"),
        ("b4x4-a 😀 lol", "b4x4-a"),
        ("b4x4-te st", "b4x4-test"),
        ("crossword1-food-d9-k3j9x2 - fun", "crossword1-food-d9-k3j9x2"),
        ("minesweeper1 - 9x9 - 10 - noguess - k3j9x2 gg", "minesweeper1-9x9-10-noguess-k3j9x2"),
    ],
)
def test_where_a_code_begins_and_ends(message, code):
    assert read(message) == code


@pytest.mark.parametrize(
    ("message", "cause"),
    [
        ("at 5, try b99x15-k3j9x2 lol", "width must be a number from 4 to 60, not “99”"),
        ("b20x15-k3j9x@ lol", "not “@”"),
        ("b4x4-ab_cd", "not “_”"),
        (f"{CODE}é lol", "not “é”"),
        (f"{CODE}-2", "not “-”"),
        ("see https://maze-club.example/daily/", "no puzzle code"),
        ("b4x4-a b4x4-ab", "more than one code"),
        (f"{SPELT_OUT[0][:-9]} lol", "slip|not a puzzle"),
    ],
)
def test_a_damaged_code_is_refused_and_not_cut_to_fit(message, cause):
    with pytest.raises(CodeError, match=cause):
        read(message)


@pytest.mark.parametrize("head", ["b20x15", "sudoku1-easy", "minesweeper1-9x9-10"])
def test_a_seed_goes_on_after_a_space_if_the_site_knows_that_puzzle(head):
    message = f"{head}-garden party at six"
    assert read(message) == f"{head}-garden"
    make_known(f"{head}-garden", f"{head}-gardenparty")
    assert read(message) == f"{head}-gardenparty"


def test_a_short_seed_ends_at_a_space_if_the_site_knows_only_that_puzzle():
    make_known("b6x6-t47")
    assert read("b6x6-t47 is hard") == read("b6x6-t47 lol") == "b6x6-t47"
    assert read("b6x6-t47 9x2") == "b6x6-t479x2"


def test_text_with_one_reading_costs_no_query(django_assert_num_queries):
    with django_assert_num_queries(0):
        assert read(CODE) == read(LINK) == read(f"Try “{CODE}”, lol")


@pytest.mark.parametrize("unit", ["b4x4-a ", "a1- ", "a ", "b4x4-" + " a" * 24 + " "])
def test_the_work_is_bounded(unit):
    tried = []

    def refuse(text):
        tried.append(text)
        raise CodeError("No.")

    with pytest.raises(CodeError):
        find_code((unit * 1000)[:2000], refuse)
    assert len(tried) < 4100


def test_every_place_that_takes_a_code_finds_it(as_ada):
    message, client = f"beat this {CODE} lol", as_ada.client
    in_path = quote(message)

    assert client.get("/play/", {"code": message}).url == f"/play/{CODE}/"
    assert client.get(f"/play/{in_path}/").url == f"/play/{CODE}/"
    assert as_ada.get(f"puzzles/{in_path}/").json()["code"] == CODE
    assert as_ada.post("runs/", code=message).json()["puzzle"]["code"] == CODE
    assert as_ada.post("challenges/", code=message, mode="open").json()["code"] == CODE
    assert as_ada.post("print-orders/", codes=[message]).json()["codes"] == [CODE]
    assert as_ada.post("print-orders/", codes=message).json()["codes"] == [CODE]
