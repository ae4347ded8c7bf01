import hashlib

import pytest

from sudokus.engine.board import board_of, is_open, place_singles
from sudokus.engine.grid import check_units
from sudokus.engine.logic import grade, yields_to_chains
from sudokus.engine.search import find_solutions
from tests.sudokus.samples import KIND, LEVELS, plain_count, puzzle_for, rows_of


def assert_sound(puzzle):
    assert all(check.distinct for check in check_units(puzzle.solution))
    assert find_solutions(puzzle.givens) == [puzzle.solution]
    assert puzzle.grade == grade(puzzle.givens)


@pytest.mark.parametrize("method", ["", "p"])
def test_every_share_empties_the_nearest_number_of_cells(method):
    for share in range(30, 71):
        puzzle = puzzle_for(f"sudoku1-{share}{method}-a")
        assert abs(puzzle.givens.count(".") - 0.81 * share) <= 0.5 + 1e-9
        assert_sound(puzzle)


def test_removing_70_percent_leaves_24_digits():
    assert puzzle_for("sudoku1-70-a").givens.count(".") == 81 - 24


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("method", ["", "p"])
def test_a_level_is_met_exactly(level, method):
    for seed in "abc":
        puzzle = puzzle_for(f"sudoku1-{level}{method}-{seed}")
        assert_sound(puzzle)
        assert puzzle.grade.level.word == level
        assert is_open(place_singles(board_of(puzzle.givens))) == (level != "easy")
        assert yields_to_chains(puzzle.givens)


@pytest.mark.parametrize("level", LEVELS)
def test_a_plain_solver_finds_one_solution_too(level):
    assert plain_count(puzzle_for(f"sudoku1-{level}-a").givens) == 1


@pytest.mark.parametrize("amount", [*LEVELS, 30, 31, 64, 65])
@pytest.mark.parametrize(
    ("letter", "turned"),
    [
        ("r", lambda rows: [row[::-1] for row in rows[::-1]]),
        ("m", lambda rows: [row[::-1] for row in rows]),
        ("d", lambda rows: [list(column) for column in zip(*rows, strict=True)]),
    ],
)
def test_the_empty_cells_have_the_symmetry_asked_for(amount, letter, turned):
    puzzle = puzzle_for(f"sudoku1-{amount}{letter}-a")
    empty = rows_of([digit == "." for digit in puzzle.givens])
    assert turned(empty) == empty
    assert_sound(puzzle)


def test_different_seeds_give_different_solutions():
    assert len({puzzle_for(f"sudoku1-easy-{seed}").solution for seed in range(100)}) == 100


@pytest.mark.parametrize(
    ("amount", "fingerprint"),
    [
        ("easy", "af723d17913130f7"),
        ("medium", "289951b147fc3b04"),
        ("hard", "95e3cfb0dcfcb39f"),
        ("expert", "4aa2f3ec8b4f722f"),
        ("30", "4bd7063954945352"),
        ("50", "79fc3080e60a81fb"),
        ("65", "8961ae44fbaf5208"),
    ],
)
def test_printed_codes_give_the_same_puzzles_for_ever(amount, fingerprint):
    codes = [f"sudoku1-{amount}{way}-{s}" for way in ("", "p", "r", "m", "d") for s in "abc"]
    text = " ".join(str(KIND.dump(puzzle_for(code))) for code in codes)
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == fingerprint
