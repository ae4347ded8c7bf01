"""A drawing as SVG. It uses no `style`, so it can sit in a page under a strict CSP."""

import math
import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from html import escape

from puzzles.engine.shapes import (
    Arcs,
    Boxes,
    Circle,
    Drawing,
    Ink,
    Notation,
    Paths,
    Point,
    Polygon,
    Shape,
    Text,
    written,
)

#: Only the size at which a viewer first shows the picture.
PIXELS_PER_UNIT = 24

#: An arc's ends do not fix its centre well when they are nearly half a turn apart.
_MOST_RADIANS = 2
_GREYS = {ink: "#" + f"{ink.value:02x}" * 3 for ink in Ink}
_NOT_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def to_svg(drawing: Drawing, *, title: str = "") -> str:
    """A whole SVG document on white. Without a title, screen readers skip it."""
    corner = _number(-drawing.margin)
    width, height = drawing.width + 2 * drawing.margin, drawing.height + 2 * drawing.margin
    across, down = _number(width), _number(height)
    role = 'role="img"' if title else 'aria-hidden="true"'
    return "".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{corner} {corner} {across} {down}" ',
            f'width="{round(width * PIXELS_PER_UNIT)}" height="{round(height * PIXELS_PER_UNIT)}" ',
            f"{role}>",
            f"<title>{_escaped(title)}</title>" if title else "",
            f'<rect x="{corner}" y="{corner}" width="{across}" height="{down}" fill="#ffffff"/>',
            elements(drawing.shapes, _GREYS),
            "</svg>",
        ]
    )


def elements(shapes: Iterable[Shape], colours: Mapping[Ink, str]) -> str:
    return "".join(_element(shape, colours[shape.ink]) for shape in shapes)


def _element(shape: Shape, colour: str) -> str:
    match shape:
        case Paths() | Arcs():
            return _paths(shape, colour)
        case Boxes(rectangles):
            outlines = "".join(_box(*rectangle) for rectangle in rectangles)
            return f'<path d="{outlines}" fill="{colour}"/>'
        case Polygon(points):
            return f'<polygon points="{_points(points)}" fill="{colour}"/>'
        case Circle(x, y, radius):
            centre = f'cx="{_number(x)}" cy="{_number(y)}"'
            return f'<circle {centre} r="{_number(radius)}" fill="{colour}"/>'
        case Text():
            return _text(shape, colour)


def path_data(strokes: Paths | Arcs) -> str:
    """What goes in a path's `d`."""
    if isinstance(strokes, Paths):
        return written(strokes.lines, Notation("M%s,%s", " %s,%s", _number))
    x, y, parts = strokes.x, strokes.y, []
    for radius, start, end in strokes.arcs:
        at, last = math.radians(start), math.radians(end)
        parts.append(f"M{x + radius * math.cos(at):.3f},{y + radius * math.sin(at):.3f}")
        while at < last:
            at = min(last, at + _MOST_RADIANS)
            to = f"{x + radius * math.cos(at):.3f},{y + radius * math.sin(at):.3f}"
            parts.append(f"A{radius},{radius} 0 0 1 {to}")
    return "".join(parts)


def _paths(paths: Paths | Arcs, colour: str) -> str:
    cap, join = ("round", "round") if paths.rounded else ("square", "miter")
    return (
        f'<path d="{path_data(paths)}" fill="none" stroke="{colour}" '
        f'stroke-width="{_number(paths.width)}" stroke-linecap="{cap}" stroke-linejoin="{join}"/>'
    )


def _box(x: float, y: float, width: float, height: float) -> str:
    return f"M{_number(x)},{_number(y)}h{_number(width)}v{_number(height)}h{_number(-width)}z"


def _text(text: Text, colour: str) -> str:
    weight = ' font-weight="bold"' if text.bold else ""
    return (
        f'<text x="{_number(text.x)}" y="{_number(text.y)}" font-size="{_number(text.size)}" '
        f'font-family="Noto Sans, sans-serif" text-anchor="{text.anchor}"{weight} '
        f'fill="{colour}">{_escaped(text.text)}</text>'
    )


def _points(points: Sequence[Point]) -> str:
    return " ".join(f"{_number(x)},{_number(y)}" for x, y in points)


@lru_cache(maxsize=8192)
def _number(value: float) -> str:
    """A drawing uses the same few numbers again and again."""
    return f"{round(value, 3) + 0:g}"


def _escaped(text: str) -> str:
    return escape(_NOT_XML.sub("", str(text)))
