"""Mice that look for a maze's exit. Each gives the cell that it is on after every turn."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import cycle, islice

from i18n.messages import phrase
from mazes.engine.generators.spanning import fair_bytes
from mazes.engine.graph import AnyMaze, GraphMaze
from mazes.engine.maze import OPPOSITE, RIGHT, WAYS, offsets
from puzzles.engine.stream import Stream

#: A mouse gives up after this many turns: the random one, or a wall follower going round a loop.
STEP_LIMIT = 100_000

_TURNS_AT_A_TIME = 2000


def wander(maze: AnyMaze, stream: Stream) -> list[int]:
    if isinstance(maze, GraphMaze):
        return _wander_graph(maze, stream)
    offset, cells, goal = offsets(maze.width), maze.cells, maze.exit
    way_for_byte = bytes(WAYS * 64)
    cell = maze.entrance
    path = [cell]
    for _ in range(STEP_LIMIT // _TURNS_AT_A_TIME):
        for way in stream.take(_TURNS_AT_A_TIME).translate(way_for_byte):
            if cells[cell] & way:
                cell += offset[way]
            path.append(cell)
            if cell == goal:
                return path
    return path


def _wander_graph(maze: GraphMaze, stream: Stream) -> list[int]:
    ways, goal, cell = maze.ways, maze.exit, maze.entrance
    sides = [*map(len, maze.layout.mesh.sides), *[len(WAYS)] * len(maze.bridges)]
    path = [cell]
    for byte in islice(fair_bytes(stream), STEP_LIMIT):
        if (side := byte % sides[cell]) < len(ways[cell]):
            cell = ways[cell][side]
        path.append(cell)
        if cell == goal:
            break
    return path


def _follow_graph_wall(maze: GraphMaze, stream: Stream) -> list[int]:
    ways, turn = maze.ways, stream.choice([1, -1])
    before, cell = first = maze.entrance, ways[maze.entrance][0]
    path = [before, cell]
    while cell != maze.exit and len(path) <= STEP_LIMIT:
        near = ways[cell]
        before, cell = cell, near[(near.index(before) + turn) % len(near)]
        if (before, cell) == first:
            # Its wall is an island, so it would go round for ever.
            return list(islice(cycle(path[:-1]), STEP_LIMIT + 1))
        path.append(cell)
    return path


def follow_wall(maze: AnyMaze, stream: Stream) -> list[int]:
    if isinstance(maze, GraphMaze):
        return _follow_graph_wall(maze, stream)
    turning = stream.choice([WAYS, WAYS[::-1]])
    next_to_try = dict(zip(turning, (*turning[1:], turning[0]), strict=True))
    offset, way, path = offsets(maze.width), RIGHT, [maze.entrance]
    while (cell := path[-1]) != maze.exit:
        # Turning from the way back, the first opening is the one along the wall.
        way = next_to_try[OPPOSITE[way]]
        while not maze.cells[cell] & way:
            way = next_to_try[way]
        path.append(cell + offset[way])
    return path


def remember(maze: AnyMaze, stream: Stream) -> list[int]:
    path, thread, entered = [maze.entrance], [maze.entrance], {maze.entrance}
    while thread[-1] != maze.exit:
        if new := [cell for cell in maze.neighbours(thread[-1]) if cell not in entered]:
            thread.append(stream.choice(new) if len(new) > 1 else new[0])
            entered.add(thread[-1])
        else:
            thread.pop()
        path.append(thread[-1])
    return path


def spread(maze: AnyMaze, stream: Stream) -> list[int]:
    """The cells in the order that breadth-first search reaches them; nothing is left to chance."""
    queue, reached = [maze.entrance], {maze.entrance}
    for cell in queue:
        new = [neighbour for neighbour in maze.neighbours(cell) if neighbour not in reached]
        queue += new
        reached.update(new)
        if maze.exit in reached:
            break
    return queue[: queue.index(maze.exit) + 1]


@dataclass(frozen=True)
class Mouse:
    name: str
    label: str
    habit: str
    search: Callable[[AnyMaze, Stream], list[int]]

    def run(self, maze: AnyMaze, seed: str, trial: int = 1) -> list[int]:
        """The cells that it visits, from the entrance on."""
        return self.search(maze, Stream(f"mouse {self.name} {seed} {trial}"))


MICE = {
    mouse.name: mouse
    for mouse in (
        Mouse(
            "random",
            phrase("Random mouse"),
            phrase(
                "Tries any direction each turn and stays put at a wall. "
                "It gives up after %(steps)s steps.",
                steps=STEP_LIMIT,
            ),
            wander,
        ),
        Mouse(
            "wall-follower",
            phrase("Wall follower"),
            phrase("Picks its left or right paw, and keeps that paw on the wall."),
            follow_wall,
        ),
        Mouse(
            "tremaux",
            phrase("Mouse with a memory"),
            phrase(
                "Backs out of a dead end and never enters it again (Trémaux's rule), "
                "so it walks no passage more than twice."
            ),
            remember,
        ),
        Mouse(
            "breadth-first",
            phrase("Breadth-first search"),
            phrase(
                "Spreads along every passage at once. Each cell that it reaches counts as a step."
            ),
            spread,
        ),
    )
}
