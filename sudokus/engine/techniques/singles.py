"""A rule with one candidate left."""

from collections.abc import Iterator

from sudokus.engine.grid import BOXES, CELLS, COLUMNS, ROWS, cell_name, unit_name
from sudokus.engine.marks import Marks, Step
from sudokus.engine.rules import unit_rule


def hidden_singles(marks: Marks) -> Iterator[Step]:
    # Boxes come first, because that is where people look first.
    for unit in (*BOXES, *ROWS, *COLUMNS):
        for rule in marks.having(1, (unit_rule(unit, digit) for digit in range(9))):
            [candidate] = marks.left(rule)
            cell, digit = divmod(candidate, 9)
            reason = f"In {unit_name(unit)}, {cell_name(cell)} is the only place for {digit + 1}."
            yield Step(reason, [rule], places=candidate)


def naked_singles(marks: Marks) -> Iterator[Step]:
    for cell in marks.having(1, CELLS):
        [candidate] = marks.left(cell)
        reason = f"Every digit but {candidate % 9 + 1} is ruled out of {cell_name(cell)}."
        yield Step(reason, [cell], places=candidate)
