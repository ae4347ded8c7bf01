"""Where the mines are."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from minesweeper.engine.grid import Cells, Grid, Topology, grid_of

MINE, SAFE = "*", "."
_TO_BITS = bytes.maketrans(b"*.", b"10")
_FROM_BITS = str.maketrans("10", MINE + SAFE)


@dataclass(frozen=True)
class Board:
    width: int
    height: int
    topology: Topology
    mines: Cells = field(repr=False)

    @classmethod
    def from_rows(cls, rows: Sequence[str], topology: Topology = Topology.STANDARD) -> "Board":
        """From rows of `*` and `.` that are known to be well formed."""
        bits = SAFE.join(rows).encode().translate(_TO_BITS)[::-1]
        return cls(len(rows[0]), len(rows), topology, int(bits, 2))

    @classmethod
    def on(cls, grid: Grid, mines: Cells) -> "Board":
        return cls(grid.width, grid.height, grid.topology, mines)

    @property
    def grid(self) -> Grid:
        return grid_of(self.width, self.height, self.topology)

    @property
    def mine_count(self) -> int:
        return self.mines.bit_count()

    @cached_property
    def safe(self) -> Cells:
        return self.grid.everything ^ self.mines

    @cached_property
    def zeros(self) -> Cells:
        return self.grid.everything ^ self.grid.spread(self.mines)

    @cached_property
    def counts(self) -> dict[int, int]:
        """The mines in each cell's block: a safe cell's number, and any cell's Mosaic clue."""
        return {cell: int(self._digits[cell]) for cell in self.grid.cells}

    @cached_property
    def _digits(self) -> str:
        return self.grid.tally(self.mines)

    def rows(self) -> list[str]:
        return self.grid.rows(self.grid.marks(self.mines).translate(_FROM_BITS))

    def numbered(self, shown: Cells, behind: str) -> list[str]:
        """Rows of `behind`, which is indexed by cell, with the counts of the `shown` cells."""
        return self.grid.rows(self.grid.overlay(shown, self._digits, behind))
