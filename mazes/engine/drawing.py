"""A maze as vector shapes, for SVG, PNG and PDF."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import chain
from operator import ne
from typing import Any

from mazes.engine.figures import arrow, cheese, mouse, pointer
from mazes.engine.looks import NO_PICTURES, PLAIN, Looks, Terminus, finished
from mazes.engine.maze import DOWN, RIGHT, Maze
from mazes.engine.strokes import RuledRuns
from puzzles.engine.shapes import (
    Boxes,
    Drawing,
    Ink,
    Lines,
    Notation,
    Paths,
    Point,
    Runs,
    Shape,
    written,
)

WALL_WIDTH = 0.12
ROUTE_WIDTH = 0.34

_EDGE_RUN = re.compile(b"\1+")
_SOLID_RUN = re.compile("0+")
#: Tables that turn a row or column of cells into 1s wherever they have a wall on one side.
_WALL_ON = {way: bytes(not total & way for total in range(256)) for way in (RIGHT, DOWN)}


def draw_maze(maze: Maze, *, solved: bool = False, looks: Looks = PLAIN) -> Drawing:
    shapes = (_with_solid_walls if maze.has_solid_walls else _with_thin_walls)(maze, looks)
    if solved:
        shapes = looks.solved(route_line(maze), shapes)
    doors = [(-1, 0), (1, 0)] if maze.has_solid_walls else [(0, -1), (0, 1)]
    cells = maze.entrance, maze.exit
    ends = [
        Terminus(centre(maze, cell), 0.5, door) for cell, door in zip(cells, doors, strict=True)
    ]
    return finished((maze.width, maze.height), shapes, ends, looks)


def _with_thin_walls(maze: Maze, looks: Looks) -> list[Shape]:
    arrows = [arrow(*centre(maze, cell)) for cell in (maze.entrance, maze.exit)]
    return [*looks.stroked([Paths(_Walls(maze), WALL_WIDTH)]), *arrows]


def _with_solid_walls(maze: Maze, looks: Looks) -> list[Shape]:
    width, height = maze.width, maze.height
    blocks = [
        (run.start(), y, len(run[0]), 1)
        for y, row in enumerate(maze.rows)
        for run in _SOLID_RUN.finditer(row)
    ]
    way_in, way_out = maze.entrance // width, maze.exit // width
    frame = [
        [(0, way_in), (0, 0), (width, 0), (width, way_out)],
        [(0, way_in + 1), (0, height), (width, height), (width, way_out + 1)],
    ]
    edges = _edges(maze) if looks.light or looks.walls != "line" else []
    shapes = [
        Boxes(blocks, Ink.PALE if looks.light else Ink.BLACK),
        *looks.stroked([Paths([*frame, *edges], WALL_WIDTH / (2 if looks.light else 1))]),
    ]
    if looks.pictures != NO_PICTURES:
        return [*shapes, *(pointer(*centre(maze, at), 1, 0) for at in (maze.entrance, maze.exit))]
    return [*shapes, *mouse(*centre(maze, maze.entrance)), *cheese(*centre(maze, maze.exit))]


def _edges(maze: Maze) -> list[tuple[Point, Point]]:
    """Where solid cells meet the paths of a cheese maze."""
    width, dug = maze.width, bytes(map(bool, maze.cells))
    edges: list[tuple[Point, Point]] = []
    for y in range(1, maze.height):
        differs = bytes(map(ne, dug[(y - 1) * width :], dug[y * width : (y + 1) * width]))
        edges += [((run.start(), y), (run.end(), y)) for run in _EDGE_RUN.finditer(differs)]
    for x in range(1, width):
        differs = bytes(map(ne, dug[x - 1 :: width], dug[x::width]))
        edges += [((x, run.start()), (x, run.end())) for run in _EDGE_RUN.finditer(differs)]
    return edges


def walls(maze: Maze) -> list[tuple[Point, Point]]:
    """Each straight wall as one segment, with gaps above the entrance and below the exit."""
    return list(_Walls(maze))


class _Walls(Runs, Sequence[tuple[Point, Point]]):
    """A list that is found only when it is read, since a layout needs just the drawing's size."""

    def __init__(self, maze: Maze) -> None:
        self._maze = maze

    def __iter__(self) -> Iterator[tuple[Point, Point]]:
        return iter(self._segments)

    def __len__(self) -> int:
        return len(self._segments)

    def __getitem__(self, index: Any) -> Any:
        return self._segments[index]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Walls | list) and self._segments == list(other)

    @cached_property
    def _segments(self) -> list[tuple[Point, Point]]:
        return [(start, end) for start, end in chain.from_iterable(self._parts())]

    def written(self, notation: Notation) -> str:
        return "".join(written(part, notation) for part in self._parts())

    def _parts(self) -> list[Lines]:
        width, height, cells = self._maze.width, self._maze.height, bytearray(self._maze.cells)
        cells[self._maze.exit] |= DOWN
        below, beside = cells.translate(_WALL_ON[DOWN]), cells.translate(_WALL_ON[RIGHT])
        rows = [(y + 1, below[y * width : (y + 1) * width] + b"\0") for y in range(height)]
        columns = [(x + 1, beside[x::width] + b"\0") for x in range(width)]
        return [
            [((1, 0), (width, 0)), ((0, 0), (0, height))],
            RuledRuns(range(width + 1), rows, across=True),
            RuledRuns(range(height + 1), columns, across=False),
        ]


def route_line(maze: Maze) -> Paths:
    """Broad, grey and round, so that it cannot be taken for a wall in black and white."""
    route = maze.route
    bends = [
        cell
        for before, cell, after in zip(route, route[1:], route[2:], strict=False)
        if cell - before != after - cell
    ]
    points = [centre(maze, cell) for cell in (route[0], *bends, route[-1])]
    return Paths([points], ROUTE_WIDTH, Ink.GREY, rounded=True)


def centre(maze: Maze, cell: int) -> Point:
    return cell % maze.width + 0.5, cell // maze.width + 0.5
