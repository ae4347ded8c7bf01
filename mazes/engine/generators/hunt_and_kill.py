"""Hunt and kill: wander until stuck, then scan for a new cell beside the maze and go on."""

from mazes.engine.generators.grid import Grid
from puzzles.engine.stream import Stream


def carve(grid: Grid, stream: Stream) -> None:
    free = grid.inside()
    joined = [0] * len(free)
    cell = grid.cell(stream.below(grid.width * grid.height))
    first_free = 0
    for word in stream.words(grid.width * grid.height - 1):
        free[cell], joined[cell] = 0, 1
        if choices := grid.steps[grid.ways_to(free, cell)]:
            cell = grid.carve(cell, choices[word % len(choices)])
            continue
        cell = first_free = free.index(1, first_free)
        while not (choices := grid.steps[grid.ways_to(joined, cell)]):
            cell = free.index(1, cell + 1)
        grid.carve(cell, choices[word % len(choices)])
