"""The 81 cells, the 27 units that they form, and the names of both."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from i18n.messages import Message, phrase, sentences

#: 81 characters, row by row: a digit, or EMPTY.
Grid: TypeAlias = str

EMPTY = "."
DIGITS = "123456789"
CELLS = range(81)

#: Indexes into UNITS.
ROWS, COLUMNS, BOXES = range(9), range(9, 18), range(18, 27)
#: For each cell, its row, its column and its box.
UNITS_OF = tuple((cell // 9, 9 + cell % 9, 18 + cell // 27 * 3 + cell % 9 // 3) for cell in CELLS)
UNITS = tuple(tuple(cell for cell in CELLS if unit in UNITS_OF[cell]) for unit in range(27))
PEERS = tuple(
    frozenset(peer for unit in UNITS_OF[cell] for peer in UNITS[unit]) - {cell} for cell in CELLS
)


def unit_name(unit: int) -> str:
    """For programs, in any language. Sentences use `about_unit`."""
    return f"{('row', 'column', 'box')[unit // 9]} {unit % 9 + 1}"


def about_unit(unit: int, wordings: Sequence[Message], **values: object) -> Message:
    """The wording for a row, a column or a box, in that order, with the unit's `number`."""
    return wordings[unit // 9].filled(number=unit % 9 + 1, **values)


def cell_name(cell: int) -> str:
    return f"r{cell // 9 + 1}c{cell % 9 + 1}"


def position(cell: int) -> list[int]:
    """A cell as `[x, y]`, from 0."""
    return [cell % 9, cell // 9]


def listed(items: Iterable[object], joint: str = "and") -> str:
    """Items in a sentence: "1, 2 and 3"."""
    *others, last = items
    if not others:
        return last if isinstance(last, str) else str(last)
    if joint == "or":
        return phrase("%(others)s or %(last)s", others=others, last=last)
    return phrase("%(others)s and %(last)s", others=others, last=last)


def cell_names(cells: Iterable[int]) -> str:
    return listed(map(cell_name, cells))


_REPEATS = (
    phrase("Row %(number)s has more than one %(digit)s: %(cells)s."),
    phrase("Column %(number)s has more than one %(digit)s: %(cells)s."),
    phrase("Box %(number)s has more than one %(digit)s: %(cells)s."),
)
_SUMS = (
    phrase("Row %(number)s sums to %(total)s."),
    phrase("Column %(number)s sums to %(total)s."),
    phrase("Box %(number)s sums to %(total)s."),
)


@dataclass(frozen=True)
class Clash:
    """A digit that appears more than once in a unit."""

    unit: int
    digit: str
    cells: tuple[int, ...]

    @property
    def sentence(self) -> Message:
        return about_unit(self.unit, _REPEATS, digit=self.digit, cells=cell_names(self.cells))

    def __str__(self) -> str:
        return f"{self.sentence}"


def find_clashes(grid: Grid) -> list[Clash]:
    """Every clash, once, though its cells may share both a line and a box."""
    clashes: dict[tuple[int, ...], Clash] = {}
    for unit, members in enumerate(UNITS):
        for digit in DIGITS:
            cells = tuple(cell for cell in members if grid[cell] == digit)
            if len(cells) > 1:
                clashes.setdefault(cells, Clash(unit, digit, cells))
    return list(clashes.values())


def without(grid: Grid, cells: Iterable[int]) -> Grid:
    emptied = set(cells)
    return "".join(EMPTY if cell in emptied else grid[cell] for cell in CELLS)


@dataclass(frozen=True)
class UnitCheck:
    """Nine fives sum to 45 too, so only `distinct` says whether the unit is right."""

    name: str
    total: int
    distinct: bool
    unit: int = 0

    @property
    def sentence(self) -> Message:
        verdict = (
            phrase("Its digits are all different.")
            if self.distinct
            else phrase("A digit is repeated.")
        )
        return sentences([about_unit(self.unit, _SUMS, total=self.total), verdict])


def check_units(grid: Grid) -> list[UnitCheck]:
    units = ([int(grid[cell]) for cell in unit if grid[cell] != EMPTY] for unit in UNITS)
    return [
        UnitCheck(unit_name(unit), sum(digits), len(set(digits)) == 9, unit)
        for unit, digits in enumerate(units)
    ]
