"""A laid-out page: drawings and text at fixed places, in points from the top left."""

import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, TypeAlias

from puzzles.engine.shapes import Drawing

#: In ems, as in static/printing/type.css.
LINE_HEIGHT = 1.35
ABOVE_HEADING = 0.4

Direction: TypeAlias = Literal["ltr", "rtl"]
Style: TypeAlias = Literal[
    "line",
    "right",
    "strong",
    "code",
    "note",
    "title",
    "display",
    "heading",
    "item",
    "plain",
    "prose",
]


@dataclass(frozen=True, slots=True)
class Area:
    x: float
    y: float
    width: float
    height: float

    def below(self, depth: float) -> "Area":
        return replace(self, y=self.y + depth, height=self.height - depth)

    def above(self, depth: float) -> "Area":
        return replace(self, height=self.height - depth)

    def narrowed(self, each_side: float) -> "Area":
        return replace(self, x=self.x + each_side, width=self.width - 2 * each_side)

    def split(self, columns: int, rows: int, gap: float) -> list["Area"]:
        """Equal areas in reading order."""
        width = (self.width + gap) / columns - gap
        height = (self.height + gap) / rows - gap
        return [
            Area(self.x + column * (width + gap), self.y + row * (height + gap), width, height)
            for row in range(rows)
            for column in range(columns)
        ]


@dataclass(frozen=True, slots=True)
class Paragraph:
    """`lead` is set in bold before the text. Each style is a class in type.css."""

    text: str
    style: Style = "line"
    lead: str = ""
    direction: Direction = "ltr"


def direction_of(text: str) -> Direction:
    """That of its first letter, as in HTML's `dir="auto"`, which WeasyPrint lacks."""
    classes = map(unicodedata.bidirectional, text)
    first = next((each for each in classes if each in {"L", "R", "AL"}), "L")
    return "ltr" if first == "L" else "rtl"


def cut_to(text: str, length: float) -> str:
    """With an ellipsis, if it has more characters than that."""
    return text if len(text) <= length else f"{text[: max(0, int(length) - 1)]}…"


#: How many ems high each paragraph is, in a column so many ems wide, in a language.
Ruler: TypeAlias = Callable[[tuple[Paragraph, ...], float, str], Sequence[float]]


@dataclass(frozen=True, slots=True)
class Column:
    area: Area
    size: float
    paragraphs: Sequence[Paragraph]
    centred: bool = False
    #: Empty for the language of the whole printout.
    language: str = ""


@dataclass(frozen=True, slots=True)
class Picture:
    """A drawing whose margin starts at x and y, at `scale` points to a cell."""

    drawing: Drawing
    x: float
    y: float
    scale: float

    @property
    def width(self) -> float:
        return (self.drawing.width + 2 * self.drawing.margin) * self.scale

    @property
    def height(self) -> float:
        return (self.drawing.height + 2 * self.drawing.margin) * self.scale


def fit(drawing: Drawing, area: Area) -> Picture:
    """The drawing as large as the area allows, at its top and in the middle."""
    across, down = drawing.width + 2 * drawing.margin, drawing.height + 2 * drawing.margin
    scale = min(area.width / across, area.height / down)
    return Picture(drawing, area.x + (area.width - across * scale) / 2, area.y, scale)


@dataclass
class Page:
    pictures: list[Picture] = field(default_factory=list)
    columns: list[Column] = field(default_factory=list)

    def add(self, other: "Page") -> None:
        self.pictures += other.pictures
        self.columns += other.columns

    def lowered(self, depth: float) -> "Page":
        if not depth:
            return self
        return Page(
            [replace(picture, y=picture.y + depth) for picture in self.pictures],
            [
                replace(each, area=replace(each.area, y=each.area.y + depth))
                for each in self.columns
            ],
        )
