"""Removing digits from a full grid, so that it stays the only solution."""

from collections.abc import Callable
from itertools import accumulate
from operator import and_
from typing import TypeAlias

from puzzles.engine.stream import Stream
from sudokus.engine.board import BLANK, PLACE, STRIKE
from sudokus.engine.grid import CELLS, Grid
from sudokus.engine.rules import candidate_of
from sudokus.engine.search import is_solvable

#: Cells that a symmetry empties together.
Orbit: TypeAlias = tuple[int, ...]

#: Each symmetry as the image of a cell.
SYMMETRIES: dict[str, Callable[[int], int]] = {
    "none": lambda cell: cell,
    "rotational": lambda cell: 80 - cell,
    "mirror": lambda cell: cell + 8 - cell % 9 * 2,
    "diagonal": lambda cell: cell % 9 * 9 + cell // 9,
}


def cells_in_share(percent: int) -> int:
    """That share of the 81 cells, to the nearest; 50% is 41."""
    return (81 * percent + 50) // 100


def dig(solution: Grid, symmetry: str, most: int, stream: Stream) -> list[Orbit]:
    """Try each orbit once, in a random order. Returns those removed: at most `most` cells."""
    orbits = _shuffled_orbits(symmetry, stream)
    true = [candidate_of(cell, int(digit) - 1) for cell, digit in enumerate(solution)]
    placings = [PLACE[true[orbit[0]]] & PLACE[true[orbit[-1]]] for orbit in orbits]
    # For each orbit, the board of all that come after it, so that no board is built twice.
    later = list(accumulate(reversed(placings), and_, initial=BLANK))[-2::-1]
    removed, kept = [], BLANK
    for orbit, placing, rest in zip(orbits, placings, later, strict=True):
        # A second solution would have to differ in one of the cells just emptied.
        others = (kept & rest & STRIKE[true[cell]] for cell in orbit)
        if len(orbit) <= most and not any(map(is_solvable, others)):
            removed.append(orbit)
            most -= len(orbit)
        else:
            kept &= placing
    return removed


def _shuffled_orbits(symmetry: str, stream: Stream) -> list[Orbit]:
    image = SYMMETRIES[symmetry]
    orbits = [tuple(sorted({cell, image(cell)})) for cell in CELLS if cell <= image(cell)]
    stream.shuffle(orbits)
    return orbits
