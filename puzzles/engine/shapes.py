"""The few vector shapes from which every kind draws itself, for SVG, PNG and PDF alike.

The unit is one cell of the puzzle. The origin is at the top left, and y grows downwards.
"""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from itertools import chain
from typing import Any, Literal, NamedTuple, TypeAlias

Point: TypeAlias = tuple[float, float]
Rectangle: TypeAlias = tuple[float, float, float, float]
#: A radius, and the angles at which it starts and ends, in degrees clockwise from the right.
Arc: TypeAlias = tuple[float, float, float]


class Ink(IntEnum):
    """Grey levels from 0 to 255, so that every sheet prints in black and white."""

    BLACK = 0
    GREY = 120
    SOFT = 150
    PALE = 215
    WHITE = 255


class Notation(NamedTuple):
    """How a format writes a polyline: patterns for its first point and each later one."""

    first: str
    later: str
    number: Callable[[float], str]


class Runs(ABC):
    """Polylines that can write themselves out faster than point by point."""

    @abstractmethod
    def __iter__(self) -> Iterator[Sequence[Point]]: ...

    @abstractmethod
    def written(self, notation: Notation) -> str: ...

    def __reduce__(self) -> tuple[Any, ...]:
        """Another process gets the lines, and not all that they were picked from."""
        return list, (list(self),)


Lines: TypeAlias = Sequence[Sequence[Point]] | Runs


def written(lines: Lines, notation: Notation) -> str:
    if isinstance(lines, Runs):
        return lines.written(notation)
    first, later, number = notation
    patterns = {size: first + later * (size - 1) if size else "" for size in set(map(len, lines))}
    pattern = "".join(map(patterns.__getitem__, map(len, lines)))
    return pattern % tuple(map(number, chain.from_iterable(chain.from_iterable(lines))))


@dataclass(frozen=True, slots=True)
class Paths:
    """Stroked polylines. Ends are square, which closes corners, unless `rounded`."""

    lines: Lines
    width: float
    ink: Ink = Ink.BLACK
    rounded: bool = False


@dataclass(frozen=True, slots=True)
class Arcs:
    """Stroked parts of circles about one centre."""

    x: float
    y: float
    arcs: Sequence[Arc]
    width: float
    ink: Ink = Ink.BLACK
    rounded: bool = False

    def points(self, arc: Arc, most_degrees: float) -> list[Point]:
        """Points at equal steps along an arc, from one end to the other."""
        radius, start, end = arc
        steps = math.ceil((end - start) / most_degrees)
        angles = [math.radians(start + (end - start) * step / steps) for step in range(steps + 1)]
        return [(self.x + radius * math.cos(at), self.y + radius * math.sin(at)) for at in angles]

    def as_paths(self) -> Paths:
        """In straight pieces, too short to be told from the curve."""
        lines = [self.points(arc, 10 / math.sqrt(arc[0])) for arc in self.arcs]
        return Paths(lines, self.width, self.ink, self.rounded)


@dataclass(frozen=True, slots=True)
class Boxes:
    """Filled rectangles, each as x, y, width and height."""

    rectangles: Sequence[Rectangle]
    ink: Ink = Ink.BLACK


@dataclass(frozen=True, slots=True)
class Polygon:
    points: Sequence[Point]
    ink: Ink = Ink.BLACK


@dataclass(frozen=True, slots=True)
class Circle:
    x: float
    y: float
    radius: float
    ink: Ink = Ink.BLACK


@dataclass(frozen=True, slots=True)
class Text:
    """One line of text; `y` is its baseline and `size` its em."""

    x: float
    y: float
    text: str
    size: float
    ink: Ink = Ink.BLACK
    anchor: Literal["start", "middle"] = "middle"
    bold: bool = False
    #: Where it would be too small to print, a key does without it and a puzzle enlarges it.
    minor: bool = False
    #: The size to which it may grow once the minor text has gone from its cell.
    most_size: float = 0


Shape: TypeAlias = Paths | Arcs | Boxes | Polygon | Circle | Text


def moved(shape: Shape, across: float, down: float) -> Shape:
    match shape:
        case Paths(lines):
            return replace(shape, lines=[[(x + across, y + down) for x, y in at] for at in lines])
        case Boxes(boxes):
            return replace(shape, rectangles=[(x + across, y + down, w, h) for x, y, w, h in boxes])
        case Polygon(points):
            return replace(shape, points=[(x + across, y + down) for x, y in points])
    return replace(shape, x=shape.x + across, y=shape.y + down)


@dataclass(frozen=True, slots=True)
class Drawing:
    """Shapes painted in order. All ink lies within `margin` of the `width` by `height` grid."""

    width: float
    height: float
    shapes: Sequence[Shape]
    margin: float = 0.1


@dataclass(frozen=True, slots=True)
class TextBlock:
    """Text that flows beside a drawing, such as clues. Each item is a label and its text."""

    heading: str
    items: Sequence[tuple[str, str]]


@dataclass(frozen=True, slots=True)
class Sheet:
    """What is printed for one puzzle or its key."""

    drawing: Drawing
    text: Sequence[TextBlock] = ()
    language: str = "en"
    #: If its text gives the rules: what is left to say in a book that gives them at the front.
    beyond_rules: Sequence[TextBlock] | None = None
