"""What can be measured of a maze, and its difficulty score."""

from dataclasses import dataclass

from mazes.engine.graph import AnyMaze, GraphMaze
from mazes.engine.maze import WAYS, Maze, offsets_in
from puzzles.engine.caches import SizedCache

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


#: In cells, since each entry keeps its maze alive.
_MEASURED = SizedCache[Stats](200_000)


def stats_of(maze: AnyMaze) -> Stats:
    def measure() -> Stats:
        return _graph_stats(maze) if isinstance(maze, GraphMaze) else _square_stats(maze)

    return _MEASURED.get(maze, measure, lambda _: len(maze))


def _graph_stats(maze: GraphMaze) -> Stats:
    """With loops, a cell off the route belongs to the wrong branch that reaches it first."""
    ways, route = maze.ways, maze.route
    on_route, depths = set(route), [0] * len(ways)
    turnings = [
        (fork, first) for fork in route[:-1] for first in ways[fork] if first not in on_route
    ]
    queue = list(dict.fromkeys(first for _, first in turnings))
    branches, deepest = [0] * len(ways), [1] * len(queue)
    for branch, cell in enumerate(queue):
        branches[cell] = branch
    for cell in (*route, *queue):
        depths[cell] = 1
    for cell in queue:
        for other in ways[cell]:
            if not depths[other]:
                branches[other] = branch = branches[cell]
                depths[other] = deepest[branch] = depths[cell] + 1
                queue.append(other)
    ends = sum(len(ways[cell]) == 1 for cell in (maze.entrance, maze.exit))
    dead_ends = list(map(len, ways)).count(1) - ends
    steps, forks, depth = len(route) - 1, len({fork for fork, _ in turnings}), sum(deepest)
    return Stats(steps, dead_ends, forks, depth, steps + FORK_COST * forks + depth)


def _square_stats(maze: Maze) -> Stats:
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
