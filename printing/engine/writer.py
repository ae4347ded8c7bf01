"""Setting text and pictures one under another, as on a title page."""

import math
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
#: The share of the width that emblems may take, and of the depth that is kept clear round them.
_EMBLEM_WIDTH, _EMBLEM_CLEARING = 0.72, 0.08
_EMBLEM_GAP = 14
_MOST_EMBLEMS = 4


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
        """A heading of up to that size: less, if it would split a word or take too many lines."""
        text = str(text)
        longest = max(map(len, text.split()))
        lines = max(2.8, math.sqrt(len(text)) / 2)
        fitting = self.area.width / (max(len(text) / lines, longest) * _BOLD_LETTER + 1)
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
        """As many as can be printed clearly, in the middle of the room that is left."""
        clear = self.area.height * _EMBLEM_CLEARING
        room, shown = self.area.below(clear).above(clear), list(emblems[:_MOST_EMBLEMS])
        while shown:
            placed = list(zip(shown, _places(room, len(shown)), strict=True))
            if cramped := [each for each, place in placed if not self.has_room(each, place)]:
                shown.remove(cramped[-1])
                continue
            for emblem, place in placed:
                self.draw(emblem, place)
            return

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


def _places(room: Area, count: int) -> list[Area]:
    """Squares in one row or in rows of two, whichever makes them larger."""
    if count == 1:
        return [room.narrowed(room.width * (1 - _EMBLEM_WIDTH) / 2)]

    def pitch_for(columns: int) -> float:
        across = min((room.width + _EMBLEM_GAP) / columns, room.width * _EMBLEM_WIDTH / 2)
        return min(across, (room.height + _EMBLEM_GAP) / math.ceil(count / columns))

    columns = max(2, count, key=pitch_for)
    pitch, rows = pitch_for(columns), math.ceil(count / columns)
    top, places = room.y + (room.height + _EMBLEM_GAP - rows * pitch) / 2, list[Area]()
    for row in range(rows):
        in_row = min(columns, count - row * columns)
        band = Area(room.x, top + row * pitch, room.width, pitch - _EMBLEM_GAP)
        band = band.narrowed((room.width + _EMBLEM_GAP - in_row * pitch) / 2)
        places += band.split(in_row, 1, _EMBLEM_GAP)
    return places
