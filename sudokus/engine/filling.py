"""The two ways to a full grid: swapping the lines of a known one, and filling at random."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from i18n.messages import phrase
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


_CHOOSE_TWO = {
    Part.BAND: phrase("Choose two different bands from 1 to 3."),
    Part.STACK: phrase("Choose two different stacks from 1 to 3."),
    Part.ROW: phrase("Choose two different rows from 1 to 9."),
    Part.COLUMN: phrase("Choose two different columns from 1 to 9."),
}
_ROWS_APART = phrase(
    "Rows %(one)s and %(other)s are in different bands, so swapping them could "
    "break the boxes. Choose two from one band."
)
_COLUMNS_APART = phrase(
    "Columns %(one)s and %(other)s are in different stacks, so swapping them could "
    "break the boxes. Choose two from one stack."
)


@dataclass(frozen=True)
class Swap:
    """Two parts that change places, counted from 1. Only swaps that keep a grid valid exist."""

    part: Part
    one: int
    other: int

    def __post_init__(self) -> None:
        last = 9 // self.part.lines
        if self.one == self.other or not (1 <= self.one <= last and 1 <= self.other <= last):
            raise RefusalError(_CHOOSE_TWO[self.part])
        if (self.one - 1) // 3 != (self.other - 1) // 3:
            apart = _ROWS_APART if self.part.is_horizontal else _COLUMNS_APART
            raise RefusalError(apart.filled(one=self.one, other=self.other))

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
