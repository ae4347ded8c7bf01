"""Small patterns which show that one of two or three cells holds a digit."""

from collections.abc import Iterator, Sequence
from itertools import combinations, product

from i18n.messages import phrase, sentences
from sudokus.engine.grid import CELLS, PEERS, about_unit, cell_name, cell_names, listed
from sudokus.engine.marks import SET_BITS, Marks, Step
from sudokus.engine.rules import RIVALS, candidate_of, unit_rule

_TWO_PLACES = (
    phrase("There are just two places for %(digit)s in row %(number)s."),
    phrase("There are just two places for %(digit)s in column %(number)s."),
    phrase("There are just two places for %(digit)s in box %(number)s."),
)


def turbot_fish(marks: Marks) -> Iterator[Step]:
    """Two units with two places each for a digit, such as a skyscraper or a two-string kite."""
    for digit in range(9):
        rules = [unit_rule(unit, digit) for unit in range(27)]
        links = {rule: marks.left(rule) for rule in marks.having(2, rules)}
        for basis in combinations(links, 2):
            one, other = (links[rule] for rule in basis)
            for (near, far), (facing, end) in product((one, one[::-1]), (other, other[::-1])):
                if facing in RIVALS[near] and (strikes := _rivals_of_all(marks, [far, end])):
                    units = (rules.index(rule) for rule in basis)
                    two = (about_unit(unit, _TWO_PLACES, digit=digit + 1) for unit in units)
                    rivals, ends = cell_names([near // 9, facing // 9]), [far // 9, end // 9]
                    so = phrase(
                        "%(rivals)s cannot both hold it, so %(ends)s does.",
                        rivals=rivals,
                        ends=_one_of(ends),
                    )
                    yield Step(sentences([*two, so]), basis, strikes)


def wings(marks: Marks, pivot_size: int) -> Iterator[Step]:
    """XY-wings, whose pivot has two digits, or XYZ-wings, whose pivot has three."""
    masks = marks.masks
    pairs = marks.having(2, CELLS)
    for pivot in marks.having(pivot_size, CELLS):
        for one, other in combinations([cell for cell in pairs if cell in PEERS[pivot]], 2):
            shared = masks[one] & masks[other]
            if shared.bit_count() != 1 or masks[one] | masks[other] != masks[pivot] | shared:
                continue
            [digit] = SET_BITS[shared]
            cells = [cell for cell in (pivot, one, other) if masks[cell] & shared]
            if strikes := _rivals_of_all(marks, [candidate_of(cell, digit) for cell in cells]):
                holds = (_holds(marks, cell) for cell in (pivot, one, other))
                so = phrase(
                    "Whatever %(pivot)s is, %(cells)s is %(digit)s.",
                    pivot=cell_name(pivot),
                    cells=_one_of(cells),
                    digit=digit + 1,
                )
                yield Step(sentences([*holds, so]), (pivot, one, other), strikes)


def unique_rectangles(marks: Marks) -> Iterator[Step]:
    """Four corners in two boxes cannot hold just two digits, since those could be swapped."""
    masks = marks.masks
    for corners in _rectangles(marks):
        pair = masks[corners[0]]
        if masks[corners[3]] & pair == pair:
            digits = SET_BITS[pair]
            reason = phrase(
                "%(cells)s can hold only %(digits)s. If %(cell)s held one of those too, the "
                "four could be swapped and the puzzle would have two solutions.",
                cells=cell_names(sorted(corners[:3])),
                digits=listed(digit + 1 for digit in digits),
                cell=cell_name(corners[3]),
            )
            yield Step(reason, corners[:3], frozenset(candidate_of(corners[3], d) for d in digits))


def _rectangles(marks: Marks) -> Iterator[tuple[int, int, int, int]]:
    """Corners in two boxes, the first three of which have the same two digits."""
    pairs = marks.having(2, CELLS)
    for corner in pairs:
        alike = [c for c in pairs if c != corner and marks.masks[c] == marks.masks[corner]]
        for beside, below in product(alike, alike):
            if beside // 9 == corner // 9 and below % 9 == corner % 9:
                same_stack, same_band = beside // 3 == corner // 3, below // 27 == corner // 27
                if same_stack != same_band:
                    yield corner, beside, below, below + beside - corner


def _rivals_of_all(marks: Marks, candidates: Sequence[int]) -> frozenset[int]:
    return marks.live.intersection(*(RIVALS[candidate] for candidate in candidates))


def _holds(marks: Marks, cell: int) -> str:
    digits = (digit + 1 for digit in SET_BITS[marks.masks[cell]])
    return phrase("%(cell)s is %(digits)s.", cell=cell_name(cell), digits=listed(digits, "or"))


def _one_of(cells: Sequence[int]) -> str:
    return listed(map(cell_name, cells), "or")
