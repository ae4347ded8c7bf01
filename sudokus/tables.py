"""Grids arranged for templates."""

from collections.abc import Iterable
from dataclasses import dataclass

from sudokus.engine.grid import EMPTY, ROWS, UNITS, Clash, Grid, cell_name


@dataclass(frozen=True)
class Cell:
    index: int
    name: str
    #: Blank where the cell is empty.
    digit: str
    given: bool
    clashes: bool


def rows_of(shown: Grid, givens: Grid, clashes: Iterable[Clash] = ()) -> list[list[Cell]]:
    clashing = {cell for clash in clashes for cell in clash.cells}

    def cell(index: int) -> Cell:
        digit = shown[index].replace(EMPTY, "")
        return Cell(index, cell_name(index), digit, givens[index] != EMPTY, index in clashing)

    return [[cell(index) for index in UNITS[row]] for row in ROWS]
