"""Recursive division, with a list for its stack: part each room by a wall with one door."""

from mazes.engine.generators.grid import Grid
from mazes.engine.maze import DOWN, RIGHT
from puzzles.engine.stream import Stream


def carve(grid: Grid, stream: Stream) -> None:
    #: Each room as its top left cell, width and height.
    rooms = [(0, grid.width, grid.height)]
    stride = grid.stride
    while rooms:
        corner, width, height = rooms.pop()
        if width == 1 or height == 1:
            continue
        coin, place, door = stream.words(3)
        if width > height or (width == height and coin % 2):
            left = 1 + place % (width - 1)
            first = corner + left - 1
            _build(grid, range(first, first + height * stride, stride), RIGHT, door)
            rooms += [(corner + left, width - left, height), (corner, left, height)]
        else:
            top = 1 + place % (height - 1)
            first = corner + (top - 1) * stride
            _build(grid, range(first, first + width), DOWN, door)
            rooms += [(corner + top * stride, width, height - top), (corner, width, top)]


def _build(grid: Grid, cells: range, side: int, door_word: int) -> None:
    """A wall along one side of all these cells but one."""
    ((way, offset, back),) = grid.steps[side]
    door = cells[door_word % len(cells)]
    for cell in cells:
        if cell != door:
            grid.ways[cell] -= way
            grid.ways[cell + offset] -= back
