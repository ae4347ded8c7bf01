"""Coloured artwork, for covers. Lengths are in points from the top left, and angles in degrees."""

import math
import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from printing.engine.page import Area
from puzzles.engine.shapes import Drawing, Ink, Point

#: `#rrggbb`.
Colour: TypeAlias = str
WHITE = "#ffffff"
SMALLEST_TYPE = 7

#: How many ems wide each piece of text is, in bold or not.
Gauge: TypeAlias = Callable[[tuple[str, ...], bool], Sequence[float]]

#: Chinese and Japanese may break between any two characters.
_PIECE = re.compile(
    r"[\u3040-\u30ff\u3400-\u9fff][\u3001\u3002]?|[^ \u3040-\u30ff\u3400-\u9fff]+| "
)
_LONGEST_WORD = 28


@dataclass(frozen=True)
class Patch:
    points: Sequence[Point]
    colour: Colour


@dataclass(frozen=True)
class Art:
    """A drawing about its centre. Its greys lie between the colours of `ink` and `paper`."""

    drawing: Drawing
    centre: Point
    scale: float
    angle: float
    ink: Colour
    paper: Colour
    clip: Sequence[Point] = ()

    @property
    def colours(self) -> dict[Ink, Colour]:
        return {ink: mixed(self.ink, self.paper, ink / 255) for ink in Ink}

    def place_of(self, x: float, y: float) -> Point:
        across, down = x - self.drawing.width / 2, y - self.drawing.height / 2
        return turned([(across * self.scale, down * self.scale)], self.centre, self.angle)[0]


@dataclass(frozen=True)
class Words:
    """One line, about the middle of its baseline. `spread` fattens it by so many ems all round."""

    text: str
    place: Point
    size: float
    colour: Colour
    bold: bool = True
    angle: float = 0
    spread: float = 0


@dataclass(frozen=True)
class Photo:
    """The maker's picture, cut to fill the area."""

    area: Area


Mark: TypeAlias = Patch | Art | Words | Photo


class Layer(NamedTuple):
    """Marks that are painted in order, and only inside the area."""

    area: Area
    marks: Sequence[Mark]


def channels(colour: Colour) -> bytes:
    return bytes.fromhex(colour[1:])


def mixed(first: Colour, second: Colour, share: float) -> Colour:
    """Printers refuse transparency, so tints are worked out here."""
    pairs = zip(channels(first), channels(second), strict=True)
    return "#" + bytes(round(one + (other - one) * share) for one, other in pairs).hex()


def turned(points: Sequence[Point], centre: Point, angle: float) -> list[Point]:
    """Points about the origin, turned clockwise and moved to the centre."""
    cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    return [(centre[0] + x * cos - y * sin, centre[1] + x * sin + y * cos) for x, y in points]


def middle(area: Area) -> Point:
    return area.x + area.width / 2, area.y + area.height / 2


def inset(area: Area, by: float) -> Area:
    return Area(area.x + by, area.y + by, area.width - 2 * by, area.height - 2 * by)


def around(centre: Point, width: float, height: float) -> Area:
    return Area(centre[0] - width / 2, centre[1] - height / 2, width, height)


def box(area: Area, radius: float = 0, angle: float = 0) -> list[Point]:
    across, down = area.width / 2 - radius, area.height / 2 - radius
    corners = (across, down), (-across, down), (-across, -down), (across, -down)
    points = [
        point
        for quarter, corner in enumerate(corners)
        for step in range(11 if radius else 1)
        for point in turned([(radius, 0)], corner, 90 * quarter + 9 * step)
    ]
    return turned(points, middle(area), angle)


def star(centre: Point, radius: float, tips: int, depth: float, angle: float = 0) -> list[Point]:
    """Its notches go in by `depth`, as a share of the radius."""
    return [
        turned([(0, -radius * (1 - depth * (at % 2)))], centre, angle + 180 * at / tips)[0]
        for at in range(2 * tips)
    ]


@dataclass(frozen=True)
class Block:
    """Lines of one size. `width` is that of the longest."""

    lines: Sequence[str]
    size: float
    width: float
    leading: float
    bold: bool

    @property
    def height(self) -> float:
        return len(self.lines) * self.leading * self.size

    def words(
        self, centre: Point, colour: Colour, *, angle: float = 0, spread: float = 0
    ) -> list[Words]:
        # Capitals are about 0.7 em tall, so this puts them in the middle of their line.
        first = (self.leading / 2 + 0.35) * self.size - self.height / 2
        baselines = [(0.0, first + at * self.leading * self.size) for at in range(len(self.lines))]
        return [
            Words(line, place, self.size, colour, self.bold, angle, spread)
            for line, place in zip(self.lines, turned(baselines, centre, angle), strict=True)
        ]


def fitted(
    text: str,
    gauge: Gauge,
    room: tuple[float, float],
    largest: float,
    *,
    bold: bool = True,
    leading: float = 1.15,
) -> Block:
    """The text as large as the room allows, in lines of even length. It may not fit at all."""
    paragraphs = [_pieces(each) for each in text.splitlines()]
    distinct = tuple(dict.fromkeys(piece for pieces in paragraphs for piece in pieces))
    widths = dict(zip(distinct, gauge(distinct, bold), strict=True)) if distinct else {}
    size = largest
    while True:
        lines = [line for each in paragraphs for line in _even(each, widths, room[0] / size)]
        width = size * max((ems for _, ems in lines), default=0)
        block = Block([line for line, _ in lines], size, width, leading, bold)
        if size <= SMALLEST_TYPE or (width <= room[0] and block.height <= room[1]):
            return block
        size = max(SMALLEST_TYPE, size * 0.97)


def _pieces(text: str) -> list[str]:
    pieces: list[str] = []
    for word in _PIECE.findall(text):
        pieces.append("")
        for letter in word:
            if len(pieces[-1]) >= _LONGEST_WORD and unicodedata.category(letter)[0] != "M":
                pieces.append("")
            pieces[-1] += letter
    return pieces


def _even(pieces: list[str], widths: dict[str, float], ems: float) -> list[tuple[str, float]]:
    lines = _broken(pieces, widths, ems)
    while ems > 1 and len(lines) > 1:
        ems *= 0.96
        if len(narrower := _broken(pieces, widths, ems)) > len(lines):
            break
        lines = narrower
    return lines


def _broken(pieces: list[str], widths: dict[str, float], ems: float) -> list[tuple[str, float]]:
    lines: list[tuple[str, float]] = []
    gap = ""
    for piece in pieces:
        if piece == " ":
            gap = piece
            continue
        more = widths[piece] + (widths[gap] if gap else 0)
        if lines and lines[-1][1] + more <= ems:
            lines[-1] = lines[-1][0] + gap + piece, lines[-1][1] + more
        else:
            lines.append((piece, widths[piece]))
        gap = ""
    return lines
