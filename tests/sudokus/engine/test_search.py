import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzles.engine.errors import RefusalError
from sudokus.engine import search
from sudokus.engine.analysis import analyse
from sudokus.engine.grid import check_units, find_clashes, without
from sudokus.engine.search import find_solutions
from tests.sudokus.samples import HAND_GRID, PUZZLE, plain_count


@given(st.permutations(range(81)), st.integers(30, 52))
def test_the_count_agrees_with_a_plain_solver(order, removed):
    grid = without(PUZZLE.solution, order[:removed])
    assert len(find_solutions(grid, 20)) == plain_count(grid, 20)


@given(st.text(st.sampled_from("." * 50 + "123456789"), min_size=81, max_size=81))
def test_every_solution_is_a_right_grid_that_keeps_the_givens(grid):
    solutions = find_solutions(grid)
    assert len(set(solutions)) == len(solutions)
    for solution in solutions:
        assert all(check.distinct for check in check_units(solution))
        assert all(given in (".", digit) for given, digit in zip(grid, solution, strict=True))


def test_an_empty_grid_has_several_solutions():
    assert analyse("." * 81).solutions == 2


def test_a_full_grid_is_its_own_solution_but_nothing_to_play():
    analysis = analyse(HAND_GRID)
    assert analysis.sudoku.solution == HAND_GRID
    assert not analysis.playable


def test_a_grid_can_be_impossible_without_a_clash():
    analysis = analyse("12345678." + "........9" + "." * 63)
    assert (analysis.solutions, analysis.clashes) == (0, [])


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        ((0, 8), "Row 1 has more than one 7: r1c1 and r1c9."),
        ((4, 76), "Column 5 has more than one 7: r1c5 and r9c5."),
        ((60, 80), "Box 9 has more than one 7: r7c7 and r9c9."),
        ((0, 1), "Row 1 has more than one 7: r1c1 and r1c2."),
    ],
)
def test_a_clash_is_named_once_by_its_cells(cells, message):
    grid = "".join("7" if cell in cells else "." for cell in range(81))
    assert [str(clash) for clash in find_clashes(grid)] == [message]
    assert analyse(grid).solutions == 0


def test_a_grid_of_fives_sums_to_45_and_is_still_wrong():
    assert {(check.total, check.distinct) for check in check_units("5" * 81)} == {(45, False)}
    assert analyse("5" * 81).solutions == 0


def test_a_search_that_runs_past_its_limit_is_refused_rather_than_guessed(monkeypatch):
    monkeypatch.setattr(search, "BUDGETS", (3,))
    with pytest.raises(RefusalError, match="too long"):
        find_solutions("." * 81)


@pytest.mark.parametrize(
    ("grid", "count"),
    [
        ("...................2.4.1.....1......4.5...2..8..........4....1.5.......3.3...6...", 2),
        ("........7.....................2...15..............13...........4.5.3..2..1.......", 2),
        ("9..1....3.74.3..2.352...7...4.9...3....5.3..........5.......2.........4...5......", 0),
    ],
)
def test_sparse_grids_that_trap_a_plain_search_are_settled_in_few_positions(
    monkeypatch, grid, count
):
    monkeypatch.setattr(search, "BUDGETS", (200, 400))
    assert len(find_solutions(grid)) == count


def test_starting_afresh_neither_loses_nor_repeats_a_solution(monkeypatch):
    grid = without(PUZZLE.solution, range(36))
    monkeypatch.setattr(search, "BUDGETS", (5, 20, 60, 100_000))
    found = find_solutions(grid, 100_000)
    assert len(set(found)) == len(found) == plain_count(grid, 100_000) > 60
