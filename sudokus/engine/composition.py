"""A puzzle being made by hand, as the list of steps that made it.

A step is a word: `band13` swaps bands 1 and 3 (so too `stack`, `row` and `column`), `cell40`
empties or refills a cell, and `empty` with a hexadecimal mask says which of the 81 are empty.
"""

import re
from dataclasses import dataclass, replace

from i18n.messages import counted_phrase, phrase
from puzzles.engine.errors import RefusalError
from sudokus.engine.filling import SHIFTED, Part, Swap
from sudokus.engine.grid import CELLS, EMPTY, Grid, cell_name, without

MAX_STEPS = 400

_SWAP = re.compile(r"(band|stack|row|column)([1-9])([1-9])")
_CELL = re.compile(r"cell([1-7]?[0-9]|80)")
_MASK = re.compile(r"empty([0-9a-f]{1,21})")
_SWAPPED = {
    Part.BAND: phrase("Swapped bands %(one)s and %(other)s."),
    Part.STACK: phrase("Swapped stacks %(one)s and %(other)s."),
    Part.ROW: phrase("Swapped rows %(one)s and %(other)s."),
    Part.COLUMN: phrase("Swapped columns %(one)s and %(other)s."),
}


@dataclass(frozen=True)
class Composition:
    steps: tuple[str, ...] = ()
    solution: Grid = SHIFTED
    givens: Grid = SHIFTED
    #: The last step, in words.
    last: str = ""

    @classmethod
    def read(cls, text: str) -> "Composition":
        composition = cls()
        for step in text.split():
            composition = composition.then(step)
        return composition

    def __str__(self) -> str:
        return " ".join(self.steps)

    def then(self, step: str) -> "Composition":
        if len(self.steps) == MAX_STEPS:
            raise RefusalError(
                phrase(
                    "That is %(most)s steps, the most. Undo some, or start again.", most=MAX_STEPS
                )
            )
        return replace(self._changed_by(step), steps=(*self.steps, step))

    def keeping(self, givens: Grid) -> "Composition":
        """One step to the same solution with these givens."""
        return self.then(f"empty{sum(1 << cell for cell in CELLS if givens[cell] == EMPTY):x}")

    def undone(self) -> "Composition":
        return self.read(" ".join(self.steps[:-1]))

    def _changed_by(self, step: str) -> "Composition":
        if match := _SWAP.fullmatch(step):
            return self._swapped(Swap(Part(match[1]), int(match[2]), int(match[3])))
        if match := _CELL.fullmatch(step):
            return self._toggled(int(match[1]))
        if match := _MASK.fullmatch(step):
            givens = without(self.solution, (c for c in CELLS if int(match[1], 16) >> c & 1))
            return replace(
                self,
                givens=givens,
                last=counted_phrase(
                    "Removed %(count)s digit.", "Removed %(count)s digits.", givens.count(EMPTY)
                ),
            )
        raise RefusalError(phrase("This address holds a step that the composer does not know."))

    def _swapped(self, swap: Swap) -> "Composition":
        solution, givens = swap.applied_to(self.solution), swap.applied_to(self.givens)
        return replace(
            self,
            solution=solution,
            givens=givens,
            last=_SWAPPED[swap.part].filled(one=swap.one, other=swap.other),
        )

    def _toggled(self, cell: int) -> "Composition":
        refill = self.givens[cell] == EMPTY
        shown = self.solution[cell] if refill else EMPTY
        last = (
            phrase("Refilled %(cell)s.", cell=cell_name(cell))
            if refill
            else phrase("Emptied %(cell)s.", cell=cell_name(cell))
        )
        return replace(self, givens=self.givens[:cell] + shown + self.givens[cell + 1 :], last=last)
