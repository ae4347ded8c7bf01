"""A maze on any grid as JSON: as it is stored, and as a player sees it."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from mazes.engine import corridors
from mazes.engine.graph import Bridge, End, GraphMaze
from mazes.engine.graph_drawing import room_of, termini, walls
from mazes.engine.mesh import Layout
from puzzles.engine.caches import SizedCache
from puzzles.engine.kind import Json
from puzzles.engine.shapes import Point
from puzzles.engine.svg import path_data

#: A cell's openings are stored as one of these, so the first sixteen read as on a square maze.
_DIGITS = b"0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_"
_TO_DIGITS = bytes.maketrans(bytes(range(64)), _DIGITS)
_FROM_DIGITS = bytes.maketrans(_DIGITS, bytes(range(64)))

#: Both in cells. Every move in fog loads its maze, and a class that races asks for one view.
_LOADED = SizedCache[GraphMaze](200_000)
_VIEWS = SizedCache[Json](100_000)


def dump_graph(maze: GraphMaze) -> Json:
    return {
        **_described(maze),
        "chosen": maze.layout.chosen.translate(_TO_DIGITS).decode(),
        "openings": maze.openings.translate(_TO_DIGITS).decode(),
        "ends": [list(maze.start), list(maze.goal)],
        "bridges": [list(bridge) for bridge in maze.bridges],
    }


def load_graph(data: Json) -> GraphMaze:
    chosen, openings = (
        data[key].encode().translate(_FROM_DIGITS) for key in ("chosen", "openings")
    )
    layout = Layout(data["grid"], data["width"], data["height"], chosen)
    start, goal = (End(*end) for end in data["ends"])
    bridges = tuple(Bridge(*bridge) for bridge in data["bridges"])
    maze = GraphMaze(data["algorithm"], layout, openings, start, goal, bridges)
    return _LOADED.get(maze, lambda: maze, len)


def clear_view(maze: GraphMaze) -> Json:
    """All of the view but the player's position. Callers share it, and must not change it."""
    return _VIEWS.get(maze, lambda: _clear_view(maze), lambda _: len(maze))


def _clear_view(maze: GraphMaze) -> Json:
    links = [[cell, other] for cell, ways in enumerate(maze.ways) for other in ways if cell < other]
    unders = enumerate(maze.bridges, len(maze.openings))
    return {
        **_outer_view(maze, links),
        "walls": "".join(map(path_data, walls(maze))),
        "bridges": [[bridge.cell, under] for under, bridge in unders],
    }


def fog_view(maze: GraphMaze, lit: list[int]) -> Json:
    added = newly_lit(maze, lit, "0" * len(maze))
    shown = _outer_view(maze, added["graph.links"])
    return {**shown, "walls": "", "bridges": [], "lit": added["lit"], "fog": True}


def newly_lit(maze: GraphMaze, cells: list[int], was_visible: str) -> Json:
    """What those cells add to the lists of a view in fog."""
    new = set(cells)
    links = [
        sorted((cell, other))
        for cell in cells
        for other in maze.ways[cell]
        if was_visible[other] == "0" and (cell < other or other not in new)
    ]
    return {"lit": list(_drawn_cells(maze, cells)), "graph.links": links}


def _drawn_cells(maze: GraphMaze, cells: Iterable[int]) -> Iterator[list[object]]:
    mesh, sums = maze.layout.mesh, corridors.sums_of(maze)
    for cell in cells:
        ground = maze.ground(cell)
        corners = mesh.corners(ground)
        if maze.bridges:
            x, y = map(int, mesh.centres[ground])
            lines = corridors.walls_of_squares(sums[ground : ground + 1], 1, x, y)
            closed = "".join(map(path_data, lines))
        else:
            sides = enumerate(pairwise(corners))
            closed = "".join(mesh.path_through(side) for n, side in sides if ~sums[ground] >> n & 1)
        yield [cell, mesh.path_through(corners) + "Z", closed]


def _outer_view(maze: GraphMaze, links: list[list[int]]) -> Json:
    mesh = maze.layout.mesh
    centres: list[Point] = [*mesh.centres, *(mesh.centres[cell] for cell, _ in maze.bridges)]
    cells = list(map(list, centres))
    return {
        **_described(maze),
        "graph": {"cells": cells, "links": links, "entrance": maze.entrance, "exit": maze.exit},
        "size": list(mesh.size),
        "floor": mesh.floor,
        "doors": [list(end.door) if end.door else None for end in termini(maze)],
        "room": room_of(maze),
    }


def _described(maze: GraphMaze) -> Json:
    layout = maze.layout
    size = {"width": layout.width, "height": layout.height}
    return {"algorithm": maze.algorithm, "grid": layout.grid, **size}
