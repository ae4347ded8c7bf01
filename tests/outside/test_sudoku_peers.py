"""Sudoku against other people's puzzles and solver."""

import subprocess

import pytest

from benchmarks.report import OUTSIDE_DATA
from benchmarks.sudoku_bank import rank_correlation, rated_bank
from sudokus.engine.hints import find_hint
from sudokus.engine.logic import grade
from sudokus.engine.reading import read_grid
from sudokus.engine.search import find_solutions
from tests.sudokus.samples import LEVELS, PUZZLE, puzzle_for


def tdoku_cases():
    lines = (OUTSIDE_DATA / "sudoku_tdoku_solution_counts.txt").read_text().split()
    return [line.split(":") for line in lines]


def qqwing(grids, *flags):
    command = ["qqwing", "--solve", *flags]
    return subprocess.check_output(command, input="\n".join(grids) + "\n", text=True)


def test_the_solver_agrees_with_every_tdoku_count():
    cases = tdoku_cases()
    assert len(cases) == 43
    for givens, count, *solution in cases:
        found = find_solutions(givens, 10_000)
        assert len(found) == int(count)
        assert set(solution) <= set(found)


def test_even_the_hardest_puzzles_get_a_hint():
    for givens, _, solution in (case for case in tdoku_cases() if case[1] == "1"):
        hint = find_hint(givens, solution)
        assert givens[hint.cell] == "."
        assert f"{solution[hint.cell]}" in hint.steps[-1].text


def test_levels_follow_the_ratings_of_the_bank():
    puzzles, ratings = zip(*rated_bank(), strict=True)
    assert rank_correlation([grade(givens).level for givens in puzzles], ratings) >= 0.8


def test_qqwing_finds_every_generated_puzzle_unique():
    recipes = [f"{amount}{way}" for amount in (*LEVELS, 30, 50, 65) for way in ("", "p", *"rmd")]
    codes = [f"sudoku1-{recipe}-{seed}" for recipe in (*recipes, "70", "70p") for seed in range(4)]
    puzzles = [puzzle_for(code) for code in codes]
    said = qqwing([puzzle.givens for puzzle in puzzles], "--count-solutions", "--one-line")
    unique = "The solution to the puzzle is unique."
    assert said.splitlines() == [line for puzzle in puzzles for line in (puzzle.solution, unique)]


@pytest.mark.parametrize("layout", ["--readable", "--compact", "--one-line"])
def test_qqwings_layouts_can_be_pasted(layout):
    assert read_grid(qqwing([PUZZLE.givens], "--puzzle", "--nosolution", layout)) == PUZZLE.givens
