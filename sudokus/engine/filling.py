"""The two ways to a full grid: swapping the lines of a known one, and filling at random."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from puzzles.engine.errors import RefusalError
from puzzles.engine.stream import Stream
from sudokus.engine.board import BLANK, BROKEN, PLACE, Board, choices, grid_of, place_singles
from sudokus.engine.grid import CELLS, Grid
from sudokus.engine.marks import SET_BITS
from sudokus.engine.rules import candidate_of

SHIFTED: Grid = "".join(
    str((first - 1 + column) % 9 + 1)
    for first in (1, 4, 7, 2, 5, 8, 3, 6, 9)
    for column in range(9)
)


class Part(StrEnum):
    BAND = "band"
    STACK = "stack"
    ROW = "row"
    COLUMN = "column"

    @property
    def lines(self) -> int:
        """How many rows or columns make one."""
        return 3 if self in (Part.BAND, Part.STACK) else 1

    @property
    def is_horizontal(self) -> bool:
        return self in (Part.BAND, Part.ROW)


@dataclass(frozen=True)
class Swap:
    """Two parts that change places, counted from 1. Only swaps that keep a grid valid exist."""

    part: Part
    one: int
    other: int

    def __post_init__(self) -> None:
        last = 9 // self.part.lines
        if self.one == self.other or not (1 <= self.one <= last and 1 <= self.other <= last):
            raise RefusalError(f"Choose two different {self.part}s from 1 to {last}.")
        if (self.one - 1) // 3 != (self.other - 1) // 3:
            group = Part.BAND if self.part.is_horizontal else Part.STACK
            raise RefusalError(
                f"{self.part.capitalize()}s {self.one} and {self.other} are in different {group}s, "
                f"so swapping them could break the boxes. Choose two from one {group}."
            )

    def __str__(self) -> str:
        return f"{self.part}s {self.one} and {self.other}"

    def applied_to(self, grid: Grid) -> Grid:
        order, size = list(range(9)), self.part.lines
        one, other = (slice((at - 1) * size, at * size) for at in (self.one, self.other))
        order[one], order[other] = order[other], order[one]
        rows, columns = (order, range(9)) if self.part.is_horizontal else (range(9), order)
        return _reordered(grid, rows, columns)


def permuted_grid(stream: Stream) -> Grid:
    """Any grid that swaps can reach, each as likely as the next."""
    return _reordered(SHIFTED, _line_order(stream), _line_order(stream))


def random_grid(stream: Stream) -> Grid:
    return grid_of(_fill(BLANK, 0, stream))


def _reordered(grid: Grid, rows: Sequence[int], columns: Sequence[int]) -> Grid:
    return "".join(grid[row * 9 + column] for row in rows for column in columns)


def _line_order(stream: Stream) -> list[int]:
    groups = [[0, 1, 2], [3, 4, 5], [6, 7, 8]]
    stream.shuffle(groups)
    for group in groups:
        stream.shuffle(group)
    return [line for group in groups for line in group]


def _fill(board: Board, first: int, stream: Stream) -> Board:
    """Try the first open cell's digits in a random order. A dead end comes back BROKEN."""
    cell = next((cell for cell in CELLS[first:] if choices(board, cell)), None)
    if cell is None:
        return board
    digits = list(SET_BITS[choices(board, cell)])
    stream.shuffle(digits)
    for digit in digits:
        placed = place_singles(board & PLACE[candidate_of(cell, digit)])
        if placed and (full := _fill(placed, cell + 1, stream)):
            return full
    return BROKEN
