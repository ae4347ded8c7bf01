"""Some rules whose candidates all lie within as many other rules, which they therefore use up."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations

from sudokus.engine.grid import (
    BOXES,
    COLUMNS,
    ROWS,
    UNITS,
    UNITS_OF,
    cell_names,
    listed,
    unit_name,
)
from sudokus.engine.marks import SET_BITS, Marks, Step
from sudokus.engine.rules import unit_rule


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
                reason = f"In {unit_name(unit)}, every place for {digit + 1} is in "
                yield Step(f"{reason}{unit_name(other)}.", [rule], strikes)


def naked_subsets(marks: Marks, size: int) -> Iterator[Step]:
    for unit, members in enumerate(UNITS):
        for cells, digits in _confined(marks, members, size):
            if strikes := _spare(marks, cells, [unit_rule(unit, digit) for digit in digits]):
                reason = f"In {unit_name(unit)}, {cell_names(cells)} can hold only "
                yield Step(f"{reason}{_from_one(digits)}, so they use them up.", cells, strikes)


def hidden_subsets(marks: Marks, size: int) -> Iterator[Step]:
    for unit, members in enumerate(UNITS):
        first = unit_rule(unit, 0)
        for rules, places in _confined(marks, range(first, first + 9), size):
            cells = [members[place] for place in places]
            if strikes := _spare(marks, rules, cells):
                digits = _from_one(rule - first for rule in rules)
                reason = f"In {unit_name(unit)}, {digits} fit only in {cell_names(cells)}"
                yield Step(f"{reason}, so they fill those cells.", rules, strikes)


def fish(marks: Marks, size: int) -> Iterator[Step]:
    ways = ((ROWS, COLUMNS, "rows", "columns"), (COLUMNS, ROWS, "columns", "rows"))
    for digit in range(9):
        for lines, across, lines_word, across_word in ways:
            rules = [unit_rule(line, digit) for line in lines]
            for basis, places in _confined(marks, rules, size):
                cover = [unit_rule(across[place], digit) for place in places]
                if strikes := _spare(marks, basis, cover):
                    reason = (
                        f"In {lines_word} {_from_one(map(rules.index, basis))}, {digit + 1} fits "
                        f"only in {across_word} {_from_one(places)}, so it takes each of them."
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
