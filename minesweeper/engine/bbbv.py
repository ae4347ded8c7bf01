"""3BV: the least number of left clicks that clears a board."""

from typing import NamedTuple

from minesweeper.engine.board import Board
from minesweeper.engine.grid import Cells, Grid, each


class Score(NamedTuple):
    bbbv: int
    openings: int
    isolated: int


def score(board: Board) -> Score:
    return score_mines(board.grid, board.mines)


def score_mines(grid: Grid, mines: Cells) -> Score:
    zeros = grid.everything ^ grid.spread(mines)
    isolated = grid.area - (grid.spread(zeros) | mines).bit_count()
    if grid.wraps_across:
        openings = sum(1 for _ in grid.regions(zeros))
    else:
        openings = _euler_number(grid, zeros) + _holes(grid, zeros)
    return Score(openings + isolated, openings, isolated)


def openings_of(board: Board) -> list[Cells]:
    """The zeros of each opening, without its numbered border."""
    return list(board.grid.regions(board.zeros))


def isolated_cells(board: Board) -> Cells:
    return board.safe & ~board.grid.spread(board.zeros)


def click_map(board: Board) -> list[list[int]]:
    """For each cell, the opening that clears it, from 1; or 0 for a mine or an isolated cell."""
    grid, numbers = board.grid, dict[int, int]()
    for number, zeros in enumerate(openings_of(board), 1):
        numbers |= dict.fromkeys(each(grid.spread(zeros)), number)
    return [
        [numbers.get(grid.cell(x, y), 0) for x in range(grid.width)] for y in range(grid.height)
    ]


def _euler_number(grid: Grid, cells: Cells) -> int:
    """On a flat board, regions less holes is corners less edges plus squares.

    That takes four counts of bits, where finding each region takes a flood.
    """
    upright_edges = cells | cells << 1
    level_edges = cells | cells << grid.stride
    corners = upright_edges | upright_edges << grid.stride
    edges = upright_edges.bit_count() + level_edges.bit_count()
    return corners.bit_count() - edges + cells.bit_count()


def _holes(grid: Grid, cells: Cells) -> int:
    """How many patches of other cells are cut off from the rim."""
    others = grid.everything ^ cells
    others ^= _flood_by_sides(grid.stride, others & grid.rim, others)
    holes = 0
    while others:
        others ^= _flood_by_sides(grid.stride, others & -others, others)
        holes += 1
    return holes


def _flood_by_sides(stride: int, reached: Cells, within: Cells) -> Cells:
    """Zeros that meet at a corner are joined, so what lies between them may not pass there."""
    while True:
        # The carry of an addition runs to the end of a row's stretch in one step.
        grown = reached | (within + reached) ^ within | reached >> 1
        grown = (grown | reached << stride | reached >> stride) & within
        if grown in (reached, within):
            return grown
        reached = grown
