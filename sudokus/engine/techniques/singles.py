"""A rule with one candidate left."""

from collections.abc import Iterator

from i18n.messages import phrase
from sudokus.engine.grid import BOXES, CELLS, COLUMNS, ROWS, about_unit, cell_name
from sudokus.engine.marks import Marks, Step
from sudokus.engine.rules import unit_rule

_ONLY_PLACE = (
    phrase("In row %(number)s, %(cell)s is the only place for %(digit)s."),
    phrase("In column %(number)s, %(cell)s is the only place for %(digit)s."),
    phrase("In box %(number)s, %(cell)s is the only place for %(digit)s."),
)


def hidden_singles(marks: Marks) -> Iterator[Step]:
    # Boxes come first, because that is where people look first.
    for unit in (*BOXES, *ROWS, *COLUMNS):
        for rule in marks.having(1, (unit_rule(unit, digit) for digit in range(9))):
            [candidate] = marks.left(rule)
            cell, digit = divmod(candidate, 9)
            reason = about_unit(unit, _ONLY_PLACE, cell=cell_name(cell), digit=digit + 1)
            yield Step(reason, [rule], places=candidate)


def naked_singles(marks: Marks) -> Iterator[Step]:
    for cell in marks.having(1, CELLS):
        [candidate] = marks.left(cell)
        reason = phrase(
            "Every digit but %(digit)s is ruled out of %(cell)s.",
            digit=candidate % 9 + 1,
            cell=cell_name(cell),
        )
        yield Step(reason, [cell], places=candidate)
