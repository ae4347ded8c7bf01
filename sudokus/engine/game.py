"""The digits on the grid during a game, and the moves that change them."""

import re
from dataclasses import dataclass

from i18n.messages import phrase
from puzzles.engine.errors import IllegalMoveError
from sudokus.engine.generator import Sudoku
from sudokus.engine.grid import EMPTY, cell_name

_MOVE = re.compile(r"([0-8]),([0-8])=([1-9]?)")


@dataclass
class Entries:
    cells: list[str]
    #: How many cells are empty or wrong.
    unsolved: int

    @classmethod
    def at_start(cls, puzzle: Sudoku) -> "Entries":
        return cls(list(puzzle.givens), puzzle.givens.count(EMPTY))

    def play(self, puzzle: Sudoku, move: str) -> None:
        """Wrong and clashing digits may be written; givens may not be touched."""
        match = _MOVE.fullmatch(move)
        if match is None:
            raise IllegalMoveError(
                phrase("A move is like 3,4=7, or 3,4= to clear; x and y are 0 to 8.")
            )
        cell, digit = int(match[2]) * 9 + int(match[1]), match[3] or EMPTY
        if puzzle.givens[cell] != EMPTY:
            raise IllegalMoveError(
                phrase("The digit in %(cell)s is a given.", cell=cell_name(cell))
            )
        right = puzzle.solution[cell]
        self.unsolved += (self.cells[cell] == right) - (digit == right)
        self.cells[cell] = digit


def move_for(cell: int, digit: str) -> str:
    return f"{cell % 9},{cell // 9}={digit.replace(EMPTY, '')}"
