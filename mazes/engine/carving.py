"""A record of an algorithm at work, to be shown as an animation."""

from dataclasses import dataclass
from typing import Any

from mazes.engine.algorithms import BY_NAME
from mazes.engine.codes import MazeCode
from mazes.engine.generation import first_grid
from mazes.engine.maze import Maze
from puzzles.engine.stream import Stream


@dataclass(frozen=True)
class Carving:
    #: The grid before any change.
    first: Maze
    #: In the order made, each as a cell's number and its new sum.
    changes: list[tuple[int, int]]


class _WatchedList(list[int]):
    """Notes what is written to it, so that the generators need no hooks to slow them down."""

    def __init__(self, items: list[int]) -> None:
        super().__init__(items)
        self.writes: list[tuple[int, int]] = []

    def __setitem__(self, index: Any, value: Any) -> None:
        self.writes.append((index, value))
        super().__setitem__(index, value)


def record_carving(algorithm: str, side: int) -> Carving:
    """Its stream belongs to no code: a cheese maze is dug route first, which gives it away."""
    grid = first_grid(MazeCode(algorithm, side, side, seed=""))
    before = grid.without_border()
    grid.ways = watched = _WatchedList(grid.ways)
    BY_NAME[algorithm].carve(grid, Stream(f"demonstration {algorithm}"))
    first = Maze(algorithm, side, side, grid.entrance, grid.exit, before)
    return Carving(first, [(grid.number(cell), ways) for cell, ways in watched.writes])
