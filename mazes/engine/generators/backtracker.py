"""The recursive backtracker, with a list for its stack."""

from mazes.engine.generators.grid import Grid
from puzzles.engine.stream import Stream


def carve(grid: Grid, stream: Stream) -> None:
    ways, steps, stride, free = grid.ways, grid.steps, grid.stride, grid.inside()
    cell = grid.cell(stream.below(grid.width * grid.height))
    free[cell] = 0
    stack: list[int] = []
    for word in stream.words(grid.width * grid.height - 1):
        # Grid.ways_to and Grid.carve are written out, since calls would double the time.
        while not (
            open_ways := free[cell - stride]
            + 2 * free[cell + 1]
            + 4 * free[cell + stride]
            + 8 * free[cell - 1]
        ):
            cell = stack.pop()
        choices = steps[open_ways]
        way, offset, back = choices[word % len(choices)]
        if way != open_ways:
            stack.append(cell)
        ways[cell] += way
        cell += offset
        ways[cell] = back
        free[cell] = 0
