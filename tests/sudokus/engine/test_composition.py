import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzles.engine.errors import RefusalError
from puzzles.engine.stream import Stream
from sudokus.engine.composition import MAX_STEPS, Composition
from sudokus.engine.filling import SHIFTED, permuted_grid, random_grid
from sudokus.engine.grid import check_units, without
from tests.sudokus.samples import HAND_GRID, HAND_STEPS, rows_of

SWAPS = [
    f"{part}{first + one}{first + other}"
    for part, firsts in {"band": [0], "stack": [0], "row": [0, 3, 6], "column": [0, 3, 6]}.items()
    for first in firsts
    for one, other in ((1, 2), (3, 1), (2, 3))
]


def triples_in_top_band(grid):
    return {frozenset(grid[start : start + 3]) for start in range(0, 27, 3)}


def test_the_shifted_grid_counts_on_from_each_first_digit():
    assert SHIFTED[::9] == "147258369"
    assert all(row in "123456789" * 2 for row in rows_of(SHIFTED))


def test_the_worked_example_gives_its_grid():
    assert Composition.read(HAND_STEPS).solution == HAND_GRID


@given(st.lists(st.sampled_from(SWAPS), max_size=12))
def test_any_swaps_leave_every_unit_right(steps):
    checks = check_units(Composition.read(" ".join(steps)).solution)
    assert {(check.total, check.distinct) for check in checks} == {(45, True)}


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        ("row34", "different bands"),
        ("column19", "different stacks"),
        ("band14", "from 1 to 3"),
        ("row22", "two different rows"),
        ("cell81", "does not know"),
        ("emptyxyz", "does not know"),
    ],
)
def test_a_step_that_cannot_be_made_says_why(step, cause):
    with pytest.raises(RefusalError, match=cause):
        Composition().then(step)


def test_empty_cells_move_with_their_rows():
    assert Composition.read("cell0 row13").givens.index(".") == 18


def test_a_second_click_refills_a_cell():
    assert Composition.read("cell40 cell40").givens == SHIFTED


def test_undo_takes_back_a_whole_removal():
    before = Composition.read(f"{HAND_STEPS} cell3")
    givens = without(HAND_GRID, range(0, 81, 2))
    after = Composition.read(str(before.keeping(givens)))
    assert after.givens == givens
    assert after.undone() == before


def test_steps_are_limited():
    with pytest.raises(RefusalError, match="the most"):
        Composition.read("cell1 " * (MAX_STEPS + 1))


def test_the_hand_method_repeats_three_triples_where_random_grids_seldom_do():
    streams = [Stream(str(seed)) for seed in range(40)]
    assert {len(triples_in_top_band(permuted_grid(stream))) for stream in streams} == {3}
    assert sum(len(triples_in_top_band(random_grid(stream))) == 3 for stream in streams) < 8
