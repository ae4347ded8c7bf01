"""The walls of a maze with bridges. Corridors stand apart, so one is seen to pass under another.

Each side of a corridor lies on a line just inside its row or column of squares. Along that line a
cell has three pieces: the wall of its own side, and a stub before and after for each way on.
"""

from collections.abc import Iterator

from mazes.engine.graph import GraphMaze
from mazes.engine.maze import DOWN, LEFT, RIGHT, UP
from mazes.engine.strokes import RuledRuns
from puzzles.engine.shapes import Paths

INSET = 0.15
WALL_WIDTH = 0.07

#: Beside a cell's four ways: the parapets of a bridge that goes up and down, or across.
_PARAPETS = (16, 32)
_PIECES = (0, INSET, 1 - INSET)


def _pieces(side: int, before: int, after: int, parapets: int) -> list[bytes]:
    """For each piece of a side, a table from a cell's sum to whether it is drawn."""
    sums = range(256)
    return [
        bytes(bool(total & before) for total in sums),
        bytes(bool(total and (total & parapets or not total & side)) for total in sums),
        bytes(bool(total & after) for total in sums),
    ]


_ACROSS = [(INSET, _pieces(UP, LEFT, RIGHT, 32)), (1 - INSET, _pieces(DOWN, LEFT, RIGHT, 32))]
_DOWN = [(INSET, _pieces(LEFT, UP, DOWN, 16)), (1 - INSET, _pieces(RIGHT, UP, DOWN, 16))]


def sums_of(maze: GraphMaze) -> bytearray:
    sums = maze.with_doors()
    for cell, axis in maze.bridges:
        sums[cell] |= _PARAPETS[axis]
    return sums


def corridor_walls(maze: GraphMaze) -> list[Paths]:
    mesh = maze.layout.mesh
    width, height = map(round, mesh.size)
    squares = sums = sums_of(maze)
    if len(sums) < width * height:
        squares = bytearray(width * height)
        for (x, y), total in zip(mesh.centres, sums, strict=True):
            squares[int(y) * width + int(x)] = total
    return walls_of_squares(squares, width)


def walls_of_squares(squares: bytearray, width: int, left: int = 0, top: int = 0) -> list[Paths]:
    height = len(squares) // width
    rows = [squares[row * width : (row + 1) * width] for row in range(height)]
    columns = [squares[column::width] for column in range(width)]
    across = RuledRuns(_stops(left, width), list(_sides(rows, top, _ACROSS)), across=True)
    down = RuledRuns(_stops(top, height), list(_sides(columns, left, _DOWN)), across=False)
    return [Paths(across, WALL_WIDTH), Paths(down, WALL_WIDTH)]


def _stops(first: int, count: int) -> list[float]:
    return [*(first + cell + piece for cell in range(count) for piece in _PIECES), first + count]


def _sides(
    lines: list[bytearray], first: int, sides: list[tuple[float, list[bytes]]]
) -> Iterator[tuple[float, bytearray]]:
    for place, line in enumerate(lines, first):
        for offset, tables in sides:
            drawn = bytearray(3 * len(line) + 1)
            for piece, table in enumerate(tables):
                drawn[piece:-1:3] = line.translate(table)
            yield place + offset, drawn
