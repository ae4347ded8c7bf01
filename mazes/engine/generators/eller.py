"""Eller's algorithm: one row at a time, knowing only which of its cells are already joined."""

from mazes.engine.generators.grid import Grid
from mazes.engine.maze import DOWN, RIGHT
from puzzles.engine.stream import Stream


def carve(grid: Grid, stream: Stream) -> None:
    #: For each column, a label shared by the cells of this row that are joined to each other.
    labels = list(range(grid.width))
    last_row = (grid.height - 1) * grid.stride
    for row in range(0, last_row, grid.stride):
        labels = _join_across(grid, row, labels, stream.take(grid.width - 1))
        labels = _carry_down(grid, row, labels, stream)
    _join_across(grid, last_row, labels, b"\1" * (grid.width - 1))


def _join_across(grid: Grid, row: int, labels: list[int], coins: bytes) -> list[int]:
    (right,) = grid.steps[RIGHT]
    for x, coin in enumerate(coins):
        kept, lost = labels[x], labels[x + 1]
        if coin % 2 and kept != lost:
            grid.carve(row + x, right)
            labels = [kept if label == lost else label for label in labels]
    return labels


def _carry_down(grid: Grid, row: int, labels: list[int], stream: Stream) -> list[int]:
    """Open at least one way down from each group, and return the labels of the next row."""
    (down,) = grid.steps[DOWN]
    groups: dict[int, list[int]] = {}
    for x, label in enumerate(labels):
        groups.setdefault(label, []).append(x)
    below = [row + grid.stride + x for x in range(grid.width)]
    coins = stream.take(grid.width)
    for label, columns in groups.items():
        for x in [x for x in columns if coins[x] % 2] or [stream.choice(columns)]:
            grid.carve(row + x, down)
            below[x] = label
    return below
