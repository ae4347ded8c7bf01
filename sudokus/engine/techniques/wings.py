"""Small patterns which show that one of two or three cells holds a digit."""

from collections.abc import Iterator, Sequence
from itertools import combinations, product

from sudokus.engine.grid import CELLS, PEERS, cell_name, cell_names, listed, unit_name
from sudokus.engine.marks import SET_BITS, Marks, Step
from sudokus.engine.rules import RIVALS, candidate_of, unit_rule


def turbot_fish(marks: Marks) -> Iterator[Step]:
    """Two units with two places each for a digit, such as a skyscraper or a two-string kite."""
    for digit in range(9):
        rules = [unit_rule(unit, digit) for unit in range(27)]
        links = {rule: marks.left(rule) for rule in marks.having(2, rules)}
        for basis in combinations(links, 2):
            one, other = (links[rule] for rule in basis)
            for (near, far), (facing, end) in product((one, one[::-1]), (other, other[::-1])):
                if facing in RIVALS[near] and (strikes := _rivals_of_all(marks, [far, end])):
                    units = listed(unit_name(rules.index(rule)) for rule in basis)
                    reason = (
                        f"There are just two places for {digit + 1} in each of {units}. "
                        f"{cell_names([near // 9, facing // 9])} cannot both hold it, so "
                        f"{_one_of([far // 9, end // 9])} does."
                    )
                    yield Step(reason, basis, strikes)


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
                holds = listed(_holds(marks, cell) for cell in (pivot, one, other))
                reason = (
                    f"{holds}. Whatever {cell_name(pivot)} is, {_one_of(cells)} is {digit + 1}."
                )
                yield Step(reason, (pivot, one, other), strikes)


def unique_rectangles(marks: Marks) -> Iterator[Step]:
    """Four corners in two boxes cannot hold just two digits, since those could be swapped."""
    masks = marks.masks
    for corners in _rectangles(marks):
        pair = masks[corners[0]]
        if masks[corners[3]] & pair == pair:
            digits = SET_BITS[pair]
            reason = (
                f"{cell_names(sorted(corners[:3]))} can hold only "
                f"{listed(digit + 1 for digit in digits)}. If {cell_name(corners[3])} held one of "
                "those too, the four could be swapped and the puzzle would have two solutions."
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
    return f"{cell_name(cell)} is {listed(digits, 'or')}"


def _one_of(cells: Sequence[int]) -> str:
    return listed(map(cell_name, cells), "or")
