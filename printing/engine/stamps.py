"""Text as stamps. Each is typeset once, however many pages or cells show it."""

from collections.abc import Iterable
from typing import NamedTuple

from printing.engine.page import Column, Page, Paragraph
from puzzles.engine.shapes import Ink, Text


class Passage(NamedTuple):
    """A column, apart from its place and size."""

    paragraphs: tuple[Paragraph, ...]
    ems: float
    centred: bool
    language: str

    @classmethod
    def of(cls, column: Column) -> "Passage":
        ems = round(column.area.width / column.size, 3)
        return cls(tuple(column.paragraphs), ems, column.centred, column.language)


class Lettering(NamedTuple):
    """A drawing's text, apart from its place and size."""

    text: str
    bold: bool
    ink: Ink

    @classmethod
    def of(cls, shape: Text) -> "Lettering":
        return cls(shape.text, shape.bold, shape.ink)


class Stamp(NamedTuple):
    """PDF operators that paint text downwards from the origin, one unit to the em."""

    paint: str
    width: float = 0
    baseline: float = 0


def passages_on(pages: Iterable[Page]) -> list[Passage]:
    return list(dict.fromkeys(Passage.of(column) for page in pages for column in page.columns))


def letterings_on(pages: Iterable[Page]) -> list[Lettering]:
    shapes = (shape for page in pages for each in page.pictures for shape in each.drawing.shapes)
    return list(dict.fromkeys(Lettering.of(shape) for shape in shapes if isinstance(shape, Text)))
