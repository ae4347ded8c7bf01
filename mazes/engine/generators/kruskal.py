"""Kruskal's algorithm: open walls in random order wherever they part two pieces."""

from functools import lru_cache

from mazes.engine.generators.grid import Grid
from mazes.engine.maze import DOWN, LEFT, RIGHT, UP
from puzzles.engine.stream import Stream


def carve(grid: Grid, stream: Stream) -> None:
    ways = grid.ways
    walls = list(_walls(grid.width, grid.height))
    stream.shuffle(walls)
    parents = list(range(len(ways)))
    for near, far, way, back in walls:
        # Union-find with path halving, written out since calls would double the time.
        one, other = parents[near], parents[far]
        while (above := parents[one]) != one:
            parents[one] = one = parents[above]
        while (above := parents[other]) != other:
            parents[other] = other = parents[above]
        if one != other:
            parents[other] = one
            ways[near] += way
            ways[far] += back


@lru_cache(maxsize=8)
def _walls(width: int, height: int) -> tuple[tuple[int, int, int, int], ...]:
    """Each inner wall as the cells and ways on its two sides: right walls, then bottom walls."""
    stride = width + 1
    cells = [y * stride + x for y in range(height) for x in range(width)]
    right = [(cell, cell + 1, RIGHT, LEFT) for cell in cells if cell % stride < width - 1]
    return (*right, *((cell, cell + stride, DOWN, UP) for cell in cells[:-width]))
