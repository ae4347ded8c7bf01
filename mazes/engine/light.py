"""What a player in fog can see from one cell."""

from mazes.engine.graph import AnyMaze
from mazes.engine.maze import Maze

#: A held key makes four steps while one request returns and the next makes its 100 ms round trip.
STEPS_AHEAD = 8
#: A run goes to the next fork, so whole corridors are lit for this many runs.
RUNS_AHEAD = 4
#: Keeps the first view of every 30×30 maze under a quarter of it, however long its corridors.
MOST_CELLS = 210


def seen_from(maze: AnyMaze, start: int) -> set[int]:
    """Light spreads along passages, nearest cells first, and never through a wall."""
    seen: set[int] = set()
    queue = [(start, 0, 0)]
    for cell, steps, runs in queue:
        if len(seen) >= MOST_CELLS:
            break
        if cell in seen:
            continue
        seen.add(cell)
        if isinstance(maze, Maze) and maze.has_solid_walls:
            seen.update(_solid_around(maze, cell))
        if steps < STEPS_AHEAD or runs < RUNS_AHEAD:
            queue += [
                (neighbour, steps + 1, runs + (not maze.is_corridor(neighbour)))
                for neighbour in maze.neighbours(cell)
                if neighbour not in seen
            ]
    return seen


def _solid_around(maze: Maze, cell: int) -> list[int]:
    x, y = maze.point(cell)
    columns = range(max(x - 1, 0), min(x + 2, maze.width))
    rows = range(max(y - 1, 0), min(y + 2, maze.height))
    around = (row * maze.width + column for row in rows for column in columns)
    return [other for other in around if not maze.cells[other]]
