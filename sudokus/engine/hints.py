"""The next digit that logic gives, with just the steps that lead to it."""

from collections.abc import Iterator
from dataclasses import dataclass

from sudokus.engine.board import board_of
from sudokus.engine.grid import CELLS, EMPTY, Grid, cell_name, cell_names, listed
from sudokus.engine.logic import TECHNIQUES, Technique, easiest_step
from sudokus.engine.marks import Marks, Step
from sudokus.engine.rules import MEMBERS, RULES


@dataclass(frozen=True)
class Explanation:
    technique: str
    text: str
    #: The cells to look at.
    cells: tuple[int, ...]


@dataclass(frozen=True)
class Hint:
    """Why `cell` should hold `digit`, which is EMPTY where a mistake must be cleared."""

    cell: int
    digit: str
    steps: tuple[Explanation, ...]


def find_hint(grid: Grid, solution: Grid) -> Hint:
    """A hint for an unfinished grid. Nothing sound follows from a mistake, so that comes first."""
    for cell in CELLS:
        if grid[cell] not in (EMPTY, solution[cell]):
            text = f"The {grid[cell]} in {cell_name(cell)} is wrong. Clear it before you go on."
            return Hint(cell, EMPTY, (Explanation("Mistake", text, (cell,)),))
    steps = _needed(list(_steps_to_a_digit(grid)))
    placed = steps[-1][1].places
    assert placed is not None
    return Hint(placed // 9, solution[placed // 9], tuple(_explain(*step) for step in steps))


def _steps_to_a_digit(grid: Grid) -> Iterator[tuple[Technique, Step]]:
    board = board_of(grid)
    while found := easiest_step(Marks(board), TECHNIQUES):
        yield found
        if found[1].places is not None:
            return
        board = found[1].applied_to(board)


def _needed(steps: list[tuple[Technique, Step]]) -> list[tuple[Technique, Step]]:
    """The last step, and those before it that struck a candidate on which it rests."""
    needed: list[tuple[Technique, Step]] = []
    resting_on: set[int] = set()
    for technique, step in reversed(steps):
        if not needed or step.strikes & resting_on:
            needed.append((technique, step))
            resting_on.update(*(MEMBERS[rule] for rule in step.basis))
    return needed[::-1]


def _explain(technique: Technique, step: Step) -> Explanation:
    basis = () if step.basis == RULES else step.basis
    cells = sorted({candidate // 9 for rule in basis for candidate in MEMBERS[rule]})
    text = f"{step.reason} Rule out {_struck(step)}." if step.strikes else step.reason
    return Explanation(technique.name, text, tuple(cells))


def _struck(step: Step) -> str:
    cells_by_digit: dict[int, list[int]] = {}
    for candidate in sorted(step.strikes):
        cells_by_digit.setdefault(candidate % 9 + 1, []).append(candidate // 9)
    digits_by_cells: dict[str, list[int]] = {}
    for digit, cells in sorted(cells_by_digit.items()):
        digits_by_cells.setdefault(cell_names(cells), []).append(digit)
    return "; ".join(f"{listed(digits)} in {cells}" for cells, digits in digits_by_cells.items())
