"""What surrounds the puzzles on a page: margins, title, name line, page number and footer."""

from collections.abc import Sequence
from dataclasses import replace

from i18n.messages import phrase_in_context
from printing.engine.design import BINDING_MARGIN, BOOK_MARGIN, MARGIN, Design
from printing.engine.page import (
    LINE_HEIGHT,
    Area,
    Column,
    Page,
    Paragraph,
    Picture,
    Ruler,
    cut_to,
    direction_of,
)
from printing.engine.writer import Writer
from puzzles.engine.shapes import Drawing, Paths

_SMALL = 9
_SMALL_LINE = _SMALL * LINE_HEIGHT
_NAME_SIZE, _LEAST_NAME_SIZE = 12, 7.5
#: In ems.
_WIDE_LETTER = 0.64
_ROOM_FOR_PAGE_NUMBER = 3
#: A book's width in ems of its page numbers. Large books are for young eyes and for old ones.
_PAGE_EMS = 52
#: Keeps the thickest line and the overhang of a letter inside the margin.
_INSET, _BOOK_INSET = 0.5, 2


def frame(
    design: Design, number: int, ruler: Ruler, *, keys: bool, name: str = ""
) -> tuple[Page, Area]:
    """Page `number` without its puzzles, and the room left for them. `name` is whose it is."""
    page, area = Page(), inside_margins(design, number)
    if design.title:
        size = 14 if len(design.title) * 8 < area.width else 10
        page.columns.append(title := _title(design.title, area, size, ruler))
        area = area.below(title.area.height + (12 if design.is_book else 6))
    if design.name_line and not keys:
        page.add(_name_line(area.below(8), name))
        area = area.below(_SMALL_LINE + 20)
    if design.page_numbers:
        page.columns += (foot := _foot(design, number, area, ruler))
        area = area.above(foot[0].area.height + (10 if design.is_book else 6))
    return page, area


def title_page(
    design: Design, contents: str, ruler: Ruler, emblems: Sequence[Drawing] = ()
) -> Page:
    """The title, or failing that the line that says what is inside."""
    area, contents = inside_margins(design, 1), str(contents)
    writer = Writer(area.below(area.height / (10 if emblems else 4)), design, ruler)
    writer.display(design.title or contents, area.width / 10)
    if design.author:
        writer.write_at_foot(design.author, max(13, area.width / 26), clear=area.height / 14)
    if subtitle := design.subtitle or (contents if design.title else ""):
        writer.skip(8)
        writer.write(subtitle, max(13, area.width / 28))
    writer.show(emblems)
    return writer.page


def inside_margins(design: Design, number: int) -> Area:
    width, height = design.size
    edge = BOOK_MARGIN + _BOOK_INSET if design.is_book else MARGIN + _INSET
    binding = max(BINDING_MARGIN if design.binding_margin else 0, design.gutter - BOOK_MARGIN)
    # Odd pages are on the right of an open book, so they are bound on their left.
    return Area(edge + binding * (number % 2), edge, width - 2 * edge - binding, height - 2 * edge)


def _title(text: str, area: Area, size: float, ruler: Ruler) -> Column:
    paragraphs = (Paragraph(text, "title", direction=direction_of(text)),)
    (ems,) = ruler(paragraphs, area.width / size - 0.1, "en")
    return Column(replace(area, height=ems * size), size, paragraphs, centred=True)


def _foot(design: Design, number: int, area: Area, ruler: Ruler) -> list[Column]:
    """A book's page numbers are at the outer edge, where a thumb finds them."""
    size = max(_SMALL, round(design.size[0] / _PAGE_EMS)) if design.is_book else _SMALL
    area = area.below(area.height - size * LINE_HEIGHT)
    if not design.is_book:
        return [Column(area, size, [Paragraph(str(number))], centred=True)]
    columns = [Column(area, size, [Paragraph(str(number), "right" if number % 2 else "line")])]
    if footer := design.footers[number % 2]:
        middle = area.narrowed(_ROOM_FOR_PAGE_NUMBER * size)
        line = _one_line(footer, middle.width / size, ruler)
        columns.append(Column(middle, size, [line], centred=True))
    return columns


def _one_line(text: str, ems: float, ruler: Ruler) -> Paragraph:
    """The text, cut short where it would run on to a second line."""
    lengths = [len(text), *(int(ems * share) for share in (1.8, 1.5, 1.2, 0.9, 0.3))]
    way = direction_of(text)
    lines = tuple(Paragraph(cut_to(text, length), "plain", direction=way) for length in lengths)
    if len(text) < ems:
        return lines[0]
    heights = ruler(lines, ems - 0.1, "en")
    fitting = (line for line, height in zip(lines, heights, strict=True) if height < 2)
    return next(fitting, lines[-1])


def _name_line(area: Area, whose: str) -> Page:
    date_at = area.width * 0.66
    name = _label(phrase_in_context("on a worksheet", "Name"), area)
    date = _label(phrase_in_context("on a worksheet", "Date"), replace(area, x=area.x + date_at))
    spans = [(name.area.width, date_at - 12), (date_at + date.area.width, area.width - 1)]
    blanks = Paths([[(start, 0), (end, 0)] for start, end in spans], 0.5)
    rule = Picture(Drawing(area.width - 1, 0, [blanks], margin=0.5), area.x, area.y + _SMALL, 1)
    start, end = spans[0]
    filled = [_filled_in(whose, area.x + start, rule.y, end - start)] if whose else []
    return Page([rule], [name, *filled, date])


def _filled_in(name: str, x: float, line: float, width: float) -> Column:
    size = max(_LEAST_NAME_SIZE, min(_NAME_SIZE, width / len(name) / _WIDE_LETTER))
    text = Paragraph(cut_to(name, width / size / _WIDE_LETTER + 0.01), "strong")
    return Column(Area(x, line - size * 1.3, width, size * LINE_HEIGHT), size, [text])


def _label(words: str, area: Area) -> Column:
    text = str(words)
    width = (len(text) + 1) * _WIDE_LETTER * _SMALL
    return Column(Area(area.x, area.y, width, _SMALL_LINE), _SMALL, [Paragraph(text)])
