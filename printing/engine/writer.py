"""Setting text and pictures one under another, as on a title page."""

from collections.abc import Sequence
from dataclasses import replace

from printing.engine.design import Design
from printing.engine.legibility import least_cell, legible
from printing.engine.ornaments import flourish
from printing.engine.page import Area, Column, Page, Paragraph, Ruler, Style, direction_of, fit
from puzzles.engine.shapes import Drawing

#: Ems that a bold letter takes at most, on average.
_BOLD_LETTER = 0.72
_LEAST_DISPLAY, _LEAST_TEXT = 14, 8
_NARROWER = (0.88, 0.76, 0.64)
_LEAST_PICTURE = 70
#: The share of the width that an emblem may take, and of the depth that is kept clear round it.
_EMBLEM_WIDTH, _EMBLEM_CLEARING = 0.72, 0.1
_EMBLEM_GAP = 14


class Writer:
    """`area` is the room that is left."""

    def __init__(self, area: Area, design: Design, ruler: Ruler, page: Page | None = None) -> None:
        self.page, self.area = page or Page(), area
        self._design, self._ruler = design, ruler

    def skip(self, depth: float) -> None:
        self.area = self.area.below(depth)

    def write(
        self, text: str, size: float, style: Style = "prose", *, centred: bool = True
    ) -> None:
        """Smaller than that size, if it must be to fit."""
        column = self._column(text, size, style, centred=centred)
        while column.area.height > self.area.height and column.size > _LEAST_TEXT:
            column = self._column(text, max(_LEAST_TEXT, column.size - 1), style, centred=centred)
        self.page.columns.append(column)
        self.skip(column.area.height)

    def write_at_foot(
        self, text: str, size: float, *, clear: float = 0, centred: bool = True
    ) -> None:
        """With `clear` left empty under it."""
        column = self._column(text, size, "prose", centred=centred)
        self.area = self.area.above(column.area.height + clear)
        place = replace(column.area, y=self.area.y + self.area.height)
        self.page.columns.append(replace(column, area=place))

    def display(self, text: str, size: float) -> None:
        """A heading of up to that size: less, if it would split a word or take over three lines."""
        text = str(text)
        longest = max(map(len, text.split()))
        fitting = self.area.width / (max(len(text) / 2.8, longest) * _BOLD_LETTER + 1)
        size = max(_LEAST_DISPLAY, min(size, fitting))
        column = self._column(text, size, "display", centred=True)
        if column.area.height > 2 * size:
            column = self._balanced(column, size * (longest * _BOLD_LETTER + 1))
        self.page.columns.append(column)
        self.skip(column.area.height)

    def flourish(self) -> None:
        self.page.pictures.append(picture := flourish(self.area.below(8)))
        self.skip(picture.height + 22)

    def show(self, emblems: Sequence[Drawing]) -> None:
        """Up to four, in the middle of the room that is left, if that is enough."""
        clear = self.area.height * _EMBLEM_CLEARING
        room = self.area.below(clear).above(clear)
        room = room.narrowed(room.width * (1 - _EMBLEM_WIDTH) / 2)
        rows = [emblems[at : at + 2] for at in range(0, min(4, len(emblems)), 2)]
        if len(rows) > 1:
            room = room.narrowed(max(0, room.width - room.height) / 2)
        for row, band in zip(rows, room.split(1, len(rows) or 1, _EMBLEM_GAP), strict=False):
            for emblem, place in zip(row, band.split(len(row), 1, _EMBLEM_GAP), strict=True):
                self.draw(emblem, place)

    def draw(self, drawing: Drawing, area: Area) -> None:
        """Minor text is enlarged, as in a puzzle, or else left out, as in a key."""
        if self.has_room(drawing, area):
            picture = fit(drawing, area)
            as_key = picture.scale < least_cell(drawing, self._design, keys=False)
            picture = replace(picture, y=area.y + (area.height - picture.height) / 2)
            self.page.pictures.append(legible(picture, self._design, keys=as_key))

    def has_room(self, drawing: Drawing, area: Area) -> bool:
        least = least_cell(drawing, self._design, keys=True)
        return area.height >= _LEAST_PICTURE and fit(drawing, area).scale >= least

    def _column(self, text: str, size: float, style: Style, *, centred: bool) -> Column:
        lines = str(text).splitlines()
        paragraphs = tuple(Paragraph(line, style, direction=direction_of(line)) for line in lines)
        ems = sum(self._ruler(paragraphs, self.area.width / size - 0.1, self._design.language))
        return Column(replace(self.area, height=ems * size), size, paragraphs, centred)

    def _balanced(self, column: Column, least_width: float) -> Column:
        """As narrow as it can be on as many lines, so that no short word is left on the last."""
        area, paragraphs = column.area, tuple(column.paragraphs)
        for share in _NARROWER:
            if (narrower := area.narrowed(area.width * (1 - share) / 2)).width < least_width:
                break
            ems = self._ruler(paragraphs, narrower.width / column.size - 0.1, self._design.language)
            if sum(ems) * column.size > area.height + 1:
                break
            column = replace(column, area=narrower)
        return column
