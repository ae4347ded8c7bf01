from collections import Counter

import pytest

from minesweeper.engine.board import Board
from minesweeper.engine.deduction import Deduction
from minesweeper.engine.grid import Topology, each, grid_of
from minesweeper.engine.laying import lay_at_random
from minesweeper.engine.mosaic import mosaic_of
from puzzles.engine.stream import Stream


def every_board(grid):
    layouts = [0]
    for cell in grid.cells:
        layouts += [layout | 1 << cell for layout in layouts]
    return [Board.on(grid, layout) for layout in layouts]


def fits(mosaic, board):
    same_givens = not (board.mines ^ mosaic.board.mines) & mosaic.given
    return same_givens and all(
        board.counts[c] == mosaic.board.counts[c] for c in each(mosaic.clues)
    )


@pytest.mark.parametrize("topology", Topology)
@pytest.mark.parametrize("size", [(1, 5), (2, 2), (3, 3), (4, 3), (5, 2), (2, 6), (3, 4)])
def test_trying_every_small_board_confirms_what_each_mosaic_claims(size, topology):
    boards = every_board(grid_of(*size, topology))
    sharing = Counter(tuple(board.counts.values()) for board in boards)
    for board in boards[:: len(boards) // 200 * 2 + 1]:
        assert mosaic_of(board).unique == (sharing[tuple(board.counts.values())] == 1)
    for board in boards[:: len(boards) // 12 * 2 + 1]:
        mosaic = mosaic_of(board)
        assert [other for other in boards if fits(mosaic, other)] == [board]


def test_a_rival_that_differs_in_a_row_and_a_column_at_once_is_found():
    board = Board.from_rows([".*..*", ".....", ".....", "*....", "....."])
    rival = Board.from_rows(["...*.", "*....", ".....", ".....", "*...."])
    assert board.counts == rival.counts
    assert mosaic_of(board).unique is False


@pytest.mark.parametrize("topology", Topology)
def test_an_expert_board_is_solved_from_about_half_of_its_clues(topology):
    board, _ = lay_at_random(grid_of(30, 16, topology), 99, Stream("mosaic"))
    mosaic = mosaic_of(board)
    solver = Deduction.begin(board.grid, board.mines)
    solver.show(mosaic.clues)
    solver.exhaust()
    assert (solver.unknown, solver.filled) == (0, board.mines)
    assert (mosaic.unique, mosaic.given, mosaic.note) == (True, 0, "")
    assert mosaic.clues.bit_count() < 0.6 * 480


def test_a_board_with_a_twin_says_so_and_gives_a_cell():
    mosaic = mosaic_of(Board.from_rows(["*."]))
    assert (mosaic.unique, mosaic.given.bit_count()) == (False, 1)
    assert "no Mosaic with one solution" in mosaic.note


def test_a_board_that_the_rules_cannot_start_on_is_still_proved_unique():
    mosaic = mosaic_of(Board.from_rows(["*." * 6, ".*" * 6] * 6, Topology.TORUS))
    assert (mosaic.unique, mosaic.given) == (True, 0)
    assert "takes more than" in mosaic.note
