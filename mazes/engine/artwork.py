"""Pairs of pictures for a maze's start and goal, as line art that can be coloured in.

Each is layers of SVG path data in a box 100 wide, with only M, L, Q, C and Z. They are model-made.
"""

import re
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from typing import Literal, NamedTuple, TypeAlias

from i18n.messages import phrase
from puzzles.engine.shapes import Ink, Paths, Point, Polygon, Shape

#: The width of the lines, as a share of the picture's.
PEN = 0.025
BOX = 100

_CURVE_STEPS = 14
#: How far a curve's handles reach, for a quarter of a circle.
_HANDLE = 0.5523


class Layer(NamedTuple):
    path: str
    fill: Literal["paper", "ink", "none"] = "paper"


Picture: TypeAlias = tuple[Layer, ...]


@dataclass(frozen=True)
class Pair:
    label: str
    start: Picture
    goal: Picture


def _oval(x: float, y: float, across: float, down: float = 0) -> Layer:
    down = down or across
    left, right, top, bottom = x - across, x + across, y - down, y + down
    u, v = across * _HANDLE, down * _HANDLE
    return Layer(
        f"M{x} {top}C{x + u} {top} {right} {y - v} {right} {y}"
        f"C{right} {y + v} {x + u} {bottom} {x} {bottom}"
        f"C{x - u} {bottom} {left} {y + v} {left} {y}"
        f"C{left} {y - v} {x - u} {top} {x} {top}Z"
    )


def _dot(x: float, y: float, radius: float = 1.6) -> Layer:
    return Layer(_oval(x, y, radius).path, "ink")


def _line(path: str) -> Layer:
    return Layer(path, "none")


_MOUSE = (
    _line("M20 70C2 70 2 50 9 42C15 35 12 26 5 25"),
    _oval(70, 36, 10, 12),
    Layer("M18 74C12 44 42 34 62 46C74 50 86 58 93 67C86 76 70 78 56 79L26 79Q19 79 18 74Z"),
    _oval(55, 36, 13, 15),
    _oval(55, 37, 7, 9),
    _oval(36, 80, 10, 4),
    _oval(65, 80, 7, 4),
    _line("M28 64C32 54 46 56 46 70M83 60L84 47M86 62L93 51"),
    _dot(75, 60, 2),
    _dot(93, 66, 3),
)
_CHEESE = (
    Layer("M6 48L62 18Q86 22 94 42Z"),
    Layer("M6 48L94 42L94 78L6 86L6 74Q16 68 6 61Z"),
    _oval(30, 62, 7),
    _oval(52, 70, 6),
    _oval(74, 58, 9),
    _oval(52, 53, 3),
    _oval(62, 32, 8, 4),
)
_BEE = (
    Layer("M46 46C20 40 12 14 28 11C44 9 48 30 46 46Z"),
    Layer("M48 46C44 24 50 6 63 10C76 16 62 38 48 46Z"),
    Layer("M16 58L3 65L16 70Z"),
    _oval(44, 63, 31, 22),
    _line("M27 45Q20 63 27 81M39 41Q32 63 39 85M52 42Q45 63 52 84"),
    _line("M76 42Q74 32 79 27M85 44Q87 35 93 32M38 85L35 93M52 84L53 93"),
    _oval(78, 58, 18),
    _dot(79, 26, 2),
    _dot(94, 31, 2),
    _dot(74, 54, 2),
    _dot(87, 54, 2),
    _line("M73 64Q80 71 88 63"),
)
_FLOWER = (
    _line("M50 56L50 97"),
    Layer("M50 90C34 92 22 84 20 72C34 68 46 76 50 90Z"),
    Layer("M50 86C54 72 68 66 81 70C78 82 66 89 50 86Z"),
    *(_oval(x, y, 13) for x, y in ((50, 16), (69, 29), (62, 51), (38, 51), (31, 29))),
    _oval(50, 35, 12),
)
_ROCKET = (
    Layer("M40 76Q36 88 43 91L46 86L50 98L54 86L57 91Q64 88 60 76Z"),
    Layer("M35 50Q18 60 18 84L38 70Z"),
    Layer("M65 50Q82 60 82 84L62 70Z"),
    Layer("M41 70L39 78L61 78L59 70Z"),
    Layer("M50 3C70 20 70 50 63 71L37 71C30 50 30 20 50 3Z"),
    _line("M38 21Q50 26 62 21M35 61Q50 65 65 61"),
    _oval(50, 41, 9),
)
_PLANET = (
    Layer("M4 65C-1 50 89 20 96 35L85 39C81 30 12 53 15 61Z"),
    _oval(50, 50, 29),
    Layer("M4 65C11 86 103 56 96 35L85 39C88 48 19 71 15 61Z"),
    _oval(42, 35, 5),
    _oval(60, 36, 3),
    _line("M14 12L14 26M7 19L21 19M86 76L86 90M79 83L93 83"),
)
_RABBIT = (
    _oval(18, 78, 9),
    Layer("M70 38C64 16 70 2 77 4C85 7 82 26 77 38Z"),
    Layer("M22 84C16 56 42 46 62 54L76 62L74 92L32 92Q24 91 22 84Z"),
    Layer("M63 40C48 26 46 7 53 5C62 3 70 22 71 38Z"),
    Layer("M56 48C56 30 82 30 91 48C95 62 78 66 70 65C60 64 56 57 56 48Z"),
    _line("M36 72C44 62 58 70 54 87M56 14L65 32M90 54Q86 60 81 57"),
    _oval(48, 91, 15, 5),
    _oval(77, 91, 9, 5),
    _dot(77, 46, 2),
    _dot(91, 51, 2),
)
_CARROT = (
    Layer("M66 34C54 22 56 8 64 3C72 10 72 24 66 34Z"),
    Layer("M66 34C76 27 90 28 97 36C90 44 78 44 66 34Z"),
    Layer("M66 34C68 18 80 8 92 8C92 20 82 32 66 34Z"),
    Layer("M46 32C58 20 80 42 68 54C52 72 22 92 8 94C6 82 30 48 46 32Z"),
    _line("M40 40L49 48M28 56L35 62M56 65L48 58M37 79L31 74"),
)
_DOG = (
    Layer("M24 54Q4 46 8 24Q14 40 30 44Z"),
    Layer(
        "M20 56Q20 44 36 44L70 44L74 66L74 86Q84 92 72 93L62 93"
        "L60 72L38 72L34 86Q43 92 32 93L21 93Z"
    ),
    Layer("M56 44L78 48L77 55L54 51Z"),
    Layer("M54 28C54 8 78 8 82 24L94 28C98 44 84 48 70 47C58 46 54 38 54 28Z"),
    Layer("M62 14C48 12 42 30 46 42C56 48 66 30 62 14Z"),
    _line("M92 40Q84 43 78 37"),
    _oval(38, 56, 7, 5),
    _dot(74, 25, 2),
    _dot(94, 29, 3),
)
_BONE = (
    Layer(
        "M30 56L56 30C48 12 72 0 78 22C100 28 88 52 70 44"
        "L44 70C52 88 28 100 22 78C0 72 12 48 30 56Z"
    ),
)
_SHIP = (
    _line("M50 68L50 4"),
    Layer("M50 4L68 9L50 15Z"),
    Layer("M55 20Q82 36 86 61L55 61Z"),
    Layer("M45 20Q36 46 14 61L45 61Z"),
    Layer("M6 68L94 68Q88 84 76 90L24 90Q12 84 6 68Z"),
    *(_oval(x, 78, 4) for x in (32, 50, 68)),
    _line("M4 93Q12 99 20 94Q28 99 36 94Q43 99 50 94Q57 99 64 94Q72 99 80 94Q88 99 96 93"),
)
_TREASURE = (
    Layer("M10 50C8 26 18 18 28 18L72 18C82 18 92 26 90 50Z"),
    Layer("M10 50L90 50L86 86L14 86Z"),
    Layer("M28 18Q21 30 22 50L24 86L33 86L31 50Q30 30 36 18Z"),
    Layer("M72 18Q79 30 78 50L76 86L67 86L69 50Q70 30 64 18Z"),
    Layer("M41 42L59 42L59 60Q50 70 41 60Z"),
    _dot(50, 51, 2),
    _line("M50 51L50 58M50 3L50 11M30 5L34 11M70 5L66 11"),
    _oval(13, 88, 9, 5),
    _oval(86, 89, 9, 5),
)
_CAR = (
    Layer("M4 70L4 56Q5 48 18 47L28 27Q30 23 36 23L60 23Q65 23 68 28L78 47Q96 49 96 60L96 70Z"),
    Layer("M26 47L34 31L46 31L46 47Z"),
    Layer("M53 47L53 31L61 31L70 47Z"),
    _line("M53 55L59 55"),
    _oval(89, 58, 3),
    *(_oval(x, 71, radius) for x in (26, 74) for radius in (12, 5)),
)
_HOUSE = (
    Layer("M66 30L66 10L78 10L78 40Z"),
    Layer("M16 46L84 46L84 93L16 93Z"),
    Layer("M4 48L50 7L96 48Z"),
    Layer("M26 93L26 68Q36 54 46 68L46 93Z"),
    Layer("M56 59L76 59L76 79L56 79Z"),
    _line("M66 59L66 79M56 69L76 69"),
    _oval(50, 32, 6),
    _dot(41, 79, 1),
)
_BIRD = (
    _line("M46 76L44 92M37 93L51 92M58 76L60 92M54 92L68 93"),
    Layer("M82 26L97 34L82 41Z"),
    Layer(
        "M52 34C50 8 86 8 85 36C90 66 68 80 50 79C30 78 22 66 18 56"
        "L3 38L16 41L12 28L32 46Q48 48 52 34Z"
    ),
    Layer("M64 52C66 72 36 74 28 54C40 58 56 42 64 52Z"),
    _dot(73, 29, 2),
)
_NEST = (
    _oval(50, 52, 42, 11),
    _oval(29, 45, 12, 16),
    _oval(71, 45, 12, 16),
    _oval(50, 42, 13, 19),
    Layer("M8 52Q50 68 92 52C92 96 8 96 8 52Z"),
    _line("M3 60Q22 72 46 69M56 69Q80 70 97 58M24 75Q46 82 72 74M14 82L26 76M88 82L76 77"),
)
_CAT = (
    Layer("M66 92C98 94 98 66 90 54C84 48 79 55 83 61C89 72 86 84 66 83Z"),
    Layer("M32 50C18 66 16 94 30 94L62 94C76 94 74 66 60 50Z"),
    Layer("M22 28L22 4L38 16Q46 13 54 16L70 4L70 28C78 62 14 62 22 28Z"),
    _line("M39 74L39 94M53 74L53 94M38 43Q43 48 46 40Q49 48 54 43"),
    _line("M30 38L11 35M30 42L12 47M62 38L81 35M62 42L80 47"),
    _dot(36, 30, 2),
    _dot(56, 30, 2),
    _dot(46, 38),
)
_FISH = (
    Layer("M70 52L95 30Q88 52 95 74Z"),
    Layer("M34 32Q46 10 64 20L60 38Z"),
    Layer("M42 72Q50 88 62 84L58 68Z"),
    Layer("M5 53C20 20 60 22 77 52C60 84 20 84 5 53Z"),
    _line("M30 36Q39 53 30 70M45 42Q52 47 45 52Q52 57 45 63M57 46Q64 52 57 58M8 57Q13 60 17 57"),
    _dot(20, 47, 2),
    _oval(10, 24, 4),
    _oval(18, 10, 5),
)

PAIRS = {
    "mouse": Pair(phrase("Mouse and cheese"), _MOUSE, _CHEESE),
    "bee": Pair(phrase("Bee and flower"), _BEE, _FLOWER),
    "rocket": Pair(phrase("Rocket and planet"), _ROCKET, _PLANET),
    "rabbit": Pair(phrase("Rabbit and carrot"), _RABBIT, _CARROT),
    "dog": Pair(phrase("Dog and bone"), _DOG, _BONE),
    "cat": Pair(phrase("Cat and fish"), _CAT, _FISH),
    "bird": Pair(phrase("Bird and nest"), _BIRD, _NEST),
    "ship": Pair(phrase("Ship and treasure"), _SHIP, _TREASURE),
    "car": Pair(phrase("Car and house"), _CAR, _HOUSE),
}


def draw_picture(picture: Picture, centre: Point, side: float) -> list[Shape]:
    left, top, scale = centre[0] - side / 2, centre[1] - side / 2, side / BOX
    shapes: list[Shape] = []
    for path, fill in picture:
        lines = [[(left + x * scale, top + y * scale) for x, y in line] for line in _flat(path)]
        if fill != "none":
            shapes += [Polygon(line, Ink.BLACK if fill == "ink" else Ink.WHITE) for line in lines]
        shapes.append(Paths(lines, PEN * side, rounded=True))
    return shapes


def in_unit_box(path: str) -> str:
    return re.sub(r"-?[0-9.]+", lambda number: f"{float(number[0]) / BOX:.3g}", path)


@cache
def _flat(path: str) -> list[list[Point]]:
    lines: list[list[Point]] = []
    for command, text in re.findall(r"([MLQCZ])([^MLQCZ]*)", path):
        numbers = map(float, text.split())
        points = list(zip(numbers, numbers, strict=True))
        if command == "M":
            lines.append(points)
        elif command in "QC":
            handles = [lines[-1][-1], *points]
            lines[-1] += [_along(handles, (n + 1) / _CURVE_STEPS) for n in range(_CURVE_STEPS)]
        else:
            lines[-1] += points or lines[-1][:1]
    return lines


def _along(handles: list[Point], share: float) -> Point:
    """De Casteljau's way to a point on a Bézier curve."""
    while len(handles) > 1:
        pairs = pairwise(handles)
        handles = [(x + (u - x) * share, y + (v - y) * share) for (x, y), (u, v) in pairs]
    return handles[0]
