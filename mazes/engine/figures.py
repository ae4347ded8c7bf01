"""The marks at a maze's two ends. Each fits the cell whose centre it is given."""

import math

from puzzles.engine.shapes import Circle, Ink, Paths, Point, Polygon, Shape


def arrow(x: float, y: float) -> Shape:
    return pointer(x, y, 0, 1)


def pointer(x: float, y: float, across: float, down: float) -> Shape:
    """An arrow that points that way, for a cell as wide as that is long."""
    corners = (-0.26, -0.2), (0.26, -0.2), (0, 0.28)
    return Polygon(
        _placed(x, y, *((u * down + v * across, v * down - u * across) for u, v in corners))
    )


def star(x: float, y: float, radius: float) -> Shape:
    tips = [(math.tau * tip / 10, radius * (0.45 if tip % 2 else 1)) for tip in range(10)]
    return Polygon([(x + reach * math.sin(at), y - reach * math.cos(at)) for at, reach in tips])


def mouse(x: float, y: float) -> list[Shape]:
    """A face: round ears, a pointed snout and whiskers."""
    shapes: list[Shape] = [Circle(x, y, 0.46, Ink.WHITE)]
    for side in (-1, 1):
        whiskers = [_placed(x, y, (0, 0.3), (side * 0.33, tip)) for tip in (0.23, 0.36)]
        shapes += [
            Circle(x + side * 0.24, y - 0.21, 0.19),
            Circle(x + side * 0.24, y - 0.21, 0.125, Ink.PALE),
            Paths(whiskers, 0.02, rounded=True),
        ]
    return [
        *shapes,
        Circle(x, y + 0.03, 0.23, Ink.GREY),
        Polygon(_placed(x, y, (-0.2, 0.14), (0.2, 0.14), (0, 0.38)), Ink.GREY),
        *(Circle(x + side * 0.09, y + 0.04, 0.06, Ink.WHITE) for side in (-1, 1)),
        *(Circle(x + side * 0.09, y + 0.05, 0.033) for side in (-1, 1)),
        Circle(x, y + 0.35, 0.055),
    ]


def cheese(x: float, y: float) -> list[Shape]:
    """A wedge with holes in its cut face."""
    corners = _placed(
        x, y, (-0.38, -0.02), (0.16, -0.32), (0.38, -0.1), (0.38, 0.26), (-0.38, 0.32)
    )
    outline = [[*corners, corners[0]], [corners[0], corners[2]]]
    holes = [(-0.21, 0.15, 0.065), (0.02, 0.07, 0.05), (0.21, 0.12, 0.08)]
    return [
        Polygon(corners, Ink.PALE),
        *(Circle(x + across, y + down, radius, Ink.GREY) for across, down, radius in holes),
        Paths(outline, 0.045, rounded=True),
    ]


def _placed(x: float, y: float, *points: Point) -> list[Point]:
    return [(x + across, y + down) for across, down in points]
