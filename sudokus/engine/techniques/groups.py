"""Some rules whose candidates all lie within as many other rules, which they therefore use up."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations

from i18n.messages import phrase
from sudokus.engine.grid import (
    BOXES,
    COLUMNS,
    ROWS,
    UNITS,
    UNITS_OF,
    about_unit,
    cell_names,
    listed,
)
from sudokus.engine.marks import SET_BITS, Marks, Step
from sudokus.engine.rules import unit_rule

#: By the sorts of the two units: 0 for a row, 1 for a column and 2 for a box.
_LOCKED = {
    (0, 2): phrase("In row %(number)s, every place for %(digit)s is in box %(other)s."),
    (1, 2): phrase("In column %(number)s, every place for %(digit)s is in box %(other)s."),
    (2, 0): phrase("In box %(number)s, every place for %(digit)s is in row %(other)s."),
    (2, 1): phrase("In box %(number)s, every place for %(digit)s is in column %(other)s."),
}
_NAKED = (
    phrase("In row %(number)s, %(cells)s can hold only %(digits)s, so they use them up."),
    phrase("In column %(number)s, %(cells)s can hold only %(digits)s, so they use them up."),
    phrase("In box %(number)s, %(cells)s can hold only %(digits)s, so they use them up."),
)
_HIDDEN = (
    phrase("In row %(number)s, %(digits)s fit only in %(cells)s, so they fill those cells."),
    phrase("In column %(number)s, %(digits)s fit only in %(cells)s, so they fill those cells."),
    phrase("In box %(number)s, %(digits)s fit only in %(cells)s, so they fill those cells."),
)
_ROW_FISH = phrase(
    "In rows %(lines)s, %(digit)s fits only in columns %(places)s, so it takes each of them."
)
_COLUMN_FISH = phrase(
    "In columns %(lines)s, %(digit)s fits only in rows %(places)s, so it takes each of them."
)


def _crossings(unit: int) -> dict[int, int]:
    """By a mask of two or three of a unit's cells, the other unit that holds them all."""
    return {
        sum(1 << bit for bit in bits): other
        for size in (2, 3)
        for bits in combinations(range(9), size)
        for other in UNITS_OF[UNITS[unit][bits[0]]]
        if other != unit and all(UNITS[unit][bit] in UNITS[other] for bit in bits)
    }


_CROSSINGS = {unit: _crossings(unit) for unit in (*BOXES, *ROWS, *COLUMNS)}


def locked_candidates(marks: Marks) -> Iterator[Step]:
    for unit, crossings in _CROSSINGS.items():
        for digit in range(9):
            rule = unit_rule(unit, digit)
            other = crossings.get(marks.masks[rule])
            if other is not None and (strikes := _spare(marks, [rule], [unit_rule(other, digit)])):
                wording = _LOCKED[unit // 9, other // 9]
                reason = wording.filled(number=unit % 9 + 1, digit=digit + 1, other=other % 9 + 1)
                yield Step(reason, [rule], strikes)


def naked_subsets(marks: Marks, size: int) -> Iterator[Step]:
    for unit, members in enumerate(UNITS):
        for cells, digits in _confined(marks, members, size):
            if strikes := _spare(marks, cells, [unit_rule(unit, digit) for digit in digits]):
                reason = about_unit(unit, _NAKED, cells=cell_names(cells), digits=_from_one(digits))
                yield Step(reason, cells, strikes)


def hidden_subsets(marks: Marks, size: int) -> Iterator[Step]:
    for unit, members in enumerate(UNITS):
        first = unit_rule(unit, 0)
        for rules, places in _confined(marks, range(first, first + 9), size):
            cells = [members[place] for place in places]
            if strikes := _spare(marks, rules, cells):
                digits = _from_one(rule - first for rule in rules)
                reason = about_unit(unit, _HIDDEN, digits=digits, cells=cell_names(cells))
                yield Step(reason, rules, strikes)


def fish(marks: Marks, size: int) -> Iterator[Step]:
    ways = ((ROWS, COLUMNS, _ROW_FISH), (COLUMNS, ROWS, _COLUMN_FISH))
    for digit in range(9):
        for lines, across, wording in ways:
            rules = [unit_rule(line, digit) for line in lines]
            for basis, places in _confined(marks, rules, size):
                cover = [unit_rule(across[place], digit) for place in places]
                if strikes := _spare(marks, basis, cover):
                    reason = wording.filled(
                        lines=_from_one(map(rules.index, basis)),
                        digit=digit + 1,
                        places=_from_one(places),
                    )
                    yield Step(reason, basis, strikes)


def _confined(
    marks: Marks, rules: Iterable[int], size: int
) -> Iterator[tuple[Sequence[int], Sequence[int]]]:
    """Groups of `size` rules whose masks have only `size` bits between them, with those bits."""
    masks = marks.masks
    narrow = [rule for rule in rules if 0 < masks[rule].bit_count() <= size]
    for group in combinations(narrow, size):
        union = 0
        for rule in group:
            union |= masks[rule]
        if union.bit_count() == size:
            yield group, SET_BITS[union]


def _spare(marks: Marks, basis: Iterable[int], cover: Iterable[int]) -> frozenset[int]:
    covered = frozenset(candidate for rule in cover for candidate in marks.left(rule))
    return covered.difference(*map(marks.left, basis))


def _from_one(numbers: Iterable[int]) -> str:
    return listed(number + 1 for number in numbers)
