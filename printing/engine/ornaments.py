"""Stars, rules and borders. Their unit is the point."""

import math

from printing.engine.page import Area, Picture
from puzzles.engine.shapes import Drawing, Ink, Paths, Point, Polygon, Shape

#: From one star to the next, in their widths.
STAR_PITCH = 1.15
_LINE = 0.8


def stars(count: int, x: float, y: float, size: float) -> Picture:
    shapes = [_star((at * STAR_PITCH + 0.5) * size, size / 2, size / 2) for at in range(count)]
    return Picture(Drawing(stars_width(count, size), size, shapes, margin=0), x, y, 1)


def stars_width(count: int, size: float) -> float:
    return ((count - 1) * STAR_PITCH + 1) * size


def rule(area: Area, ink: Ink = Ink.BLACK) -> Picture:
    """Along the top of the area."""
    line = Paths([[(_LINE, 0), (area.width - _LINE, 0)]], _LINE, ink)
    return Picture(Drawing(area.width, _LINE, [line], margin=0), area.x, area.y, 1)


def flourish(area: Area) -> Picture:
    """A short rule with a diamond in it, in the middle of the top of the area."""
    half, side = area.width / 7, 4.0
    diamond = [(half - side, side), (half, 0), (half + side, side), (half, 2 * side)]
    lines = [[(0, side), (half - 3 * side, side)], [(half + 3 * side, side), (2 * half, side)]]
    drawing = Drawing(2 * half, 2 * side, [Paths(lines, 1), Polygon(diamond)], margin=0)
    return Picture(drawing, area.x + area.width / 2 - half, area.y, 1)


def border(area: Area) -> Picture:
    """A heavy line and a light one, with round corners, just inside the area."""
    shapes: list[Shape] = [
        Paths([_rounded_box(area, inset, 26 - inset)], width, rounded=True)
        for inset, width in ((2, 3), (9, 1))
    ]
    return Picture(Drawing(area.width, area.height, shapes, margin=0), area.x, area.y, 1)


def _star(x: float, y: float, radius: float) -> Shape:
    reaches = [radius * (0.45 if point % 2 else 1) for point in range(10)]
    return Polygon([_towards(x, y, reach, 36 * at - 90) for at, reach in enumerate(reaches)])


def _rounded_box(area: Area, inset: float, radius: float) -> list[Point]:
    near, right, bottom = inset + radius, area.width - inset - radius, area.height - inset - radius
    corners = [(right, bottom), (near, bottom), (near, near), (right, near)]
    points = [
        _towards(x, y, radius, 90 * quarter + degrees)
        for quarter, (x, y) in enumerate(corners)
        for degrees in range(0, 91, 6)
    ]
    return [*points, points[0]]


def _towards(x: float, y: float, reach: float, degrees: float) -> Point:
    angle = math.radians(degrees)
    return x + reach * math.cos(angle), y + reach * math.sin(angle)
