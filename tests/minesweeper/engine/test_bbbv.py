import pytest
from hypothesis import given, settings

from minesweeper.engine.bbbv import isolated_cells, openings_of, score
from minesweeper.engine.board import Board
from minesweeper.engine.grid import Topology, grid_of
from minesweeper.engine.laying import lay_at_random
from puzzles.engine.stream import Stream
from tests.minesweeper.by_the_book import boards, click_through, counts_of

EXAMPLE = [".*..", "....", "....", "...."]


def test_one_mine_beside_a_corner_leaves_an_opening_and_an_isolated_cell():
    assert score(Board.from_rows(EXAMPLE)) == (2, 1, 1)


@pytest.mark.parametrize("topology", [Topology.CYLINDER, Topology.TORUS])
def test_wrapping_lets_the_opening_reach_that_corner(topology):
    assert score(Board.from_rows(EXAMPLE, topology)) == (1, 1, 0)


def test_a_lattice_of_nine_mines_and_any_tenth_gives_the_beginner_maximum():
    lattice = Board.from_rows([".........", ".*..*..*.", "........."] * 3)
    grid = lattice.grid
    tenths = [1 << cell for cell in grid.cells if lattice.safe >> cell & 1]
    assert len(tenths) == 72
    assert {score(Board.on(grid, lattice.mines | tenth)).bbbv for tenth in tenths} == {71}


@pytest.mark.parametrize("topology", Topology)
def test_an_empty_board_takes_one_click_and_a_full_one_none(topology):
    assert score(Board.from_rows(["..."] * 3, topology)) == (1, 1, 0)
    assert score(Board.from_rows(["***"] * 3, topology)) == (0, 0, 0)


def test_an_opening_inside_a_ring_of_mines_inside_an_opening_is_counted():
    ring = ["*******", *["*.....*"] * 5, "*******"]
    rows = ["." * 13] * 3 + [f"...{row}..." for row in ring] + ["." * 13] * 3
    assert score(Board.from_rows(rows)).openings == 2


def test_a_neighbour_on_both_sides_of_a_narrow_board_counts_once():
    board = Board.from_rows(["*.", ".."], Topology.TORUS)
    assert set(board.counts.values()) == {1}


@settings(max_examples=200, derandomize=True, deadline=None)
@given(boards())
def test_any_board_scores_as_clicking_through_it_does(board):
    openings, isolated = click_through(board)
    assert score(board) == (openings + isolated, openings, isolated)
    assert (len(openings_of(board)), isolated_cells(board).bit_count()) == (openings, isolated)
    assert {board.grid.place(cell): n for cell, n in board.counts.items()} == counts_of(board)


@pytest.mark.parametrize("topology", Topology)
def test_large_boards_with_islands_score_as_clicking_through_them_does(topology):
    for mines in range(5, 125, 3):
        board, _ = lay_at_random(grid_of(30, 24, topology), mines, Stream(f"islands{mines}"))
        assert score(board)[1:] == click_through(board)
