"""A maze on any grid as vector shapes, for SVG, PNG and PDF."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise

from mazes.engine import corridors
from mazes.engine.drawing import ROUTE_WIDTH, WALL_WIDTH
from mazes.engine.figures import pointer, star
from mazes.engine.graph import End, GraphMaze
from mazes.engine.graph_codes import SQUARE
from mazes.engine.looks import NO_PICTURES, PLAIN, Looks, Terminus, finished
from mazes.engine.mesh import OUTSIDE, Layout, Mesh
from puzzles.engine.shapes import Arcs, Drawing, Ink, Paths, Point, Polygon, Shape


def draw_graph(maze: GraphMaze, *, solved: bool = False, looks: Looks = PLAIN) -> Drawing:
    mesh, ends = maze.layout.mesh, termini(maze)
    shapes = [*looks.stroked(walls(maze)), *_marks(ends, looks)]
    if solved:
        shapes = looks.solved(Paths(route_lines(maze), ROUTE_WIDTH, Ink.GREY, rounded=True), shapes)
    return finished(mesh.size, shapes, ends, looks, lambda: mesh.outline)


def draw_in_fog(maze: GraphMaze, lit: Iterable[int]) -> Drawing:
    """The outline in grey, and only the walls of those cells."""
    mesh = maze.layout.mesh
    known, openings = {maze.ground(cell) for cell in lit}, maze.with_doors()
    for cell, beyond in enumerate(mesh.sides):
        if cell not in known:
            # Left open, so that they are not drawn.
            openings[cell] |= sum(
                1 << index for index, other in enumerate(beyond) if other not in known
            )
    shapes = [*_rim(mesh, Ink.PALE), *_strokes(mesh, openings), *_marks(termini(maze), PLAIN)]
    return Drawing(*mesh.size, shapes)


def draw_cells(layout: Layout) -> Drawing:
    """The cells that a maze would fill, before any is carved."""
    mesh = layout.mesh
    floors = [
        Polygon([*map(mesh.point, mesh.corners(cell))], Ink.PALE) for cell in range(len(mesh))
    ]
    lines = _strokes(mesh, bytes(len(mesh)), WALL_WIDTH / 2, Ink.GREY)
    return Drawing(*mesh.size, [*floors, *lines, *_rim(mesh, Ink.BLACK)])


def walls(maze: GraphMaze) -> list[Paths | Arcs]:
    if maze.bridges:
        return [*corridors.corridor_walls(maze)]
    return _strokes(maze.layout.mesh, maze.with_doors())


def _rim(mesh: Mesh, ink: Ink) -> list[Paths | Arcs]:
    inner = bytes(
        sum(1 << index for index, other in enumerate(beyond) if other != OUTSIDE)
        for beyond in mesh.sides
    )
    return _strokes(mesh, inner, ink=ink)


def _strokes(
    mesh: Mesh, openings: bytes | bytearray, width: float = WALL_WIDTH, ink: Ink = Ink.BLACK
) -> list[Paths | Arcs]:
    lines, arcs = mesh.tracks.strokes(openings)
    # Square ends would stick out where walls do not meet at right angles.
    straight = Paths(lines, width, ink, rounded=mesh.grid.name != SQUARE)
    x, y = mesh.size
    return [straight, Arcs(x / 2, y / 2, arcs, width, ink, rounded=True)] if arcs else [straight]


def room_of(maze: GraphMaze) -> float:
    return 0.5 - corridors.INSET if maze.bridges else maze.layout.mesh.grid.room


def termini(maze: GraphMaze) -> list[Terminus]:
    return [_terminus(maze, end) for end in (maze.start, maze.goal)]


def _terminus(maze: GraphMaze, end: End) -> Terminus:
    mesh = maze.layout.mesh
    x, y = centre = mesh.centres[end.cell]
    if end.door is None:
        gates = (mesh.gate(end.cell, index) for index in range(len(mesh.sides[end.cell])))
        room = min(math.dist(centre, gate) for gate in gates)
        return Terminus(centre, room_of(maze) if maze.bridges else room, None)
    u, v = mesh.gate(end.cell, end.door)
    length = math.hypot(u - x, v - y)
    return Terminus(centre, room_of(maze), (round((u - x) / length, 3), round((v - y) / length, 3)))


def _marks(ends: Sequence[Terminus], looks: Looks) -> list[Shape]:
    marks = []
    for end, way in zip(ends, (-1, 1), strict=True):
        if end.door:
            size = way * 2 * end.room
            marks.append(pointer(*end.centre, end.door[0] * size, end.door[1] * size))
        elif looks.pictures == NO_PICTURES:
            marks.append(star(*end.centre, 0.75 * end.room))
    return marks


def route_lines(maze: GraphMaze) -> list[list[Point]]:
    """From centre to centre, with a break under each bridge."""
    mesh, route = maze.layout.mesh, maze.route
    centres, is_round = mesh.centres, not mesh.grid.has_height
    lines = [[centres[route[0]]]]
    for before, cell in pairwise(route):
        is_leaving, is_entering = before >= len(centres), cell >= len(centres)
        if is_round or is_leaving or is_entering:
            ground = maze.ground(before)
            gate = mesh.gate(ground, mesh.sides[ground].index(maze.ground(cell)))
            if is_leaving:
                lines.append([])
            lines[-1].append(gate)
        if not is_entering:
            lines[-1].append(centres[cell])
    return lines
