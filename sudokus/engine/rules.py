"""Sudoku as exact cover: 729 candidates, and 324 rules that each want exactly one of nine.

A candidate is a digit in a cell. The first 81 rules say "this cell holds a digit"; the others say
"this unit holds this digit". Digits count from 0 here.
"""

from i18n.messages import phrase_in_context
from sudokus.engine.grid import CELLS, UNITS, UNITS_OF, cell_name

CANDIDATES = range(729)
RULES = range(324)


def candidate_of(cell: int, digit: int) -> int:
    return cell * 9 + digit


def unit_rule(unit: int, digit: int) -> int:
    return 81 + unit * 9 + digit


def candidate_name(candidate: int) -> str:
    cell, digit = divmod(candidate, 9)
    return phrase_in_context(
        "a digit in a cell", "%(digit)s in %(cell)s", digit=digit + 1, cell=cell_name(cell)
    )


MEMBERS = (
    *(tuple(candidate_of(cell, digit) for digit in range(9)) for cell in CELLS),
    *(tuple(candidate_of(cell, digit) for cell in unit) for unit in UNITS for digit in range(9)),
)
RULES_OF = tuple(
    (cell, *(unit_rule(unit, digit) for unit in UNITS_OF[cell]))
    for cell in CELLS
    for digit in range(9)
)
#: For each candidate, those that cannot be true with it.
RIVALS = tuple(
    frozenset(other for rule in RULES_OF[candidate] for other in MEMBERS[rule]) - {candidate}
    for candidate in CANDIDATES
)
