"""A grid as shapes. On a key, the givens are bold and shaded, so that no colour is needed."""

from puzzles.engine.shapes import Boxes, Drawing, Ink, Paths, Point, Shape, Text
from sudokus.engine.grid import CELLS, EMPTY, Grid

_DIGIT_SIZE = 0.64
#: Digits are about 0.72 em tall, so this baseline centres them in their cells.
_BASELINE = 0.5 + 0.36 * _DIGIT_SIZE


def draw_grid(givens: Grid, solution: Grid | None = None) -> Drawing:
    shown = solution or givens
    shaded = [(cell % 9, cell // 9, 1, 1) for cell in CELLS if givens[cell] != EMPTY]
    shapes: list[Shape] = [Boxes(shaded, Ink.PALE)] if solution else []
    shapes.append(Paths(_lines([1, 2, 4, 5, 7, 8]), 0.02, Ink.GREY))
    shapes.append(Paths(_lines([0, 3, 6, 9]), 0.07))
    shapes += (
        _digit(cell, shown[cell], bold=bool(solution) and givens[cell] != EMPTY)
        for cell in CELLS
        if shown[cell] != EMPTY
    )
    return Drawing(9, 9, shapes)


def _lines(offsets: list[int]) -> list[list[Point]]:
    across: list[list[Point]] = [[(0, at), (9, at)] for at in offsets]
    return across + [[(at, 0), (at, 9)] for at in offsets]


def _digit(cell: int, digit: str, *, bold: bool) -> Text:
    return Text(cell % 9 + 0.5, cell // 9 + _BASELINE, digit, _DIGIT_SIZE, bold=bold)
