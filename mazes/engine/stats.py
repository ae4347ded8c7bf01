"""What can be measured of a maze, and its difficulty score."""

from dataclasses import dataclass
from functools import lru_cache

from mazes.engine.maze import WAYS, Maze, offsets_in

#: Stopping to choose costs about as much as walking this many steps.
FORK_COST = 2


@dataclass(frozen=True)
class Stats:
    shortest_path: int
    dead_ends: int
    #: Cells of the route at which a wrong branch starts.
    forks: int
    #: The sum, over those branches, of the steps to the furthest cell in each.
    wrong_depth: int
    difficulty: int


@lru_cache(maxsize=256)
def stats_of(maze: Maze) -> Stats:
    branches = _wrong_branches(maze)
    steps = len(maze.route) - 1
    forks = len({fork for fork, _ in branches})
    depth = sum(_depth(maze, fork, first) for fork, first in branches)
    return Stats(steps, count_dead_ends(maze), forks, depth, steps + FORK_COST * forks + depth)


def count_dead_ends(maze: Maze) -> int:
    ends = sum(maze.cells[cell] in WAYS for cell in (maze.entrance, maze.exit))
    return sum(map(maze.cells.count, WAYS)) - ends


def _wrong_branches(maze: Maze) -> list[tuple[int, int]]:
    """Each way off the route, as its fork and first cell. Nobody walks on past the exit."""
    on_route = set(maze.route)
    return [
        (fork, first)
        for fork in maze.route[:-1]
        for first in maze.neighbours(fork)
        if first not in on_route
    ]


def _depth(maze: Maze, fork: int, first: int) -> int:
    cells, around, distances = maze.cells, offsets_in(maze.width), maze.distances
    queue = [first]
    for cell in queue:
        here = distances[cell]
        for offset in around[cells[cell]]:
            if distances[cell + offset] > here:
                queue.append(cell + offset)  # noqa: PERF401 (a comprehension here is slower)
    return distances[queue[-1]] - distances[fork]
