"""Drawings as PDF operators, which is many times faster than passing SVG through WeasyPrint."""

import math
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import chain, pairwise
from typing import TypeAlias

from printing.engine.ink import thickened
from printing.engine.page import Page
from printing.engine.stamps import Lettering, Passage, Stamp
from puzzles.engine.shapes import (
    Arc,
    Arcs,
    Boxes,
    Circle,
    Ink,
    Lines,
    Notation,
    Paths,
    Polygon,
    Shape,
    Text,
    written,
)

#: In points. Rounding the numbers must not take a line back under the limit.
_SPARE = 0.005
_GREYS = {ink: f"{ink / 255:.3g}" for ink in Ink}

Stamps: TypeAlias = Mapping[Passage | Lettering, Stamp]


def operators(page: Page, height: float, stamps: Stamps, thinnest_line: float = 0.35) -> bytes:
    """A page's content stream."""
    lines = [f"1 0 0 -1 0 {height:.3f} cm"]
    lines += [
        _stamped(stamps[Passage.of(column)], column.area.x, column.area.y, column.size)
        for column in page.columns
    ]
    for picture in page.pictures:
        scale, inset = picture.scale, picture.drawing.margin * picture.scale
        lines.append(f"q {_moved(picture.x + inset, picture.y + inset, scale)}")
        drawing = thickened(picture.drawing, (thinnest_line + _SPARE) / scale)
        lines += [painted(shape, stamps, _GREYS) for shape in drawing.shapes]
        lines.append("Q")
    return "\n".join(lines).encode("ascii")


def _moved(x: float, y: float, scale: float) -> str:
    return f"{scale:.5f} 0 0 {scale:.5f} {x:.3f} {y:.3f} cm"


def _stamped(stamp: Stamp, x: float, y: float, size: float) -> str:
    return f"q {_moved(x, y, size)} {stamp.paint} Q"


def painted(shape: Shape, stamps: Stamps, inks: Mapping[Ink, str]) -> str:
    """Each ink is a level of grey, or those of red, green and blue."""
    ink = inks[shape.ink]
    fill, stroke = (f"{ink} rg", f"{ink} RG") if " " in ink else (f"{ink} g", f"{ink} G")
    match shape:
        case Paths() | Arcs():
            ends = "1 J 1 j" if shape.rounded else "2 J 0 j"
            pen = f"{stroke} {shape.width:.5f} w {ends}"
            path = _polylines(shape.lines) if isinstance(shape, Paths) else _curves(shape)
            return f"{pen}\n{path}S" if path else ""
        case Boxes(rectangles):
            outlines = _filled_in("%s %s %s %s re\n" * len(rectangles), rectangles)
            return f"{fill}\n{outlines}f" if rectangles else ""
        case Polygon(points):
            return f"{fill} {_polylines([points])}f"
        case Circle(x, y, radius):
            # A line of no length with round ends is a disc.
            return f"{stroke} {2 * radius:.5f} w 1 J {_polylines([[(x, y), (x, y)]])}S"
        case Text(x, y, _, size):
            stamp = stamps[Lettering.of(shape)]
            x -= stamp.width * size / 2 if shape.anchor == "middle" else 0
            return f"{fill} {_stamped(stamp, x, y - stamp.baseline * size, size)}"


def _curves(arcs: Arcs) -> str:
    return "".join([_curve(arcs.x, arcs.y, arc) for arc in arcs.arcs])


@lru_cache(maxsize=16_384)
def _curve(across: float, down: float, arc: Arc) -> str:
    """PDF has no arcs. A Bézier curve for each 30 degrees strays by under a millionth.

    Round mazes of one size use the same short arcs again and again.
    """
    points = Arcs(across, down, (), 0).points(arc, 30)
    handle = 4 / 3 * math.tan(math.radians(arc[2] - arc[1]) / (len(points) - 1) / 4)
    numbers = list(points[0])
    for (x, y), (u, v) in pairwise(points):
        numbers += x - handle * (y - down), y + handle * (x - across)
        numbers += u + handle * (v - down), v - handle * (u - across), u, v
    pattern = "%.3f %.3f m" + " %.3f %.3f %.3f %.3f %.3f %.3f c" * (len(points) - 1) + "\n"
    return pattern % tuple(numbers)


def _polylines(lines: Lines) -> str:
    return written(lines, Notation("%s %s m\n", "%s %s l\n", _number))


def _filled_in(pattern: str, groups: Iterable[Iterable[float]]) -> str:
    return pattern % tuple(map(_number, chain.from_iterable(groups)))


@lru_cache(maxsize=8192)
def _number(value: float) -> str:
    """PDF has no exponents. A drawing uses the same few numbers again and again."""
    return f"{value:.3f}".rstrip("0").rstrip(".")
