"""Keeping a drawing's type and lines at a printer's minimums. The renderers thicken the lines."""

from dataclasses import replace
from enum import StrEnum

from printing.engine.design import Design
from printing.engine.ink import thinnest_line
from printing.engine.page import Picture
from puzzles.engine.shapes import Drawing, Shape, Text

#: A cell's least width, in the printer's thinnest lines: to be easy to follow, and to show at all.
_CLEAR_CELL, _LEAST_CELL = 6, 4
#: A puzzle's minor text, such as a crossword's numbers, may be set this much larger.
_MOST_GROWTH = 1.45
#: A digit's height, in ems.
_DIGIT = 0.75


class Change(StrEnum):
    LINES_THICKENED = "lines_thickened"
    NUMBERS_ENLARGED = "numbers_enlarged"
    NUMBERS_LEFT_OUT = "numbers_left_out"


def least_cell(drawing: Drawing, design: Design, *, keys: bool, alone: bool = False) -> float:
    """In points, or 0 without a printer. A drawing that is `alone` on its page can get no more."""
    if design.rules is None:
        return 0
    sizes = {
        max(shape.most_size, shape.size * (_MOST_GROWTH if shape.minor else 1))
        for shape in drawing.shapes
        if isinstance(shape, Text) and not (keys and shape.minor)
    }
    for_lines = design.thinnest_line * (_LEAST_CELL if alone else _CLEAR_CELL)
    return max([for_lines, *(design.smallest_type / size for size in sizes)])


def changes_to(drawing: Drawing, cell: float, design: Design, *, keys: bool) -> set[Change]:
    if design.rules is None:
        return set()
    changes = set()
    if thinnest_line(drawing) * cell < design.thinnest_line:
        changes.add(Change.LINES_THICKENED)
    if any(_is_too_small(shape, design.smallest_type / cell) for shape in drawing.shapes):
        changes.add(Change.NUMBERS_LEFT_OUT if keys else Change.NUMBERS_ENLARGED)
    return changes


def legible(picture: Picture, design: Design, *, keys: bool) -> Picture:
    """Text that would be too small is enlarged, but a key does without its minor text."""
    if design.rules is None:
        return picture
    least, shapes = design.smallest_type / picture.scale, list[Shape]()
    for shape in picture.drawing.shapes:
        if not isinstance(shape, Text) or shape.size >= least:
            shapes.append(shape)
        elif not shape.minor:
            shapes.append(replace(shape, size=least))
        elif not keys:
            # Downwards, since it stands in its cell's top corner.
            shapes.append(replace(shape, size=least, y=shape.y + (least - shape.size) * _DIGIT))
    return replace(picture, drawing=replace(picture.drawing, shapes=shapes))


def _is_too_small(shape: Shape, least: float) -> bool:
    return isinstance(shape, Text) and shape.minor and shape.size < least
