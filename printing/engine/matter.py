"""A book's pages that hold no puzzles: its front matter, its openings and its pages for notes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from i18n.messages import phrase, phrase_in_context
from printing.engine.design import Design
from printing.engine.frames import frame, inside_margins
from printing.engine.ornaments import border, rule, stars, stars_width
from printing.engine.page import (
    LINE_HEIGHT,
    Area,
    Column,
    Page,
    Paragraph,
    Ruler,
    direction_of,
    fit,
)
from printing.engine.plans import HEADINGS, Bookmark, Role
from printing.engine.writer import Writer
from puzzles.engine.shapes import Drawing, Ink

_COPYRIGHT_SIZE = 9
#: In ems of the contents.
_PAGE_NUMBER_EMS, _ROW_GAP_EMS = 3, 0.7
#: Contents of so few rows and characters are set larger, and lower on the page.
_FEW_ROWS, _SHORT_ROW = 9, 40
_GAP = 18
_RULED_LINE = 27
_LARGEST_EXAMPLE = 320


class Guide(NamedTuple):
    """How to play one kind, with a small puzzle and its solution."""

    heading: str
    rules: Sequence[str]
    example: Drawing | None
    solved: Drawing | None


@dataclass(frozen=True)
class Matter:
    """Each page is worded in the active language."""

    design: Design
    ruler: Ruler

    def copyright(self, number: int) -> Page:
        design = self.design
        notice = phrase(
            "Copyright © %(year)s %(author)s", year=str(design.copyright_year), author=design.author
        )
        rights = design.copyright_text or phrase(
            "All rights reserved. No part of this book may be copied without permission."
        )
        lines = (str(each).strip() for each in (design.title, notice, rights) if each)
        writer = Writer(inside_margins(design, number), design, self.ruler)
        writer.write_at_foot("\n".join(lines), _COPYRIGHT_SIZE, centred=False)
        return writer.page

    def belongs_to(self, number: int) -> Page:
        area = inside_margins(self.design, number)
        height, star = area.width * 0.66, area.width / 18
        plate = replace(area, y=area.y + (area.height - height) * 0.4, height=height)
        inside = plate.narrowed(area.width / 9).below(height / 6)
        writer = Writer(inside.below(star * 1.5), self.design, self.ruler)
        writer.display(phrase("This book belongs to"), area.width / 16)
        middle = inside.x + (inside.width - stars_width(3, star)) / 2
        line = rule(replace(inside, y=plate.y + height * 0.8))
        writer.page.pictures += [border(plate), stars(3, middle, inside.y, star), line]
        return writer.page

    def contents(self, first_number: int, rows: Sequence[Bookmark]) -> list[Page]:
        """As many pages as the rows take."""
        is_short = len(rows) <= _FEW_ROWS and all(len(row.title) <= _SHORT_ROW for row in rows)
        writers = [self._headed(first_number, Role.CONTENTS, is_sunk=is_short)]
        size, gap = self._text_size + (3 if is_short else 0), _ROW_GAP_EMS * (1 + is_short)
        titles = tuple(Paragraph(row.title, "plain", "", direction_of(row.title)) for row in rows)
        ems = self._list_area(writers[0]).width / size - _PAGE_NUMBER_EMS
        heights = self.ruler(titles, ems - 0.1, self.design.language)
        for row, title, height in zip(rows, titles, heights, strict=True):
            depth = (height + gap) * size
            if depth > writers[-1].area.height:
                writers.append(self._headed(first_number + len(writers), Role.CONTENTS))
            writer = writers[-1]
            line = replace(self._list_area(writer), height=height * size)
            last_line = line.below(line.height - size * LINE_HEIGHT)
            writer.page.columns += [
                Column(replace(line, width=ems * size), size, [title]),
                Column(last_line, size, [Paragraph(str(row.page), "right")]),
            ]
            writer.page.pictures.append(rule(line.below(line.height + size / 4), Ink.PALE))
            writer.skip(depth)
        return [writer.page for writer in writers]

    def how_to_play(self, number: int, guides: Sequence[Guide], *, is_alone: bool) -> Page:
        """A guide that `is_alone` in its book is set larger."""
        whole = self._headed(number, Role.HOW_TO_PLAY, is_sunk=is_alone)
        size = self._text_size + 2 if is_alone else round(self.design.size[1] / 60)
        for guide, area in zip(guides, whole.area.split(1, len(guides), _GAP), strict=True):
            writer = Writer(area, self.design, self.ruler, whole.page)
            writer.write(guide.heading, size + 3, "heading", centred=False)
            writer.write("\n".join(map(str, guide.rules)), size, centred=False)
            writer.skip(size * (2 if is_alone else 0.5))
            if guide.example and guide.solved:
                self._add_example(writer, guide.example, guide.solved, size - 1)
        return whole.page

    def opening(
        self,
        number: int,
        heading: str,
        emblem: Drawing | None,
        *,
        above: str = "",
        intro: str = "",
        below: str = "",
    ) -> Page:
        """The page that opens a chapter, or the solutions."""
        page, area = self._numbered(number)
        writer = Writer(area.below(area.height / 10), self.design, self.ruler, page)
        if above:
            writer.write(above, self._text_size + 2)
        writer.display(heading, area.width / 12)
        writer.flourish()
        writer.area = writer.area.narrowed(area.width / 12)
        if below:
            writer.write_at_foot(below, self._text_size, clear=area.height / 20)
        if intro:
            writer.write(intro, self._text_size)
        if emblem:
            writer.area = replace(writer.area, x=area.x, width=area.width)
            writer.show([emblem])
        return page

    def notes(self, number: int) -> Page:
        writer = self._headed(number, Role.NOTES)
        depths = range(_RULED_LINE // 2, int(writer.area.height), _RULED_LINE)
        writer.page.pictures += [rule(writer.area.below(depth), Ink.PALE) for depth in depths]
        return writer.page

    @property
    def _text_size(self) -> float:
        return round(min(15, max(11, min(self.design.size) / 40)))

    def _numbered(self, number: int) -> tuple[Page, Area]:
        return frame(replace(self.design, title=""), number, self.ruler, keys=True)

    def _headed(self, number: int, role: Role, *, is_sunk: bool = False) -> Writer:
        page, area = self._numbered(number)
        writer = Writer(area.below(area.height / 10 * is_sunk), self.design, self.ruler, page)
        writer.display(HEADINGS[role], 2 * self._text_size)
        writer.flourish()
        return writer

    def _list_area(self, writer: Writer) -> Area:
        return writer.area.narrowed(writer.area.width / 14)

    def _add_example(self, writer: Writer, example: Drawing, solved: Drawing, size: float) -> None:
        label = size * LINE_HEIGHT
        room = writer.area.above(label + 4)
        room = replace(room, height=min(room.height, _LARGEST_EXAMPLE))
        room = room.narrowed(max(0, room.width / 2 - room.height - _GAP))
        halves = room.split(2, 1, _GAP)
        if not (writer.has_room(solved, halves[0]) and writer.has_room(example, halves[0])):
            return
        names = phrase_in_context("in a book", "Example"), phrase("Solution")
        for name, drawing, half in zip(names, (example, solved), halves, strict=True):
            half = replace(half, height=fit(drawing, half).height + 0.01)
            writer.draw(drawing, half)
            under = replace(half.below(half.height + 4), height=label)
            writer.page.columns.append(Column(under, size, [Paragraph(str(name))], centred=True))
