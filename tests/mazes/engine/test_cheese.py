import pytest
from hypothesis import given

from mazes.engine.matrix import to_matrix
from mazes.engine.stats import stats_of
from tests.mazes.engine.strategies import KIND, mazes


@given(mazes("c"))
def test_the_route_never_goes_left_and_ends_on_reaching_the_last_column(maze):
    columns = [maze.point(cell)[0] for cell in maze.route]
    assert columns == sorted(columns)
    assert columns[0] == 0
    assert columns.index(maze.width - 1) == len(columns) - 1


@given(mazes("c"))
def test_paths_that_lie_side_by_side_are_joined_so_the_matrix_has_no_shortcut(maze):
    matrix = to_matrix(maze)
    open_squares = {(x, y) for y, row in enumerate(matrix) for x, kind in enumerate(row) if kind}
    touching = sum(
        ((x + 1, y) in open_squares) + ((x, y + 1) in open_squares) for x, y in open_squares
    )
    assert touching == len(open_squares) - 1


@given(mazes("c", least=10, most=13))
def test_there_are_three_dead_ends_from_ten_by_ten_up(maze):
    assert stats_of(maze).dead_ends >= 3


@given(mazes("c", most=5))
def test_even_the_smallest_has_a_false_path(maze):
    assert stats_of(maze).dead_ends >= 1


def test_false_paths_branch_off_each_other_and_also_go_left():
    maze = KIND.generate("c20x20-k3j9x2")
    false_cells = [cell for cell, ways in enumerate(maze.cells) if ways and cell not in maze.route]
    assert any(len(maze.neighbours(cell)) > 2 for cell in false_cells)
    assert any(maze.route_from(cell)[1] == cell + 1 for cell in false_cells)


@pytest.mark.parametrize("side", [4, 10])
def test_the_mouse_starts_on_the_chosen_row(side):
    for row in range(side):
        assert KIND.dump(KIND.generate(f"c{side}x{side}r{row}-a"))["entrance"] == [0, row]


def test_without_a_choice_every_row_is_used():
    assert {KIND.generate(f"c6x6-{seed}").entrance // 6 for seed in range(60)} == set(range(6))
