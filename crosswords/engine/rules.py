"""Writing in cells, and knowing at once when the grid is right."""

import re
from collections import Counter
from dataclasses import dataclass, field
from typing import TypeAlias

from crosswords.engine.letters import cells_of, without_accents
from crosswords.engine.puzzle import Cell, Crossword
from i18n.messages import phrase
from puzzles.engine.errors import IllegalMoveError

_MOVE = re.compile(r"([0-9]{1,2}),([0-9]{1,2})=(\S{0,8})")
_BANK = -1

#: An entry's index, or _BANK, with the letters that stand in it.
_Filling: TypeAlias = tuple[int, tuple[str, ...]]


@dataclass
class Progress:
    """Entries without clues share one bank, so any sound way of fitting the bank in wins."""

    needed: frozenset[_Filling]
    unmet: int
    written: dict[Cell, str] = field(default_factory=dict)
    fillings: Counter[_Filling] = field(default_factory=Counter)

    @classmethod
    def begin(cls, puzzle: Crossword) -> "Progress":
        needed = frozenset(
            (index if entry.word.clue else _BANK, tuple(entry.word.cells))
            for index, entry in enumerate(puzzle.entries)
        )
        return cls(needed, len(needed))

    def write(self, puzzle: Crossword, cell: Cell, letter: str) -> None:
        self._tally(puzzle, cell, -1)
        if letter:
            self.written[cell] = letter
        else:
            self.written.pop(cell, None)
        self._tally(puzzle, cell, +1)

    def _tally(self, puzzle: Crossword, cell: Cell, change: int) -> None:
        for index in puzzle.entries_through[cell]:
            entry = puzzle.entries[index]
            letters = tuple(self.written.get(each, "") for each in entry.cells)
            filling = (index if entry.word.clue else _BANK, letters)
            if filling in self.needed:
                was_met = self.fillings[filling] > 0
                self.fillings[filling] += change
                self.unmet += was_met - (self.fillings[filling] > 0)

    def wrong_cells(self, puzzle: Crossword) -> list[Cell]:
        if not self.unmet:
            return []
        return sorted(cell for cell, text in self.written.items() if text != puzzle.letters[cell])


def read_move(puzzle: Crossword, move: str) -> tuple[Cell, str]:
    """The cell and the capital to write in it, which is empty to clear it."""
    parts = _MOVE.fullmatch(move)
    if parts is None:
        raise IllegalMoveError(
            phrase("A move writes a letter, as in 3,4=A, or clears it, as in 3,4=.")
        )
    cell, text = (int(parts[1]), int(parts[2])), parts[3]
    if cell not in puzzle.letters:
        raise IllegalMoveError(
            phrase("The grid has no letter at %(column)s,%(row)s.", column=cell[0], row=cell[1])
        )
    if not text or text == puzzle.letters[cell]:
        return cell, text
    letters = cells_of(text, puzzle.language)
    if puzzle.drop_accents:
        letters = without_accents(letters, puzzle.language)
    if len(letters) != 1:
        raise IllegalMoveError(phrase("A cell holds exactly one letter or digit."))
    return cell, letters[0]
