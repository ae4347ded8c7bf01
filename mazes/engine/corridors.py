"""The walls of a maze with bridges. Corridors stand apart, so one is seen to pass under another.

Each side of a corridor lies on a line just inside its row or column of squares. Along that line a
cell has three pieces: the wall of its own side, and a stub before and after for each way on.
"""

import re
from collections.abc import Iterator, Sequence

from mazes.engine.graph import GraphMaze
from mazes.engine.maze import DOWN, LEFT, RIGHT, UP
from puzzles.engine.shapes import Point

INSET = 0.15
WALL_WIDTH = 0.07

#: Beside a cell's four ways: the parapets of a bridge that goes up and down, or across.
_PARAPETS = (16, 32)
_PIECES = (0, INSET, 1 - INSET)
_RUN = re.compile(b"\1+")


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


def corridor_walls(maze: GraphMaze) -> list[Sequence[Point]]:
    mesh = maze.layout.mesh
    width, height = map(round, mesh.size)
    squares = sums = sums_of(maze)
    if len(sums) < width * height:
        squares = bytearray(width * height)
        for (x, y), total in zip(mesh.centres, sums, strict=True):
            squares[int(y) * width + int(x)] = total
    return walls_of_squares(squares, width)


def walls_of_squares(
    squares: bytearray, width: int, left: int = 0, top: int = 0
) -> list[Sequence[Point]]:
    height = len(squares) // width
    xs, ys = _places(left, width), _places(top, height)
    walls: list[Sequence[Point]] = []
    for row in range(height):
        for y, runs in _sides(squares[row * width : (row + 1) * width], top + row, _ACROSS):
            walls += [((xs[run.start()], y), (xs[run.end()], y)) for run in runs]
    for column in range(width):
        for x, runs in _sides(squares[column::width], left + column, _DOWN):
            walls += [((x, ys[run.start()]), (x, ys[run.end()])) for run in runs]
    return walls


def _places(first: int, count: int) -> list[float]:
    return [round(first + cell + piece, 2) for cell in range(count + 1) for piece in _PIECES]


def _sides(
    line: bytearray, place: int, sides: list[tuple[float, list[bytes]]]
) -> Iterator[tuple[float, Iterator[re.Match[bytes]]]]:
    for offset, tables in sides:
        drawn = bytearray(3 * len(line))
        for piece, table in enumerate(tables):
            drawn[piece::3] = line.translate(table)
        yield round(place + offset, 2), _RUN.finditer(drawn)
