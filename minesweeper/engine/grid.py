"""Sets of cells as the bits of one integer, so that a whole board is worked on at once.

Cell (x, y) is bit y × (width + 1) + x. The spare bit after each row keeps a shift from
carrying one row's end into the next row's start.
"""

from collections.abc import Iterator
from enum import StrEnum
from functools import cached_property, lru_cache
from typing import TypeAlias

Cells: TypeAlias = int
_TO_MASK = bytes.maketrans(b"01", b"\x00\xff")


class Topology(StrEnum):
    STANDARD = "standard"
    CYLINDER = "cylinder"
    TORUS = "torus"


class Grid:
    """A size and a topology. Get one from `grid_of`, which shares the tables."""

    def __init__(self, width: int, height: int, topology: Topology) -> None:
        self.width, self.height, self.topology = width, height, topology
        self.wraps_across = topology is not Topology.STANDARD
        self.wraps_down = topology is Topology.TORUS
        self.area = width * height
        self.stride = width + 1
        self._last_row_shift = self.stride * (height - 1)
        self._top = (1 << width) - 1
        self._left = sum(1 << y * self.stride for y in range(height))
        self._right = self._left << width - 1
        self.everything = self._top * self._left
        self.rim = self._top | self._top << self._last_row_shift | self._left | self._right

    def cell(self, x: int, y: int) -> int:
        return y * self.stride + x

    def place(self, cell: int) -> tuple[int, int]:
        return cell % self.stride, cell // self.stride

    @cached_property
    def cells(self) -> tuple[int, ...]:
        """Every cell, in reading order."""
        return tuple(self.cell(x, y) for y in range(self.height) for x in range(self.width))

    @cached_property
    def blocks(self) -> dict[int, Cells]:
        """Each cell with its neighbours. Being a set, it holds a neighbour once."""
        return {cell: self.spread(1 << cell) for cell in self.cells}

    def spread(self, cells: Cells) -> Cells:
        """The cells and all their neighbours."""
        across = cells | cells << 1 | cells >> 1
        if self.wraps_across:
            last = self.width - 1
            across |= (cells & self._left) << last | (cells & self._right) >> last
        around = across | across << self.stride | across >> self.stride
        if self.wraps_down:
            around |= across >> self._last_row_shift | (across & self._top) << self._last_row_shift
        return around & self.everything

    def flood(self, start: Cells, within: Cells) -> Cells:
        """All that can be reached from `start` without leaving `within`."""
        while (grown := self.spread(start) & within) != start:
            start = grown
        return start

    def regions(self, cells: Cells) -> Iterator[Cells]:
        """The connected parts of a set, in reading order."""
        while cells:
            region = self.flood(cells & -cells, cells)
            cells ^= region
            yield region

    def tally(self, cells: Cells) -> str:
        """A digit for each bit, indexed by cell: how many of `cells` are in that cell's block.

        With a hexadecimal digit for each cell, one addition counts for the whole board.
        """
        rightwards, leftwards = cells << 1, cells >> 1
        # Where a side is under three cells long, wrapping brings no new neighbour.
        if self.wraps_across and self.width > 2:
            rightwards |= (cells & self._right) >> self.width - 1
            leftwards |= (cells & self._left) << self.width - 1
        shifted = (cells, rightwards & self.everything, leftwards & self.everything)
        across = sum(int(f"{bits:b}", 16) for bits in shifted)
        row, last_row = 4 * self.stride, 4 * self._last_row_shift
        around = across + (across << row) + (across >> row)
        if self.wraps_down and self.height > 2:
            around += (across >> last_row) + (across << last_row)
        length = self.stride * self.height
        return f"{around:0{length}x}"[: -length - 1 : -1]

    def overlay(self, cells: Cells, front: str, behind: str) -> str:
        """`front` at `cells` and `behind` elsewhere. Both are ASCII, and indexed by cell."""
        mask = int.from_bytes(self.marks(cells).encode().translate(_TO_MASK))
        shown, hidden = int.from_bytes(front.encode()), int.from_bytes(behind.encode())
        return (hidden ^ (shown ^ hidden) & mask).to_bytes(len(behind)).decode()

    def marks(self, cells: Cells) -> str:
        """A "1" or "0" for each bit, indexed by cell."""
        return f"{cells:0{self.stride * self.height}b}"[::-1]

    def rows(self, marks: str) -> list[str]:
        """Text that is indexed by cell, as a string for each row."""
        starts = range(0, self.stride * self.height, self.stride)
        return [marks[start : start + self.width] for start in starts]


@lru_cache(maxsize=32)
def grid_of(width: int, height: int, topology: Topology = Topology.STANDARD) -> Grid:
    return Grid(width, height, topology)


def first(cells: Cells) -> int:
    return (cells & -cells).bit_length() - 1


def each(cells: Cells) -> Iterator[int]:
    """The cells of a set, in reading order."""
    while cells:
        cell = first(cells)
        cells ^= 1 << cell
        yield cell
