"""How a maze is drawn: its walls, and what marks its ends. None of this is part of a code."""

import math
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, replace

from i18n.messages import phrase, phrase_in_context
from mazes.engine.artwork import PAIRS, PEN, Picture, draw_picture, in_unit_box
from puzzles.engine.kind import Json
from puzzles.engine.options import Choice, ChoiceOption, FlagOption
from puzzles.engine.shapes import Arcs, Boxes, Drawing, Ink, Paths, Point, Shape, moved

NO_PICTURES = "none"


@dataclass(frozen=True)
class WallStyle:
    label: str
    width: float
    #: The width of a white stroke down the middle, which leaves an outline to colour in.
    core: float = 0
    round: bool = False


WALL_STYLES = {
    "line": WallStyle(phrase_in_context("wall style", "Line"), 0.12),
    "rounded": WallStyle(phrase_in_context("wall style", "Rounded"), 0.24, round=True),
    "outlined": WallStyle(phrase_in_context("wall style", "Outlined"), 0.3, 0.19, round=True),
}

LOOKS = (
    ChoiceOption(
        name="walls",
        label=phrase("Maze walls"),
        default="line",
        choices=tuple(Choice(name, style.label) for name, style in WALL_STYLES.items()),
    ),
    ChoiceOption(
        name="pictures",
        label=phrase("Pictures at a maze's start and goal"),
        default=NO_PICTURES,
        choices=(
            Choice(NO_PICTURES, phrase("No pictures")),
            *(Choice(name, pair.label) for name, pair in PAIRS.items()),
        ),
    ),
    FlagOption(
        name="light", label=phrase("Light walls in cheese mazes, to save ink"), default=False
    ),
    ChoiceOption(
        name="solution_line",
        label=phrase("A maze’s solution"),
        default="grey",
        choices=(
            Choice("grey", phrase("Grey line, black walls")),
            Choice("black", phrase("Black line, grey walls")),
        ),
    ),
)


@dataclass(frozen=True)
class Looks:
    walls: str = "line"
    pictures: str = NO_PICTURES
    light: bool = False
    solution_line: str = "grey"

    def solved(self, route: Paths, maze: Sequence[Shape]) -> list[Shape]:
        """The maze over its route. In a small key, black on grey stands out as grey cannot."""
        if self.solution_line == "grey":
            return [route, *maze]
        return [replace(route, ink=Ink.BLACK), *map(_faded, maze)]

    def stroked(self, walls: Sequence[Paths | Arcs]) -> list[Shape]:
        """Walls that were made for the line style, in this one."""
        if self.walls == "line":
            return list(walls)
        style, line = WALL_STYLES[self.walls], WALL_STYLES["line"]
        return [
            replace(wall, width=wall.width * width / line.width, ink=ink, rounded=style.round)
            for width, ink in ((style.width, Ink.BLACK), (style.core, Ink.WHITE))
            for wall in walls
            if width
        ]


PLAIN = Looks()


def _faded(shape: Shape) -> Shape:
    if isinstance(shape, Boxes):
        return replace(shape, ink=Ink.PALE)
    is_wall = isinstance(shape, Paths | Arcs) and shape.ink == Ink.BLACK
    return replace(shape, ink=Ink.SOFT) if is_wall else shape


@dataclass(frozen=True)
class Terminus:
    """One end of a maze, as a drawing needs it."""

    centre: Point
    #: The radius of the circle that fits in its cell.
    room: float
    #: One cell long, and out through its gap in the outline. None where it has no gap.
    door: Point | None


def finished(
    size: Point,
    shapes: list[Shape],
    ends: Sequence[Terminus],
    looks: Looks,
    outline: Callable[[], Sequence[Point]] = tuple,
) -> Drawing:
    """With any pictures, which stand outside the doors and clear of the `outline`'s corners."""
    margin = 0.1 if looks.walls == "line" else 0.2
    if looks.pictures == NO_PICTURES:
        return Drawing(*size, shapes, margin)
    pair, corners = PAIRS[looks.pictures], outline()
    (left, top), (right, bottom) = (0.0, 0.0), size
    for end, picture in zip(ends, (pair.start, pair.goal), strict=True):
        side = picture_side(size) if end.door else 1.65 * end.room
        x, y = _outside(end.centre, end.door, side, corners) if end.door else end.centre
        shapes = [*shapes, *draw_picture(picture, (x, y), side)]
        reach = side / 2 + side * PEN
        left, top = min(left, x - reach), min(top, y - reach)
        right, bottom = max(right, x + reach), max(bottom, y + reach)
    shapes = [moved(shape, round(-left, 3), round(-top, 3)) for shape in shapes]
    return Drawing(right - left, bottom - top, shapes, margin)


def picture_side(size: Point) -> float:
    return max(1.6, math.sqrt(size[0] * size[1]) / 6)


def _outside(centre: Point, door: Point, side: float, corners: Sequence[Point]) -> Point:
    clear = side / 2 + 0.25
    distance = clear + 0.5
    while True:
        x, y = centre[0] + door[0] * distance, centre[1] + door[1] * distance
        if all(abs(u - x) >= clear or abs(v - y) >= clear for u, v in corners):
            return x, y
        distance += 0.25


def for_browser() -> Json:
    return {
        "walls": [{"name": name, **asdict(style)} for name, style in WALL_STYLES.items()],
        "pictures": [
            {
                "name": name,
                "label": pair.label,
                "start": _sent(pair.start),
                "goal": _sent(pair.goal),
            }
            for name, pair in PAIRS.items()
        ],
        "pen": PEN,
    }


def _sent(picture: Picture) -> list[Json]:
    return [{"d": in_unit_box(path), "fill": fill} for path, fill in picture]
