"""Prim's algorithm, growing by a random frontier cell."""

from mazes.engine.generators.grid import Grid
from puzzles.engine.stream import Stream


def carve(grid: Grid, stream: Stream) -> None:
    ways, steps, unseen = grid.ways, grid.steps, grid.inside()
    #: For each cell, the sum of its ways to cells that have joined the maze.
    touching = [0] * len(ways)
    around = [(offset, back) for _, offset, back in steps[-1]]
    cell = grid.cell(stream.below(grid.width * grid.height))
    unseen[cell] = 0
    frontier = []
    words = iter(stream.words(2 * (grid.width * grid.height - 1)))
    for cell_word, way_word in zip(words, words, strict=True):
        for offset, back in around:
            neighbour = cell + offset
            touching[neighbour] += back
            if unseen[neighbour]:
                unseen[neighbour] = 0
                frontier.append(neighbour)
        place = cell_word % len(frontier)
        cell = frontier[place]
        frontier[place] = frontier[-1]
        frontier.pop()
        choices = steps[touching[cell]]
        way, offset, back = choices[way_word % len(choices)]
        ways[cell] = way
        ways[cell + offset] += back
