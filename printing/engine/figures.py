"""Placing one puzzle or key, with its caption and any text, in the room that it has."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

from i18n.messages import phrase
from printing.engine.captions import Caption, place_caption
from printing.engine.design import MM
from printing.engine.flow import Flow, is_prose, paragraphs_of, sizes_for
from printing.engine.page import Area, Page, Ruler, fit
from puzzles.engine.errors import RefusalError
from puzzles.engine.shapes import Sheet

_TEXT_GAP, _BOOK_TEXT_GAP = 8, 16
#: In a book, clues are no larger than most pages can match: this size, or this many ems a page.
_BOOK_TEXT, _BOOK_EMS = 10, 44
#: Each least cell size is tried with type down to its size, before text goes to another page.
_COMPROMISES = ((10 * MM, 10), (7.5 * MM, 9), (6 * MM, 8), (5 * MM, 7.5))
#: A few lines of rules may shrink a drawing to this share, rather than take a whole page.
_LEFT_BY_PROSE = 0.5
_SPILLED_SIZE = 9
_NARROWEST_CAPTION, _NARROWEST_NAME = 220, 130
#: The eye takes a little above the middle for the middle.
_SPARE_ABOVE = 0.45


@dataclass(frozen=True)
class Figure:
    caption: Caption
    sheet: Sheet
    #: In points. Its text goes to another page rather than leave it less.
    least_cell: float = 0
    #: Whether it has a book's page to itself, and so is set with more air round it.
    has_book_page: bool = False


def place_whole(figure: Figure, area: Area, ruler: Ruler) -> Page | None:
    """The figure within the area, or None if its text does not fit there."""
    drawing = figure.sheet.drawing
    if not paragraphs_of(figure.sheet):
        return _captioned(figure, area)
    page, depth = place_caption(figure.caption, area)
    room = area.below(depth)
    enough = fit(drawing, room).scale * (_LEFT_BY_PROSE if is_prose(figure.sheet) else 1)
    gap = _BOOK_TEXT_GAP if figure.has_book_page else _TEXT_GAP
    for cell, size in _attempts(figure, area.width):
        flow = Flow.of(figure.sheet, area.width, size, ruler)
        text_depth = flow.depth
        picture = fit(drawing, room.above(text_depth + gap))
        if picture.scale >= max(min(cell, enough), figure.least_cell):
            under = replace(room.below(picture.height + gap), height=text_depth)
            spare = room.height - picture.height - gap - text_depth if figure.has_book_page else 0
            page.add(Page([picture], flow.pour(under)[0]).lowered(spare * _SPARE_ABOVE))
            return page
    return None


def place_spilling(figure: Figure, areas: Iterator[Area], ruler: Ruler) -> list[Page]:
    """The figure in the first area, with its text running on through as many as it needs."""
    area = next(areas)
    if whole := place_whole(figure, area, ruler):
        return [whole]
    first, depth = place_caption(figure.caption, area)
    room = area.below(depth)
    picture = fit(figure.sheet.drawing, room.above(room.height / 4))
    if picture.scale < figure.least_cell:
        picture = fit(figure.sheet.drawing, room)
    under = room.below(picture.height + _TEXT_GAP)
    columns, flow = Flow.of(figure.sheet, area.width, _SPILLED_SIZE, ruler).pour(under)
    first.add(Page([picture], columns))
    return [first, *_continuations(figure.caption, flow, areas)]


def _continuations(caption: Caption, flow: Flow, areas: Iterator[Area]) -> Iterator[Page]:
    while flow.paragraphs:
        area = next(areas)
        name = str(phrase("%(puzzle)s, continued", puzzle=caption.name))
        again = replace(caption, name=name if caption.name else "", facts=(), link="")
        page, depth = place_caption(again, area)
        height = min(area.height - depth, flow.depth)
        columns, flow = flow.pour(replace(area.below(depth), height=height))
        if not columns:
            raise RefusalError(
                phrase("%(code)s has a paragraph that is longer than a page.", code=caption.code)
            )
        page.columns += columns
        yield page


def _attempts(figure: Figure, width: float) -> Iterator[tuple[float, float]]:
    most = max(_BOOK_TEXT, round(width / _BOOK_EMS)) if figure.has_book_page else math.inf
    sizes = sizes_for(figure.sheet, width)
    for cell, least in _COMPROMISES:
        yield from ((cell, size) for size in sizes if least <= size <= most)


def _captioned(figure: Figure, area: Area) -> Page:
    caption = figure.caption
    page, depth = place_caption(caption, area)
    picture = fit(figure.sheet.drawing, area.below(depth))
    if figure.has_book_page:
        spare = area.height - depth - picture.height
        page.pictures.append(replace(picture, y=picture.y + spare * _SPARE_ABOVE))
        return page
    # A caption lines up with a narrow drawing, if that takes no more depth.
    width = max(picture.width, _NARROWEST_CAPTION if caption.is_full else _NARROWEST_NAME)
    if width < area.width - 1:
        over = replace(area, x=area.x + (area.width - width) / 2, width=width)
        narrow, narrow_depth = place_caption(caption, over, area.width)
        page = narrow if narrow_depth <= depth else page
    page.pictures.append(picture)
    return page
