"""What follows from clues that each count the mines of a block: in the game and in a Mosaic.

Two rules are used, and never the total number of mines. Codes depend on them, and on the
order in which they are tried.
"""

from dataclasses import dataclass, replace

from minesweeper.engine.grid import Cells, Grid, each, first


class ContradictionError(Exception):
    """What was supposed cannot be."""


@dataclass(slots=True)
class Deduction:
    """A solver's knowledge. It reads `mines` only to learn the numbers on its `clues`."""

    grid: Grid
    mines: Cells
    unknown: Cells
    filled: Cells = 0
    clues: Cells = 0
    #: The clues from which something has followed.
    used: Cells = 0
    work: int = 0
    _to_check: Cells = 0
    _to_pair: Cells = 0

    @classmethod
    def begin(cls, grid: Grid, mines: Cells) -> "Deduction":
        return cls(grid, mines, grid.everything)

    @property
    def empty(self) -> Cells:
        return self.grid.everything ^ self.unknown ^ self.filled

    def copy(self) -> "Deduction":
        return replace(self, work=0)

    def show(self, clues: Cells) -> None:
        self.clues |= clues
        self._to_check |= clues
        self._to_pair |= clues

    def settle(self, *, filled: Cells = 0, empty: Cells = 0) -> None:
        self.filled |= filled
        self.unknown &= ~(filled | empty)
        self.show(self.grid.spread(filled | empty) & self.clues)

    def advance(self) -> bool:
        """Settle some more cells, by the simpler rule if it can. False when stuck."""
        while self._to_check:
            clue = first(self._to_check)
            self._to_check ^= 1 << clue
            if self._check(clue):
                return True
        while self._to_pair:
            clue = first(self._to_pair)
            self._to_pair ^= 1 << clue
            if self._pair(clue):
                self._to_pair |= 1 << clue
                return True
        return False

    def exhaust(self) -> None:
        while self.advance():
            pass

    def _need(self, clue: int) -> tuple[Cells, int]:
        """A clue's unknown cells, and how many mines they hold."""
        self.work += 1
        block = self.grid.blocks[clue]
        missing = (block & self.mines).bit_count() - (block & self.filled).bit_count()
        return block & self.unknown, missing

    def _check(self, clue: int) -> bool:
        """A clue that has all its mines, or just room for them, settles its block."""
        cells, need = self._need(clue)
        if not cells:
            self._to_pair &= ~(1 << clue)
        if need <= 0:
            return self._conclude(1 << clue, 0, cells, -need)
        return self._conclude(1 << clue, cells, 0, need)

    def _pair(self, clue: int) -> bool:
        """The same for the difference of two clues that share unknown cells."""
        cells, need = self._need(clue)
        for other in each(self.grid.spread(cells) & self.clues & ~(1 << clue)):
            other_cells, other_need = self._need(other)
            shared, both = cells & other_cells, 1 << clue | 1 << other
            own, others, excess = cells ^ shared, other_cells ^ shared, need - other_need
            if self._conclude(both, own, others, excess):
                return True
            if self._conclude(both, others, own, -excess):
                return True
        return False

    def _conclude(self, clues: Cells, more: Cells, fewer: Cells, excess: int) -> bool:
        """`more` holds `excess` more mines than `fewer`. If that fills it, `fewer` is empty."""
        room = more.bit_count()
        if excess > room:
            raise ContradictionError
        if excess < room or not (more or fewer):
            return False
        self.used |= clues
        self.settle(filled=more, empty=fewer)
        return True
