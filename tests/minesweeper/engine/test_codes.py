import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from minesweeper.engine.board import Board
from minesweeper.engine.codes import DrawnCode, parse
from minesweeper.engine.grid import Topology
from minesweeper.engine.kind import MinesweeperKind
from puzzles.engine.errors import CodeError, GenerationError, OptionError
from tests.minesweeper.by_the_book import boards

KIND = MinesweeperKind()


def test_a_code_spells_its_options_and_gives_them_back():
    options = {"width": 30, "height": 16, "mines": 99, "topology": "torus", "no_guess": True}
    code = KIND.make_code(KIND.read_options(options), "k3j9x2")
    assert code == "minesweeper1-30x16-99-torus-noguess-k3j9x2"
    assert KIND.options_of(code) == options


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("minesweeper1-09x9-010-standard-a", "minesweeper1-9x9-10-a"),
        ("minesweeper1-9x9-10-noguess-torus-a", "minesweeper1-9x9-10-torus-noguess-a"),
        ("minesweeper1-9x9-10-no-guess-a", "minesweeper1-9x9-10-noguess-a"),
        ("minesweeper1-4x4-drawn-8ooo", "minesweeper1-4x4-drawn-8000"),
    ],
)
def test_other_spellings_come_to_one_code(text, code):
    assert KIND.read_code(text) == code


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("minesweeper2-9x9-10-a", "starts with"),
        ("minesweeper1", "size"),
        ("minesweeper1-61x9-10-a", "width is 61"),
        ("minesweeper1-9x1-1-a", "Height"),
        ("minesweeper1-9x9-a", "number of mines"),
        ("minesweeper1-9x9-0-a", "Mines"),
        ("minesweeper1-9x9-81-a", "room for 80"),
        ("minesweeper1-9x9-10", "seed is missing"),
        ("minesweeper1-9x9-10-sphere-a", "sphere"),
        ("minesweeper1-9x9-10-torus-cylinder-a", "more than one topology"),
        ("minesweeper1-4x4-drawn-800", "4 characters, not 3"),
        ("minesweeper1-4x4-drawn-8u00", "cannot hold “u”"),
        ("minesweeper1-4x4-drawn-8001", "outside the board"),
    ],
)
def test_a_wrong_code_is_told_its_wrong_part(text, cause):
    with pytest.raises(CodeError, match=cause):
        KIND.read_code(text)


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(["4x4", "3", "drawn", "torus", "noguess", "8000", "", "9" * 5000])))
def test_any_parts_are_a_code_or_are_refused(parts):
    try:
        code = KIND.read_code("-".join(["minesweeper1", *parts]))
    except CodeError:
        return
    assert KIND.read_code(code) == code


@settings(max_examples=100, derandomize=True, deadline=None)
@given(boards())
def test_a_drawn_board_survives_its_code_and_has_usable_options(board):
    code = str(DrawnCode(board))
    assert parse(code) == DrawnCode(board)
    assert KIND.read_options(KIND.options_of(code)) == KIND.options_of(code)


def test_the_largest_drawn_board_fits_in_a_code():
    assert len(str(DrawnCode(Board.from_rows(["*" * 60] * 60, Topology.CYLINDER)))) < 1000


def test_a_board_of_nothing_but_mines_cannot_be_played():
    with pytest.raises(GenerationError, match="all mines"):
        KIND.generate(str(DrawnCode(Board.from_rows(["**"]))))


@pytest.mark.parametrize(("width", "height", "mines"), [(9, 9, 10), (30, 16, 99), (20, 20, 62)])
def test_a_size_alone_gets_its_usual_mines(width, height, mines):
    assert KIND.read_options({"width": width, "height": height})["mines"] == mines


def test_too_many_mines_are_blamed_on_the_mines():
    with pytest.raises(OptionError) as refusal:
        KIND.read_options({"width": 3, "height": 3, "mines": 9})
    assert refusal.value.field == "mines"
