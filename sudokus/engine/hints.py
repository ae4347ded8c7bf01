"""The next digit that logic gives, with just the steps that lead to it."""

from collections.abc import Iterator
from dataclasses import dataclass

from i18n.messages import phrase, sentences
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


@dataclass(frozen=True)
class _Deduction:
    technique: Technique
    step: Step
    marks: Marks

    def explained(self) -> Explanation:
        step = self.step
        text = sentences([step.reason, *_struck(step)])
        cells = sorted({candidate // 9 for candidate in self._in_view()})
        return Explanation(self.technique.name, text, tuple(cells))

    def _in_view(self) -> list[int]:
        """All of a single's unit; otherwise the candidates that the step speaks of."""
        step = self.step
        if step.places is not None:
            return list(MEMBERS[step.basis[0]])
        basis = () if step.basis == RULES else step.basis
        return [
            *step.strikes,
            *(candidate for rule in basis for candidate in self.marks.left(rule)),
        ]


def find_hint(grid: Grid, solution: Grid) -> Hint:
    """A hint for an unfinished grid. Nothing sound follows from a mistake, so that comes first."""
    for cell in CELLS:
        if grid[cell] not in (EMPTY, solution[cell]):
            text = phrase(
                "The %(digit)s in %(cell)s is wrong. Clear it before you go on.",
                digit=grid[cell],
                cell=cell_name(cell),
            )
            return Hint(cell, EMPTY, (Explanation(phrase("Mistake"), text, (cell,)),))
    deductions = _needed(list(_deductions_to_a_digit(grid)))
    placed = deductions[-1].step.places
    assert placed is not None, "search, the last resort, always leaves a single"
    return Hint(placed // 9, solution[placed // 9], tuple(each.explained() for each in deductions))


def _deductions_to_a_digit(grid: Grid) -> Iterator[_Deduction]:
    marks = Marks(board_of(grid))
    while found := easiest_step(marks, TECHNIQUES):
        technique, step = found
        yield _Deduction(technique, step, marks)
        if step.places is not None:
            return
        marks = Marks(step.applied_to(marks.board))


def _needed(deductions: list[_Deduction]) -> list[_Deduction]:
    """The last, and those before it that struck a candidate on which it rests."""
    needed: list[_Deduction] = []
    resting_on: set[int] = set()
    for deduction in reversed(deductions):
        if not needed or deduction.step.strikes & resting_on:
            needed.append(deduction)
            resting_on.update(*(MEMBERS[rule] for rule in deduction.step.basis))
    return needed[::-1]


def _struck(step: Step) -> list[str]:
    cells_by_digit: dict[int, list[int]] = {}
    for candidate in sorted(step.strikes):
        cells_by_digit.setdefault(candidate % 9 + 1, []).append(candidate // 9)
    digits_by_cells: dict[str, list[int]] = {}
    for digit, cells in sorted(cells_by_digit.items()):
        digits_by_cells.setdefault(cell_names(cells), []).append(digit)
    return [
        phrase("Rule out %(digits)s in %(cells)s.", digits=listed(digits), cells=cells)
        for cells, digits in digits_by_cells.items()
    ]
