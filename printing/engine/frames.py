"""What surrounds the puzzles on a page: margins, title, name line and page number."""

from dataclasses import replace

from i18n.messages import phrase_in_context
from printing.engine.design import BINDING_MARGIN, MARGIN, Design
from printing.engine.page import (
    LINE_HEIGHT,
    Area,
    Column,
    Page,
    Paragraph,
    Picture,
    Ruler,
    direction_of,
)
from puzzles.engine.shapes import Drawing, Paths

_SMALL = 9
_SMALL_LINE = _SMALL * LINE_HEIGHT
#: In ems.
_WIDE_LETTER = 0.64
#: Keeps the thickest line and the overhang of a letter inside the margin.
_INSET = 0.5


def frame(design: Design, number: int, ruler: Ruler, *, keys: bool) -> tuple[Page, Area]:
    """Page `number` without its puzzles, and the room left for them."""
    page, area = Page(), _inside_margins(design, number)
    if design.title:
        size = 14 if len(design.title) * 8 < area.width else 10
        page.columns.append(title := _title(design.title, area, size, ruler))
        area = area.below(title.area.height + 6)
    if design.name_line and not keys:
        page.add(_name_line(area.below(8)))
        area = area.below(_SMALL_LINE + 20)
    if design.page_numbers:
        foot = area.below(area.height - _SMALL_LINE)
        page.columns.append(Column(foot, _SMALL, [Paragraph(str(number))], centred=True))
        area = area.above(_SMALL_LINE + 6)
    return page, area


def title_page(design: Design, contents: str, ruler: Ruler) -> Page:
    """The title, or failing that the line that says what is inside."""
    area, contents = _inside_margins(design, 1), str(contents)
    area = area.below(area.height / 4)
    text = design.title or contents
    title = _title(text, area, area.width / (13 if len(text) <= 60 else 24), ruler)
    under = replace(area.below(title.area.height + 14), height=13 * LINE_HEIGHT)
    subtitle = [Column(under, 13, [Paragraph(contents)], centred=True)] if design.title else []
    return Page([], [title, *subtitle])


def _inside_margins(design: Design, number: int) -> Area:
    width, height = design.size
    edge = MARGIN + _INSET
    binding = BINDING_MARGIN if design.binding_margin else 0
    # Odd pages are on the right of an open book, so they are bound on their left.
    return Area(edge + binding * (number % 2), edge, width - 2 * edge - binding, height - 2 * edge)


def _title(text: str, area: Area, size: float, ruler: Ruler) -> Column:
    paragraphs = (Paragraph(text, "title", direction=direction_of(text)),)
    (ems,) = ruler(paragraphs, area.width / size - 0.1, "en")
    return Column(replace(area, height=ems * size), size, paragraphs, centred=True)


def _name_line(area: Area) -> Page:
    date_at = area.width * 0.66
    name = _label(phrase_in_context("on a worksheet", "Name"), area)
    date = _label(phrase_in_context("on a worksheet", "Date"), replace(area, x=area.x + date_at))
    spans = [(name.area.width, date_at - 12), (date_at + date.area.width, area.width - 1)]
    blanks = Paths([[(start, 0), (end, 0)] for start, end in spans], 0.5)
    rule = Picture(Drawing(area.width - 1, 0, [blanks], margin=0.5), area.x, area.y + _SMALL, 1)
    return Page([rule], [name, date])


def _label(words: str, area: Area) -> Column:
    text = str(words)
    width = (len(text) + 1) * _WIDE_LETTER * _SMALL
    return Column(Area(area.x, area.y, width, _SMALL_LINE), _SMALL, [Paragraph(text)])
