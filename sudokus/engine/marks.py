"""Pencil marks, as the techniques read them, and the steps that the techniques make."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from sudokus.engine.board import PLACE, STRIKE, Board, choices
from sudokus.engine.grid import CELLS
from sudokus.engine.rules import MEMBERS, RULES

#: The places of the set bits in each mask of nine.
SET_BITS = tuple(tuple(bit for bit in range(9) if mask >> bit & 1) for mask in range(512))


class Marks:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.masks = [choices(board, rule) for rule in RULES]

    def left(self, rule: int) -> list[int]:
        """The candidates that may still meet a rule."""
        return [MEMBERS[rule][bit] for bit in SET_BITS[self.masks[rule]]]

    @cached_property
    def live(self) -> frozenset[int]:
        return frozenset(candidate for cell in CELLS for candidate in self.left(cell))

    def having(self, count: int, rules: Iterable[int]) -> list[int]:
        """The rules that have just so many candidates left."""
        return [rule for rule in rules if self.masks[rule].bit_count() == count]


@dataclass(frozen=True)
class Step:
    """A deduction from the candidates left to the rules of its `basis`."""

    reason: str
    basis: Sequence[int]
    strikes: frozenset[int] = frozenset()
    places: int | None = None

    def applied_to(self, board: Board) -> Board:
        for candidate in self.strikes:
            board &= STRIKE[candidate]
        return board if self.places is None else board & PLACE[self.places]
