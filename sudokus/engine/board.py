"""A part-solved grid as one integer, so that all 324 rules are examined by a few subtractions.

Each rule has a field of ten bits: one for each member that is still possible, and above them a
flag that stays set until the rule is met. Subtracting 1 from every open field borrows the flag of
exactly those that are empty, and `field & (field - 1)` drops one member from each.
"""

from typing import TypeAlias

from sudokus.engine.grid import CELLS, EMPTY, Grid
from sudokus.engine.rules import CANDIDATES, MEMBERS, RIVALS, RULES, RULES_OF, candidate_of

Board: TypeAlias = int

_WIDTH = 10
_FLAG = 1 << 9
_FLAGS = sum(_FLAG << rule * _WIDTH for rule in RULES)

BLANK: Board = (1 << len(RULES) * _WIDTH) - 1
#: A board on which some rule can no longer be met.
BROKEN: Board = 0

_BITS = [
    sum(1 << rule * _WIDTH + MEMBERS[rule].index(candidate) for rule in RULES_OF[candidate])
    for candidate in CANDIDATES
]
#: `board & STRIKE[candidate]` rules the candidate out.
STRIKE = [BLANK ^ bits for bits in _BITS]
#: `board & PLACE[candidate]` strikes its rivals and meets its rules. It must still be possible.
PLACE = [
    BLANK
    ^ sum(_BITS[rival] for rival in RIVALS[candidate])
    ^ sum(_FLAG << rule * _WIDTH for rule in RULES_OF[candidate])
    for candidate in CANDIDATES
]
_DISMISS = [place & strike for place, strike in zip(PLACE, STRIKE, strict=True)]
#: The candidate of an integer's top bit, by its `bit_length`.
_CANDIDATE_AT = {
    rule * _WIDTH + index + 1: candidate
    for rule in RULES
    for index, candidate in enumerate(MEMBERS[rule])
}


def board_of(grid: Grid) -> Board:
    """The board of a grid, or BROKEN if its digits clash."""
    board = BLANK
    for cell, digit in enumerate(grid):
        if digit != EMPTY:
            candidate = candidate_of(cell, int(digit) - 1)
            if not board & _BITS[candidate]:
                return BROKEN
            board &= PLACE[candidate]
    return board


def grid_of(board: Board) -> Grid:
    fields = (board >> cell * _WIDTH & 1023 for cell in CELLS)
    return "".join(EMPTY if field & _FLAG else str(field.bit_length()) for field in fields)


def is_open(board: Board) -> bool:
    return bool(board & _FLAGS)


def choices(board: Board, rule: int) -> int:
    """A bit for each of the rule's members that is still possible; none once it is met."""
    field = board >> rule * _WIDTH & 1023
    return field ^ _FLAG if field & _FLAG else 0


def place_singles(board: Board) -> Board:
    """Meet every rule that has one member left, until none has; or BROKEN."""
    while flags := board & _FLAGS:
        ones = flags >> 9
        less = board - ones
        if less & _FLAGS != flags:
            return BROKEN
        lone = flags ^ (((board & less) - ones) & _FLAGS)
        if not lone:
            break
        singles = board & (lone - (lone >> 9))
        while singles:
            candidate = _CANDIDATE_AT[singles.bit_length()]
            board &= PLACE[candidate]
            singles &= _DISMISS[candidate]
    return board


def best_guess(board: Board) -> int:
    """A member of the open rule with the fewest. The board must be open and not broken."""
    flags = board & _FLAGS
    ones = flags >> 9
    rest, emptied = board, 0
    while not emptied:
        rest &= rest - ones
        emptied = flags ^ ((rest - ones) & _FLAGS)
    return _CANDIDATE_AT[(board & (emptied - (emptied >> 9))).bit_length()]
