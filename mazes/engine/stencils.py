"""Filled figures on a sheet of 100 by 100, turned into rows of dots with integers only."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import isqrt

#: Dots to a unit of the sheet, so that the largest maze has a dot for each cell.
_DENSITY = 2
_SIDE = 100 * _DENSITY

#: A row, and the first and last dot that are covered in it.
Span = tuple[int, int, int]


@dataclass(frozen=True)
class Oval:
    """A circle, unless it has a second radius for its height."""

    x: int
    y: int
    across: int
    down: int = 0

    def spans(self) -> Iterator[Span]:
        radii = self.across * _DENSITY, (self.down or self.across) * _DENSITY
        return _oval(self.x * _DENSITY, self.y * _DENSITY, *radii)


class Area:
    """The inside of a polygon, given as x and y of each corner in turn."""

    def __init__(self, *places: int) -> None:
        self.places = places

    def spans(self) -> Iterator[Span]:
        corners = _points(self.places)
        sides = [*pairwise([*corners, corners[0]])]
        for row in range(_SIDE):
            crossings = sorted(
                x + (2 * (row - y) + 1) * (next_x - x) // (2 * (next_y - y))
                for (x, y), (next_x, next_y) in sides
                if (y <= row) != (next_y <= row)
            )
            for first, end in zip(crossings[::2], crossings[1::2], strict=True):
                yield row, first, end - 1


class Stroke:
    """A line with round ends, through the x and y of each point in turn."""

    def __init__(self, width: int, *places: int) -> None:
        self.radius, self.places = width * _DENSITY // 2, places

    def spans(self) -> Iterator[Span]:
        for (x, y), (next_x, next_y) in pairwise(_points(self.places)):
            steps = max(abs(next_x - x), abs(next_y - y))
            for step in range(steps + 1):
                centre = x + (next_x - x) * step // steps, y + (next_y - y) * step // steps
                yield from _oval(*centre, self.radius, self.radius)


Figure = Oval | Area | Stroke


class Cut:
    """Figures that are taken out of what has been drawn so far."""

    def __init__(self, *figures: Figure) -> None:
        self.figures = figures


def box(left: int, top: int, right: int, bottom: int) -> Area:
    return Area(left, top, right, top, right, bottom, left, bottom)


def rows_of(layers: Sequence[Figure | Cut], *, mirrored: bool = False) -> list[str]:
    """Rows of `#` and `.`. If `mirrored`, the right half copies the left."""
    dots = [bytearray(b"." * _SIDE) for _ in range(_SIDE)]
    for layer in layers:
        figures, ink = (layer.figures, b".") if isinstance(layer, Cut) else ((layer,), b"#")
        for row, first, last in (span for figure in figures for span in figure.spans()):
            start, end = max(first, 0), min(last + 1, _SIDE)
            if 0 <= row < _SIDE and start < end:
                dots[row][start:end] = ink * (end - start)
    rows = [row.decode() for row in dots]
    if mirrored:
        rows = [row[: _SIDE // 2] + row[: _SIDE // 2][::-1] for row in rows]
    return rows


def _points(places: Sequence[int]) -> list[tuple[int, int]]:
    return [(x * _DENSITY, y * _DENSITY) for x, y in zip(places[::2], places[1::2], strict=True)]


def _oval(x: int, y: int, across: int, down: int) -> Iterator[Span]:
    for row in range(y - down, y + down):
        # Doubled, to measure to the middle of the row.
        height = 2 * (row - y) + 1
        half = (isqrt(across**2 * (4 * down**2 - height**2)) + down) // (2 * down)
        yield row, x - half, x + half - 1
