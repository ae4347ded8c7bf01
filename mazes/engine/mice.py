"""Mice that look for a maze's exit. Each gives the cell that it is on after every turn."""

from collections.abc import Callable
from dataclasses import dataclass

from mazes.engine.maze import OPPOSITE, RIGHT, WAYS, Maze, offsets
from puzzles.engine.stream import Stream

#: The random mouse gives up after this many turns. The others always arrive well within it.
STEP_LIMIT = 100_000

_TURNS_AT_A_TIME = 2000


def wander(maze: Maze, stream: Stream) -> list[int]:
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


def follow_wall(maze: Maze, stream: Stream) -> list[int]:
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


def remember(maze: Maze, stream: Stream) -> list[int]:
    path, thread, entered = [maze.entrance], [maze.entrance], {maze.entrance}
    while thread[-1] != maze.exit:
        if new := [cell for cell in maze.neighbours(thread[-1]) if cell not in entered]:
            thread.append(stream.choice(new) if len(new) > 1 else new[0])
            entered.add(thread[-1])
        else:
            thread.pop()
        path.append(thread[-1])
    return path


def spread(maze: Maze, stream: Stream) -> list[int]:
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
    search: Callable[[Maze, Stream], list[int]]

    def run(self, maze: Maze, seed: str, trial: int = 1) -> list[int]:
        """The cells that it visits, from the entrance on."""
        return self.search(maze, Stream(f"mouse {self.name} {seed} {trial}"))


MICE = {
    mouse.name: mouse
    for mouse in (
        Mouse(
            "random",
            "Random mouse",
            "Tries one of four directions each turn and stays put at a wall. "
            f"It gives up after {STEP_LIMIT:,} steps.",
            wander,
        ),
        Mouse(
            "wall-follower",
            "Wall follower",
            "Picks its left or right paw, and keeps that paw on the wall.",
            follow_wall,
        ),
        Mouse(
            "tremaux",
            "Mouse with a memory",
            "Backs out of a dead end and never enters it again (Trémaux's rule), "
            "so it walks no passage more than twice.",
            remember,
        ),
        Mouse(
            "breadth-first",
            "Breadth-first search",
            "Spreads along every passage at once. Each cell that it reaches counts as a step.",
            spread,
        ),
    )
}
