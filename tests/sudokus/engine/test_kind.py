import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzles.engine.errors import CodeError, IllegalMoveError, OptionError
from puzzles.engine.kind import Outcome
from puzzles.engine.replay import Game, replay
from puzzles.engine.shapes import Text
from sudokus.engine import codes
from sudokus.engine.game import move_for
from sudokus.engine.grid import without
from tests.sudokus.samples import HAND_GRID, KIND, LEVELS, PUZZLE, puzzle_for

EMPTY_CELL = PUZZLE.givens.index(".")
GIVEN_CELL = next(cell for cell, digit in enumerate(PUZZLE.givens) if digit != ".")
WRONG = str(int(PUZZLE.solution[EMPTY_CELL]) % 9 + 1)


def played(moves):
    return replay(KIND, PUZZLE, [(0, move) for move in moves])


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ({}, "sudoku1-easy-seed"),
        ({"level": " Hard "}, "sudoku1-hard-seed"),
        ({"level": "hard", "symmetry": "diagonal"}, "sudoku1-hardd-seed"),
        ({"removed": "55", "method": "permutation", "symmetry": "mirror"}, "sudoku1-55pm-seed"),
    ],
)
def test_a_code_carries_its_options(options, code):
    checked = KIND.read_options(options)
    assert KIND.make_code(checked, "seed") == KIND.read_code(code) == code
    assert KIND.options_of(code) == KIND.read_options(checked) == checked


@pytest.mark.parametrize(
    ("options", "field"),
    [
        ({"removed": 29}, "removed"),
        ({"removed": 71}, "removed"),
        ({"removed": 50, "level": "easy"}, "removed"),
        ({"removed": 66, "symmetry": "rotational"}, "symmetry"),
        ({"level": "fiendish"}, "level"),
        ({"method": 1}, "method"),
    ],
)
def test_options_that_cannot_be_met_name_their_field(options, field):
    with pytest.raises(OptionError) as refusal:
        KIND.read_options(options)
    assert refusal.value.field == field


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("sudoku2-easy-a", "starts with sudoku1"),
        ("sudoku1-tricky-a", "“tricky”"),
        ("sudoku1-99-a", "from 30 to 70"),
        ("sudoku1-70r-a", "With symmetry"),
        ("sudoku1-easy", "seed is missing"),
        ("sudoku1-grid-", "does not spell a grid"),
        ("sudoku1-grid-o0", "does not spell a grid"),
        ("sudoku1-grid-" + "9" * 68, "does not spell a grid"),
    ],
)
def test_a_bad_code_names_its_wrong_part(code, cause):
    with pytest.raises(CodeError, match=cause):
        KIND.read_code(code)


@given(
    st.text(".123456789", min_size=81, max_size=81).filter(lambda grid: 0 < grid.count(".") < 81)
)
def test_a_typed_code_carries_its_givens(givens):
    assert codes.parse(str(codes.Typed(givens))) == codes.Typed(givens)


def test_a_typed_code_is_spelled_the_same_for_ever():
    code = "sudoku1-grid-by86av7yfxgukqtn4r9a7gpt56k23c9m49qc4r2a"
    assert str(codes.Typed(PUZZLE.givens)) == code
    assert KIND.generate(code) == PUZZLE


@pytest.mark.parametrize("givens", ["1" + "." * 80, "11" + "." * 79, HAND_GRID])
def test_a_typed_code_must_hold_a_puzzle(givens):
    with pytest.raises(CodeError):
        KIND.generate(str(codes.Typed(givens)))


def test_two_puzzles_with_one_solution_share_their_answer():
    fuller = KIND.generate(str(codes.Typed(without(PUZZLE.solution, [0]))))
    assert KIND.answer(fuller) == KIND.answer(PUZZLE)


def test_the_game_is_won_only_when_every_digit_is_right():
    first, *rest = KIND.winning_moves(PUZZLE)
    full_but_wrong = [move_for(EMPTY_CELL, WRONG), *rest]
    assert played(full_but_wrong).outcome is Outcome.PLAYING
    assert played([first, move_for(EMPTY_CELL, "."), *rest]).outcome is Outcome.PLAYING
    assert played([first, first, *full_but_wrong, first]).outcome is Outcome.WON


def test_a_move_names_the_column_and_then_the_row():
    puzzle = KIND.generate(str(codes.Typed(without(HAND_GRID, [4 * 9 + 3]))))
    assert KIND.winning_moves(puzzle) == ["3,4=7"]
    assert replay(KIND, puzzle, [(0, "3,4=7")]).outcome is Outcome.WON


@pytest.mark.parametrize(
    "move",
    [
        move_for(GIVEN_CELL, "."),
        move_for(GIVEN_CELL, PUZZLE.givens[GIVEN_CELL]),
        *(move_for(EMPTY_CELL, digit) for digit in ("0", "12", "٣", "1\n")),
        "9,0=1",
        "-1,0=1",
        "",
    ],
)
def test_an_illegal_move_changes_nothing(move):
    game = Game.begin(KIND, PUZZLE)
    with pytest.raises(IllegalMoveError):
        game.play(0, move)
    assert game.state == KIND.start(PUZZLE)


def test_the_hand_method_cannot_be_sealed():
    with pytest.raises(OptionError, match="random grid"):
        KIND.sealed_options(KIND.read_options({"method": "permutation"}))


def test_difficulty_follows_the_levels():
    scores = [[KIND.difficulty(puzzle_for(f"sudoku1-{at}-{s}")) for s in "abc"] for at in LEVELS]
    assert all(max(scores[index]) < min(scores[index + 1]) for index in range(3))


@pytest.mark.parametrize(("solved", "grid"), [(False, PUZZLE.givens), (True, PUZZLE.solution)])
def test_the_drawing_shows_each_digit_in_its_cell(solved, grid):
    texts = [shape for shape in KIND.draw(PUZZLE, solved=solved).shapes if isinstance(shape, Text)]
    drawn = {int(text.y) * 9 + int(text.x): text.text for text in texts}
    assert "".join(drawn.get(cell, ".") for cell in range(81)) == grid
