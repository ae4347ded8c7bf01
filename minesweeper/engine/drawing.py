"""A board as shapes: covered, uncovered, and as a Mosaic for paper."""

from collections.abc import Iterator

from minesweeper.engine.board import Board
from minesweeper.engine.game import Minefield
from minesweeper.engine.grid import Cells, Grid, each
from minesweeper.engine.mosaic import Mosaic
from puzzles.engine.shapes import Boxes, Circle, Drawing, Ink, Paths, Point, Shape, Text

_LINE, _FRAME = 0.03, 0.1


def draw_covered(field: Minefield) -> Drawing:
    """Only the size, the edges and the first cell."""
    grid = field.board.grid
    x, y = grid.place(field.start)
    cover = Boxes([(0, 0, grid.width, grid.height)], Ink.PALE)
    ring = [Circle(x + 0.5, y + 0.5, 0.3), Circle(x + 0.5, y + 0.5, 0.18, Ink.WHITE)]
    return Drawing(grid.width, grid.height, [cover, *_lines(grid), *ring])


def draw_uncovered(board: Board) -> Drawing:
    grid = board.grid
    mines = [Circle(x + 0.5, y + 0.5, 0.3) for x, y in map(grid.place, each(board.mines))]
    numbers = [_number(board, cell, Ink.BLACK) for cell in each(board.safe ^ board.zeros)]
    return Drawing(grid.width, grid.height, [*_lines(grid), *mines, *numbers])


def draw_mosaic(mosaic: Mosaic, *, solved: bool) -> Drawing:
    board, grid = mosaic.board, mosaic.board.grid
    filled = board.mines if solved else board.mines & mosaic.given
    clues = [
        _number(board, cell, Ink.WHITE if filled >> cell & 1 else Ink.BLACK, minor=solved)
        for cell in each(mosaic.clues)
    ]
    crosses = _crosses(grid, mosaic.given & board.safe)
    return Drawing(grid.width, grid.height, [*_fill(grid, filled), *crosses, *_lines(grid), *clues])


def _number(board: Board, cell: int, ink: Ink, *, minor: bool = False) -> Text:
    x, y = board.grid.place(cell)
    return Text(x + 0.5, y + 0.72, str(board.counts[cell]), 0.62, ink, minor=minor)


def _fill(grid: Grid, cells: Cells) -> list[Shape]:
    return [Boxes([(x, y, 1, 1) for x, y in map(grid.place, each(cells))])] if cells else []


def _crosses(grid: Grid, cells: Cells) -> list[Shape]:
    strokes = [
        [(x + side, y), (x + 1 - side, y + 1)]
        for x, y in map(grid.place, each(cells))
        for side in (0, 1)
    ]
    return [Paths(strokes, _LINE, Ink.GREY, rounded=True)] if cells else []


def _lines(grid: Grid) -> Iterator[Shape]:
    """The grid, with a heavy frame only on the edges that do not wrap."""
    down: list[list[Point]] = [[(x, 0), (x, grid.height)] for x in range(grid.width + 1)]
    across: list[list[Point]] = [[(0, y), (grid.width, y)] for y in range(grid.height + 1)]
    yield Paths(down + across, _LINE, Ink.GREY)
    if not grid.wraps_across:
        yield Paths([down[0], down[-1]], _FRAME)
    if not grid.wraps_down:
        yield Paths([across[0], across[-1]], _FRAME)
