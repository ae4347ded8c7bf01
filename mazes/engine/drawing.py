"""A maze as vector shapes, for SVG, PNG and PDF."""

import re
from operator import ne

from mazes.engine.figures import arrow, cheese, mouse, pointer
from mazes.engine.looks import NO_PICTURES, PLAIN, Looks, Terminus, finished
from mazes.engine.maze import DOWN, RIGHT, Maze
from puzzles.engine.shapes import Boxes, Drawing, Ink, Paths, Point, Shape

WALL_WIDTH = 0.12
ROUTE_WIDTH = 0.34

_RUN = re.compile(rb"#+")
_EDGE_RUN = re.compile(b"\1+")
_SOLID_RUN = re.compile("0+")
#: Tables that turn a row or column of cells into `#` wherever they have a wall on one side.
_WALL_ON = {
    way: bytes(ord(" " if total & way else "#") for total in range(256)) for way in (RIGHT, DOWN)
}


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
    return [*looks.stroked([Paths(walls(maze), WALL_WIDTH)]), *arrows]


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
    width, height, cells = maze.width, maze.height, bytearray(maze.cells)
    cells[maze.exit] |= DOWN
    segments: list[tuple[Point, Point]] = [((1, 0), (width, 0)), ((0, 0), (0, height))]
    below, beside = cells.translate(_WALL_ON[DOWN]), cells.translate(_WALL_ON[RIGHT])
    for y in range(1, height + 1):
        runs = _RUN.finditer(below[(y - 1) * width : y * width])
        segments += [((run.start(), y), (run.end(), y)) for run in runs]
    for x in range(1, width + 1):
        runs = _RUN.finditer(beside[x - 1 :: width])
        segments += [((x, run.start()), (x, run.end())) for run in runs]
    return segments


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
