from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzles.engine.codes import tidy_code
from puzzles.engine.errors import CodeError, OptionError
from tests.mazes.engine.strategies import KIND, codes


@given(codes(most=60))
def test_a_code_comes_back_from_its_options_and_seed(code):
    options = KIND.read_options(KIND.options_of(code))
    assert KIND.make_code(options, code.partition("-")[2]) == KIND.read_code(code) == code


def test_leading_zeros_do_not_make_another_maze():
    assert KIND.read_code("c010x09r03-007") == "c10x9r3-007"


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("", "Enter a code"),
        ("z20x15-abc", "“z” is not an algorithm"),
        ("20x15-abc", "“2” is not an algorithm"),
        ("b20-abc", "size"),
        ("bx15-abc", "width"),
        ("b3x15-abc", "width .* 4 to 60, not “3”"),
        ("b" + "9" * 1500 + "x15-abc", "width"),
        ("b20x61-abc", "height .* not “61”"),
        ("b20x-abc", "height"),
        ("b20x600", "height"),
        ("b20x15x3-abc", "height"),
        ("b20x15", "seed is missing"),
        ("b20x15k3j9x2", "dash is missing"),
        ("b20x15r3j9x2", "dash is missing"),
        ("b20x15-ab_c", "seed .* not “_”"),
        ("b20x15-" + "a" * 33, "seed has 33"),
        ("b20x15r3-abc", "Only a cheese maze"),
        ("c20x15r15-abc", "start row .* 0 to 14"),
        ("c20x15r-abc", "start row"),
    ],
)
def test_a_wrong_code_is_told_which_part_is_wrong(text, named):
    with pytest.raises(CodeError, match=named):
        KIND.read_code(text)


@given(st.text() | st.from_regex(r"[bc][0-9²]{1,2}x[0-9 ]{1,2}(r\d)?-.", fullmatch=True))
def test_any_text_is_a_canonical_code_or_is_refused(text):
    with suppress(CodeError):
        code = KIND.read_code(tidy_code(text))
        assert KIND.read_code(code) == code


def test_the_start_row_is_written_only_for_a_cheese_maze():
    given = {"width": 10, "height": 10, "start_row": "0"}
    assert KIND.make_code(KIND.read_options({**given, "algorithm": "cheese"}), "a") == "c10x10r0-a"
    assert KIND.make_code(KIND.read_options({**given, "algorithm": "prim"}), "a") == "p10x10-a"


def test_a_start_row_below_the_maze_is_refused():
    with pytest.raises(OptionError, match="0 to 9") as refusal:
        KIND.read_options({"algorithm": "cheese", "height": 10, "start_row": 10})
    assert refusal.value.field == "start_row"
