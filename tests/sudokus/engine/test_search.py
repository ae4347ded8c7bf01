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
    monkeypatch.setattr(search, "MAX_POSITIONS", 3)
    with pytest.raises(RefusalError, match="too long"):
        find_solutions("." * 81)
