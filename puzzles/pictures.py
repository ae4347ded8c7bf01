"""A drawing as a PNG picture."""

import io
import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from PIL import Image, ImageDraw, ImageFont

from puzzles.engine.shapes import (
    Arcs,
    Boxes,
    Circle,
    Drawing,
    Ink,
    Paths,
    Point,
    Polygon,
    Shape,
    Text,
)

#: Pillow draws hard edges, so shapes are drawn this many times too large and then averaged down.
OVERSAMPLING = 3
#: A picture is oversampled less if its canvas would be longer than this many pixels.
_LONGEST_CANVAS = 7200


def to_png(drawing: Drawing, *, longest_side: int) -> bytes:
    """A grey-scale picture on white, with `longest_side` pixels on its longer side."""
    extent = drawing.width + 2 * drawing.margin, drawing.height + 2 * drawing.margin
    scale = longest_side / max(extent)
    times = max(1, min(OVERSAMPLING, _LONGEST_CANVAS // longest_side))
    width, height = (max(1, round(side * scale)) * times for side in extent)
    picture = Image.new("L", (width, height), Ink.WHITE)
    painter = _Painter(ImageDraw.Draw(picture), scale * times, drawing.margin)
    for shape in drawing.shapes:
        painter.paint(shape)
    file = io.BytesIO()
    picture.reduce(times).save(file, "PNG")
    return file.getvalue()


class _Painter:
    def __init__(self, pen: ImageDraw.ImageDraw, scale: float, margin: float) -> None:
        self.pen, self.scale, self.margin = pen, scale, margin

    def paint(self, shape: Shape) -> None:
        match shape:
            case Paths():
                self._paths(shape)
            case Arcs():
                self._paths(shape.as_paths())
            case Boxes(rectangles, ink):
                for x, y, width, height in rectangles:
                    self.pen.rectangle(self._pixels([(x, y), (x + width, y + height)]), ink)
            case Polygon(points, ink):
                self.pen.polygon(self._pixels(points), ink)
            case Circle(x, y, radius, ink):
                self._disc((x, y), radius, ink)
            case Text():
                self._text(shape)

    def _paths(self, paths: Paths) -> None:
        half = paths.width / 2
        for line in paths.lines:
            for start, end in pairwise(line):
                corners = _stroke(start, end, half, overhang=0 if paths.rounded else half)
                self.pen.polygon(self._pixels(corners), paths.ink)
            if paths.rounded:
                for point in line:
                    self._disc(point, half, paths.ink)

    def _disc(self, centre: Point, radius: float, ink: Ink) -> None:
        self.pen.circle(self._pixels([centre])[0], radius * self.scale, ink)

    def _text(self, text: Text) -> None:
        face = font(max(1, round(text.size * self.scale)), bold=text.bold)
        anchor = "ms" if text.anchor == "middle" else "ls"
        self.pen.text(self._pixels([(text.x, text.y)])[0], str(text.text), text.ink, face, anchor)

    def _pixels(self, points: Sequence[Point]) -> list[Point]:
        return [((x + self.margin) * self.scale, (y + self.margin) * self.scale) for x, y in points]


def _stroke(start: Point, end: Point, half: float, *, overhang: float) -> list[Point]:
    """The corners of the rectangle that a straight stroke covers."""
    angle = math.atan2(end[1] - start[1], end[0] - start[0])
    across, down = round(math.cos(angle), 9), round(math.sin(angle), 9)
    corners = [(start, -1, 1), (end, 1, 1), (end, 1, -1), (start, -1, -1)]
    return [
        (
            x + along * overhang * across - side * half * down,
            y + along * overhang * down + side * half * across,
        )
        for (x, y), along, side in corners
    ]


@lru_cache(maxsize=32)
def font(size: int, *, bold: bool) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    try:
        return ImageFont.truetype("NotoSans-Bold.ttf" if bold else "NotoSans-Regular.ttf", size)
    except OSError:
        # Pillow's own font has digits and English letters, which is all that unsolved grids need.
        return ImageFont.load_default(size)
