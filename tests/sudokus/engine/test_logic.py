import pytest

from sudokus.engine.board import BLANK, STRIKE, board_of, is_open, place_singles
from sudokus.engine.grid import without
from sudokus.engine.hints import find_hint
from sudokus.engine.logic import PATTERNS, TECHNIQUES, Level, easiest_step, grade
from sudokus.engine.marks import Marks
from sudokus.engine.rules import candidate_of
from tests.sudokus.samples import HAND_GRID, LEVELS, puzzle_for

NAMED = {technique.name: technique for technique in TECHNIQUES}


def stuck_positions(puzzle):
    """Each point in a solve at which singles have run out."""
    board = board_of(puzzle.givens)
    while is_open(board := place_singles(board)):
        marks = Marks(board)
        yield marks
        board = easiest_step(marks, TECHNIQUES)[1].applied_to(board)


def marks_with(cells):
    """A blank grid on which some cells have only the given digits."""
    board = BLANK
    for cell, digits in cells.items():
        for digit in set(range(9)) - {int(digit) - 1 for digit in digits}:
            board &= STRIKE[candidate_of(cell, digit)]
    return Marks(board)


def test_no_technique_ever_strikes_a_true_digit_and_each_is_put_to_use():
    used = set()
    for seed in range(12):
        puzzle = puzzle_for(f"sudoku1-expert-{seed}")
        true = {candidate_of(cell, int(digit) - 1) for cell, digit in enumerate(puzzle.solution)}
        for marks in stuck_positions(puzzle):
            for technique in TECHNIQUES[2:]:
                for step in technique.find(marks):
                    assert step.strikes
                    assert step.strikes <= marks.live - true, step.reason
                    used.add(technique.name)
    assert used == set(NAMED) - {"Hidden single", "Naked single"}


NOT_ONE = "23456789"


@pytest.mark.parametrize(
    ("name", "cells", "reason", "struck_cells"),
    [
        (
            "Locked candidates",
            dict.fromkeys([9, 10, 11, 18, 19, 20], NOT_ONE),
            "In box 1, every place for 1 is in row 1.",
            {3, 4, 5, 6, 7, 8},
        ),
        (
            "Naked pair",
            {0: "12", 8: "12"},
            "In row 1, r1c1 and r1c9 can hold only 1 and 2, so they use them up.",
            set(range(1, 8)),
        ),
        (
            "Hidden pair",
            dict.fromkeys(range(1, 8), "3456789"),
            "In row 1, 1 and 2 fit only in r1c1 and r1c9, so they fill those cells.",
            {0, 8},
        ),
        (
            "X-wing",
            dict.fromkeys([*range(1, 8), *range(73, 80)], NOT_ONE),
            "In rows 1 and 9, 1 fits only in columns 1 and 9, so it takes each of them.",
            {*range(9, 72, 9), *range(17, 80, 9)},
        ),
        (
            "XY-wing",
            {0: "12", 8: "13", 72: "23"},
            "r1c1 is 1 or 2. r1c9 is 1 or 3. r9c1 is 2 or 3. Whatever r1c1 is, r1c9 or r9c1 is 3.",
            {80},
        ),
    ],
)
def test_a_pattern_is_found_and_put_into_words(name, cells, reason, struck_cells):
    step = next(NAMED[name].find(marks_with(cells)))
    assert step.reason == reason
    assert {candidate // 9 for candidate in step.strikes} == struck_cells


def test_a_rectangle_proves_nothing_unless_it_lies_in_two_boxes():
    find = NAMED["Unique rectangle"].find
    assert [*find(marks_with({0: "12", 4: "12", 9: "12"}))]
    assert not [*find(marks_with({0: "12", 4: "12", 36: "12"}))]


def test_the_level_comes_from_technique_and_not_from_the_number_of_digits():
    levels = {puzzle_for(f"sudoku1-69-{seed}").grade.level for seed in range(40)}
    assert levels == set(Level)


def test_a_grade_names_the_hardest_technique():
    assert grade(without(HAND_GRID, [0])).needs == "Singles"
    hard = {technique.name for technique in PATTERNS if technique.level is Level.HARD}
    assert puzzle_for("sudoku1-hard-a").grade.needs in hard


@pytest.mark.parametrize("level", LEVELS)
def test_hints_alone_solve_a_puzzle_with_the_techniques_of_its_level(level):
    puzzle = puzzle_for(f"sudoku1-{level}-a")
    grid, levels = puzzle.givens, set()
    while grid != puzzle.solution:
        hint = find_hint(grid, puzzle.solution)
        assert (grid[hint.cell], hint.digit) == (".", puzzle.solution[hint.cell])
        assert hint.cell in hint.steps[-1].cells
        levels.update(NAMED[step.technique].level for step in hint.steps)
        grid = grid[: hint.cell] + hint.digit + grid[hint.cell + 1 :]
    assert max(levels).word == level


def test_a_hint_says_why():
    hint = find_hint(without(HAND_GRID, [10]), HAND_GRID)
    assert [step.text for step in hint.steps] == ["In box 1, r2c2 is the only place for 3."]


def test_a_hint_points_out_a_mistake_first():
    hint = find_hint("1" + without(HAND_GRID, [10])[1:], HAND_GRID)
    assert (hint.cell, hint.digit, hint.steps[0].technique) == (0, ".", "Mistake")
