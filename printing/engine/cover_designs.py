"""The designs of a cover, each built from the book's own words and unsolved puzzles."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import cycle, product
from typing import TypeGuard

from printing.engine.cover import PALETTES, Cover, Wrap
from printing.engine.ink import thickened
from printing.engine.page import Area
from printing.engine.scene import (
    SMALLEST_TYPE,
    WHITE,
    Art,
    Block,
    Colour,
    Gauge,
    Layer,
    Mark,
    Patch,
    Photo,
    around,
    box,
    fitted,
    inset,
    middle,
    mixed,
    star,
    turned,
)
from puzzles.engine.shapes import Arcs, Boxes, Drawing, Paths, Point, Text

_THINNEST_LINE = 0.76
#: A larger puzzle is shown in part, since its walls would run together.
_LEAST_CELL = 3.2
#: A smaller puzzle is repeated, since a few huge cells do not look like one.
_LARGEST_CELL = 34
_CREAM = "#fbf5e6"
_MOST_PARAGRAPHS = 8
#: A badge at the foot of a puzzle goes as far left as it can, since goals are on the right.
_CLEAR_OF_GOAL = -math.inf


@dataclass(frozen=True)
class Contents:
    """What a cover shows of its book."""

    title: str
    subtitle: str
    author: str
    #: Such as "40 mazes", or empty if that is the title.
    count: str
    blurb: str
    #: From the start of the book to its end, as they are printed.
    puzzles: Sequence[Drawing]
    #: One of them in its plainest look, to repeat as a pattern.
    motif: Drawing


def design_cover(cover: Cover, wrap: Wrap, contents: Contents, gauge: Gauge) -> list[Layer]:
    layers = _DESIGNS[cover.style](_Studio(cover, wrap, contents, gauge))
    return [Layer(area, [_printable(mark, wrap) for mark in marks]) for area, marks in layers]


class _Studio:
    """The parts that designs share. `unit` is a point on a 6×9 in book."""

    def __init__(self, cover: Cover, wrap: Wrap, contents: Contents, gauge: Gauge) -> None:
        self.wrap, self.contents, self.gauge = wrap, contents, gauge
        self.palette = PALETTES[cover.colour]
        self.unit = math.sqrt(wrap.trim[0] * wrap.trim[1] / (432 * 648))
        self.margin = max(wrap.safe_margin + 4, 30 * self.unit)
        self.safe = inset(wrap.front, self.margin)

    def puzzle(self, share: float) -> Drawing:
        """The one that far through the book."""
        puzzles = self.contents.puzzles
        return puzzles[round(share * (len(puzzles) - 1))]

    def fit(
        self, text: str, width: float, height: float, size: float, *, bold: bool = True
    ) -> Block:
        leading = 1.14 if bold else 1.35
        room = width, height
        return fitted(text, self.gauge, room, size * self.unit, bold=bold, leading=leading)

    def band(self, top: float, bottom: float, colour: Colour) -> Patch:
        """It runs right round the book, so that a fold that is a little out does not show."""
        return Patch(box(Area(0, top, self.wrap.sheet.width, bottom - top)), colour)

    def ground(self, colour: Colour, pattern: Colour) -> list[Mark]:
        sheet, motif = self.wrap.sheet, self.contents.motif
        kept = [shape for shape in motif.shapes if isinstance(shape, Paths | Arcs | Boxes | Text)]
        scale = max(17 * self.unit, 190 * self.unit / max(motif.width, motif.height))
        tile = Art(
            replace(motif, shapes=kept), middle(self.wrap.front), scale, -12, pattern, colour
        )
        return [Patch(box(sheet), colour), *_tiled(tile, sheet)]

    def card(
        self, drawing: Drawing, room: Area, angle: float, edge: Colour, *, square: bool = False
    ) -> list[Mark]:
        """A puzzle on white, as large as the room allows."""
        padding = 0.055 * min(room.width, room.height)
        across, down = drawing.width + 2 * drawing.margin, drawing.height + 2 * drawing.margin
        scale = min((room.width - 2 * padding) / across, (room.height - 2 * padding) / down)
        sizes = [each.size for each in drawing.shapes if _is_digit_or_letter(each)]
        scale = max(scale, _LEAST_CELL, *(SMALLEST_TYPE / size + 0.01 for size in sizes))
        width = room.width if square else min(room.width, across * scale + 2 * padding)
        height = room.height if square else min(room.height, down * scale + 2 * padding)
        centre, rim = middle(room), max(1.5, padding / 4)
        face = around(centre, width, height)
        window = box(inset(face, padding * 0.8), 0, angle)
        return [
            Patch(box(inset(face, -rim), padding * 0.7 + rim, angle), edge),
            Patch(box(face, padding * 0.7, angle), WHITE),
            Art(drawing, centre, scale, angle, self.palette.dark, WHITE, window),
        ]

    def heading(self, room: Area, colour: Colour, under: Colour, size: float = 64) -> list[Mark]:
        """The title and subtitle, in the middle of the room."""
        subtitle = self.fit(self.contents.subtitle, room.width, room.height * 0.28, 17, bold=False)
        gap = 8 * self.unit if subtitle.lines else 0
        title = self.fit(self.contents.title, room.width, room.height - subtitle.height - gap, size)
        x, y = middle(room)
        return [
            *title.words((x, y - (subtitle.height + gap) / 2), colour),
            *subtitle.words((x, y + (title.height + gap) / 2), under),
        ]

    def byline(self, room: Area, colour: Colour) -> list[Mark]:
        author = self.fit(self.contents.author, room.width, room.height, 19)
        return [*author.words(middle(room), colour)]

    def badge(
        self, corner: Point, outline: Callable[[Point, float], list[Mark]], ink: Colour
    ) -> list[Mark]:
        """How many puzzles there are, inside the safe area and as near the corner as it can be."""
        if not self.contents.count:
            return []
        radius, safe = 50 * self.unit, self.safe
        x = min(max(corner[0], safe.x + 0.8 * radius), safe.x + safe.width - 0.8 * radius)
        first, _, rest = self.contents.count.partition(" ")
        number, noun = (first, rest) if first[0].isdigit() else ("", self.contents.count)
        large = self.fit(number, 1.2 * radius, 0.8 * radius, 35)
        small = self.fit(noun, 1.36 * radius, (0.45 if number else 0.9) * radius, 16)
        offsets = [(0, -small.height / 2 - 2), (0, large.height / 2 - 4)]
        above, below = turned(offsets, (x, corner[1]), 8)
        return [
            *outline((x, corner[1]), radius),
            *large.words(above, ink, angle=8, spread=0.015),
            *small.words(below, ink, angle=8, spread=0.01),
        ]

    def roundel(self, corner: Point, rim: Colour) -> list[Mark]:
        def outline(centre: Point, radius: float) -> list[Mark]:
            rings = (radius, rim), (radius * 0.93, self.palette.accent)
            return [Patch(star(centre, size, 45, 0), colour) for size, colour in rings]

        return self.badge(corner, outline, self.palette.dark)

    def back(
        self, panel: Colour, heading: Colour, ink: Colour, edge: Colour, ground: Colour
    ) -> list[Mark]:
        """The words on a panel, some puzzles under them, and the barcode's place."""
        wrap, contents, gap = self.wrap, self.contents, 20 * self.unit
        safe = inset(wrap.back, self.margin + 6)
        room = replace(safe, height=wrap.barcode.y - safe.y - gap)
        count = min(3 if room.width > 1.05 * room.height else 2, len(contents.puzzles))
        side = min((room.width - gap * (count - 1)) / count, room.height * 0.45)
        width, most = room.width - 2 * gap, room.height - side - 3.6 * gap
        title = self.fit(contents.title, width, most * 0.4, 32)
        lines = contents.blurb.splitlines()
        text = "\n".join([*lines[:_MOST_PARAGRAPHS], " ".join(lines[_MOST_PARAGRAPHS:])])
        blurb = self.fit(text, width, most - title.height, 16, bold=False)
        depth = title.height + blurb.height + 2.5 * gap
        x, top = middle(room)[0], room.y + (room.height - depth - gap - side) / 2
        marks: list[Mark] = [
            Patch(box(Area(room.x, top, room.width, depth), gap / 2), panel),
            *title.words((x, top + gap + title.height / 2), heading),
            *blurb.words((x, top + depth - gap - blurb.height / 2), ink),
        ]
        for at in range(count):
            centre = x + (at - (count - 1) / 2) * (side + gap), top + depth + gap + side / 2
            drawing = self.puzzle(at / max(1, count - 1))
            marks += self.card(drawing, inset(around(centre, side, side), 2), 0, edge, square=True)
        return [*marks, Patch(box(wrap.barcode), WHITE if wrap.binding.adds_barcode else ground)]

    def spine(self, colour: Colour, top: float = 0, bottom: float = math.inf) -> list[Mark]:
        """It reads downwards. The author's name is left off if the title needs the room."""
        spine, contents = self.wrap.spine, self.contents
        size = min(self.wrap.spine_type, 22 * self.unit)
        top = max(top, spine.y + self.margin)
        length = min(bottom, spine.y + spine.height - self.margin) - top
        for text in (f"{contents.title} · {contents.author}".removesuffix(" · "), contents.title):
            line = fitted(text, self.gauge, (length, size), size, leading=1) if size else None
            if line and len(line.lines) == 1 and line.width <= length:
                centre = middle(spine)[0], top + length / 2
                return [*line.words(centre, colour, angle=90)]
        return []


def _tiled(first: Art, area: Area) -> list[Art]:
    """Copies of it, a cell apart, that cover the area."""
    step = (first.drawing.width + 1) * first.scale, (first.drawing.height + 1) * first.scale
    count = math.ceil(math.hypot(area.width, area.height) / min(step))
    places = [(x * step[0], y * step[1]) for x, y in product(range(-count, count + 1), repeat=2)]
    corners = turned([(step[0] / 2, step[1] / 2), (step[0] / 2, -step[1] / 2)], (0, 0), first.angle)
    across, down = (max(abs(corner[axis]) for corner in corners) for axis in (0, 1))
    reach = around(middle(area), area.width + 2 * across, area.height + 2 * down)
    centres = turned(places, first.centre, first.angle)
    return [replace(first, centre=centre) for centre in centres if _is_in(reach, centre)]


def _playful(studio: _Studio) -> list[Layer]:
    wrap, safe, unit, contents = studio.wrap, studio.safe, studio.unit, studio.contents
    _, main, dark, accent, second = studio.palette
    x, foot = middle(safe)[0], safe.y + safe.height - (30 * unit if contents.author else 0)
    title = studio.fit(contents.title, safe.width * 0.93, safe.height * 0.31, 84)
    subtitle = studio.fit(contents.subtitle, safe.width * 0.84, safe.height * 0.08, 17)
    top = safe.y + 8 * unit + title.height
    front = _cartoon_title(title, (x, top - title.height / 2), dark, [WHITE, accent])
    if subtitle.lines:
        size = subtitle.width + 30 * unit, subtitle.height + 14 * unit
        ribbon = around((x, top + 12 * unit + size[1] / 2), *size)
        front.append(Patch(box(ribbon, 14 * unit, -2), dark))
        front += subtitle.words(middle(ribbon), WHITE, angle=-2)
        top = ribbon.y + ribbon.height
    stage = Area(safe.x, top + 26 * unit, safe.width, foot - top - 44 * unit)
    (_, y), side = middle(stage), min(stage.width, stage.height)
    for share, way in (0, -1), (1, 1):
        behind = around(
            (x + way * stage.width * 0.26, y - way * side * 0.04), side * 0.56, side * 0.7
        )
        front += studio.card(studio.puzzle(share), behind, 11 * way, dark)
    hero = around((x, y), stage.width * 0.8, stage.height)
    front += studio.card(studio.puzzle(0.5), hero, -3, dark)

    def burst(centre: Point, radius: float) -> list[Mark]:
        rings = (radius * 1.16, dark), (radius * 1.08, second)
        return [Patch(star(centre, size, 16, 0.14), colour) for size, colour in rings]

    front += studio.badge((_CLEAR_OF_GOAL, stage.y + stage.height - 30 * unit), burst, WHITE)
    front += studio.byline(Area(safe.x, foot + 4 * unit, safe.width, 26 * unit), dark)
    shore = min(foot - 62 * unit, wrap.barcode.y - 24 * unit)
    ground = [
        *studio.ground(main, mixed(main, WHITE, 0.17)),
        *(_wave(wrap, shore + down * unit, 9 * unit, c) for down, c in ((0, dark), (4, accent))),
        *studio.back(WHITE, main, dark, dark, accent),
        *studio.spine(WHITE, bottom=shore - 16 * unit),
    ]
    return [
        Layer(wrap.sheet, ground),
        Layer(wrap.front_with_bleed, [*_stars(studio, stage), *front]),
    ]


def _cartoon_title(title: Block, centre: Point, dark: Colour, fills: list[Colour]) -> list[Mark]:
    x, y = centre
    marks: list[Mark] = [
        *title.words((x + 0.02 * title.size, y + 0.06 * title.size), dark, angle=-2, spread=0.105),
        *title.words(centre, dark, angle=-2, spread=0.105),
    ]
    faces = title.words(centre, WHITE, angle=-2, spread=0.022)
    return marks + [
        replace(line, colour=fill) for line, fill in zip(faces, cycle(fills), strict=False)
    ]


def _wave(wrap: Wrap, top: float, height: float, colour: Colour) -> Patch:
    width, bottom = wrap.sheet.width, wrap.sheet.height
    crest = [(x, top + height * math.sin(x / height / 3.2)) for x in range(0, int(width) + 4, 3)]
    return Patch([*crest, (width + 4, bottom), (0, bottom)], colour)


def _stars(studio: _Studio, stage: Area) -> Iterator[Mark]:
    places = (0.0, 0.0, 15), (0.99, 0.03, 12), (-0.03, 0.09, 7), (1.03, -0.05, 7), (0.07, -0.06, 6)
    for (x, y, radius), colour in zip(places, cycle([studio.palette.accent, WHITE]), strict=False):
        centre = stage.x + x * stage.width, stage.y + y * stage.height
        yield Patch(star(centre, radius * studio.unit, 5, 0.5, 4 * radius), colour)


def _bold(studio: _Studio) -> list[Layer]:
    wrap, safe, unit = studio.wrap, studio.safe, studio.unit
    _, main, dark, accent, _ = studio.palette
    sheet, motif = wrap.sheet, studio.contents.motif
    top = safe.y + safe.height * 0.34
    foot = safe.y + safe.height - 34 * unit if studio.contents.author else sheet.height
    window = Area(0, top, sheet.width, foot - top)
    centre = middle(safe)[0], middle(window)[1]
    filling = max(1.22 * wrap.trim[0] / motif.width, 1.32 * window.height / motif.height, 9 * unit)
    scale = min(filling, _LARGEST_CELL * unit)
    art = Art(thickened(motif, 1.2 * unit / scale), centre, scale, -10, WHITE, main, box(window))
    seen = replace(window, x=wrap.front.x, width=wrap.front_with_bleed.width)
    front: list[Mark] = [
        Patch(box(window), main),
        *([art] if scale == filling else _tiled(art, seen)),
        *(
            studio.band(y - 2.5 * unit, y + 2.5 * unit, accent)
            for y in (top, foot)
            if y < sheet.height
        ),
        *studio.heading(replace(safe, height=top - safe.y - 22 * unit), accent, WHITE, 80),
        *studio.byline(Area(safe.x, foot + 14 * unit, safe.width, 20 * unit), WHITE),
        *studio.roundel((math.inf, min(foot, safe.y + safe.height) - 62 * unit), dark),
    ]
    ground = [
        *studio.ground(dark, mixed(dark, main, 0.22)),
        *studio.back(dark, accent, WHITE, main, dark),
        *studio.spine(accent),
    ]
    return [Layer(sheet, ground), Layer(wrap.front_with_bleed, front)]


def _classic(studio: _Studio) -> list[Layer]:
    wrap, safe, unit, contents = studio.wrap, studio.safe, studio.unit, studio.contents
    _, main, dark, accent, _ = studio.palette
    top = safe.y + safe.height * 0.3
    foot = safe.y + safe.height - (40 if contents.author else 0) * unit
    stage = Area(safe.x, top + 30 * unit, safe.width, foot - top - 54 * unit)
    deep = mixed(main, dark, 0.35)
    marks = [
        *studio.ground(_CREAM, mixed(_CREAM, main, 0.13)),
        studio.band(0, top, deep),
        studio.band(top, top + 5 * unit, accent),
        studio.band(foot, wrap.sheet.height, deep),
        studio.band(foot - 5 * unit, foot, accent),
        *studio.heading(replace(safe, height=top - safe.y - 20 * unit), WHITE, accent),
        *studio.card(studio.puzzle(0.5), inset(stage, 4), 0, deep),
        *studio.roundel((_CLEAR_OF_GOAL, foot - 56 * unit), deep),
        *studio.byline(Area(safe.x, foot + 14 * unit, safe.width, 26 * unit), WHITE),
    ]
    # The back and the spine are one colour, so their words need not dodge the bands.
    behind = [
        *studio.ground(deep, mixed(deep, WHITE, 0.08)),
        *studio.back(_CREAM, deep, dark, accent, deep),
        *studio.spine(WHITE),
    ]
    return [Layer(wrap.sheet, behind), Layer(wrap.front_with_bleed, marks)]


def _gallery(studio: _Studio) -> list[Layer]:
    wrap, safe, unit, contents = studio.wrap, studio.safe, studio.unit, studio.contents
    _, main, dark, accent, second = studio.palette
    step = max(160 * unit, 150)
    places = [(x * step, y * step) for y in range(-3, 4) for x in range(-3, 4)]
    centres = turned(places, (middle(safe)[0], safe.y + safe.height * 0.64), -9)
    shown = (centre for centre in centres if _is_in(inset(wrap.front, -0.7 * step), centre))
    front: list[Mark] = []
    edges = cycle([accent, dark, second, dark, accent])
    for centre, drawing, edge in zip(shown, cycle(contents.puzzles), edges, strict=False):
        front += studio.card(
            drawing, around(centre, 0.88 * step, 0.88 * step), -9, edge, square=True
        )
    plate = Area(safe.x, safe.y + 10 * unit, safe.width, safe.height * 0.33)
    front += _plate(studio, plate)
    front += studio.roundel((math.inf, plate.y + plate.height + 34 * unit), dark)
    ground = [
        *studio.ground(main, mixed(main, dark, 0.16)),
        *studio.back(dark, accent, WHITE, dark, main),
        *studio.spine(WHITE),
    ]
    return [Layer(wrap.sheet, ground), Layer(wrap.front_with_bleed, front)]


def _plate(studio: _Studio, area: Area) -> list[Mark]:
    """The title and the author on plates of their own, to be read over anything."""
    safe, unit, (_, _, dark, accent, _) = studio.safe, studio.unit, studio.palette
    marks: list[Mark] = [
        Patch(box(inset(area, -4 * unit), 18 * unit), accent),
        Patch(box(area, 14 * unit), dark),
        *studio.heading(inset(area, 18 * unit), WHITE, accent),
    ]
    author = studio.fit(studio.contents.author, safe.width - 44 * unit, 30 * unit, 18)
    if author.lines:
        size = author.width + 44 * unit, author.height + 16 * unit
        label = around((middle(safe)[0], safe.y + safe.height - size[1] / 2), *size)
        marks += [Patch(box(label, 14 * unit), dark), *author.words(middle(label), WHITE)]
    return marks


def _picture_only(studio: _Studio) -> list[Layer]:
    wrap, (_, main, dark, accent, _) = studio.wrap, studio.palette
    ground = [
        *studio.ground(dark, mixed(dark, main, 0.22)),
        *studio.back(dark, accent, WHITE, main, dark),
        *studio.spine(WHITE),
    ]
    return [Layer(wrap.sheet, ground), Layer(wrap.front_with_bleed, [Photo(wrap.front_with_bleed)])]


def _picture(studio: _Studio) -> list[Layer]:
    plate = replace(studio.safe, height=studio.safe.height * 0.25)
    return [*_picture_only(studio), Layer(studio.wrap.front_with_bleed, _plate(studio, plate))]


_DESIGNS = {
    "playful": _playful,
    "bold": _bold,
    "classic": _classic,
    "gallery": _gallery,
    "picture": _picture,
    "picture_only": _picture_only,
}


def _printable(mark: Mark, wrap: Wrap) -> Mark:
    """Printers refuse thin lines, tiny type, and any type near a cut or a fold, even in artwork."""
    if not isinstance(mark, Art):
        return mark

    def is_safe(text: Text) -> bool:
        size, place = text.size * mark.scale, mark.place_of(text.x, text.y - 0.35 * text.size)
        panels = (inset(panel, wrap.safe_margin + 0.6 * size) for panel in (wrap.back, wrap.front))
        is_clear = not _is_in(inset(wrap.barcode, -size), place)
        return size >= SMALLEST_TYPE and is_clear and any(_is_in(each, place) for each in panels)

    shapes = [each for each in mark.drawing.shapes if not isinstance(each, Text) or is_safe(each)]
    drawing = thickened(replace(mark.drawing, shapes=shapes), _THINNEST_LINE / mark.scale)
    return replace(mark, drawing=drawing)


def _is_digit_or_letter(shape: object) -> TypeGuard[Text]:
    """One that fills a cell, unlike a small number in its corner."""
    return isinstance(shape, Text) and shape.anchor == "middle"


def _is_in(area: Area, point: Point) -> bool:
    return 0 <= point[0] - area.x <= area.width and 0 <= point[1] - area.y <= area.height
