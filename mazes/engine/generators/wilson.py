"""Wilson's algorithm: loop-erased random walks, which make every perfect maze equally likely."""

from collections.abc import Iterator
from itertools import chain, repeat

from mazes.engine.generators.grid import Grid, Step
from puzzles.engine.stream import Stream

_BYTES_AT_A_TIME = 1024


def carve(grid: Grid, stream: Stream) -> None:
    inside, outside_maze = grid.inside(), grid.inside()
    outside_maze[grid.cell(stream.below(grid.width * grid.height))] = 0
    steps = _random_steps(grid, stream)
    # Keeping only the last step out of each cell is what erases the loops.
    last_step = [grid.steps[-1][0]] * len(inside)
    for start in range(len(inside)):
        cell = start
        while outside_maze[cell]:
            step = last_step[cell] = next(steps)
            if inside[cell + step[1]]:
                cell += step[1]
        cell = start
        while outside_maze[cell]:
            outside_maze[cell] = 0
            cell = grid.carve(cell, last_step[cell])


def _random_steps(grid: Grid, stream: Stream) -> Iterator[Step]:
    """One for each byte of the stream, modulo 4."""
    by_byte = grid.steps[-1] * 64
    return map(by_byte.__getitem__, chain.from_iterable(map(stream.take, repeat(_BYTES_AT_A_TIME))))
