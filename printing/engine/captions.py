"""What stands above each puzzle: its number, level, code, figures and QR code."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from printing.engine.ornaments import stars, stars_width
from printing.engine.page import LINE_HEIGHT, Area, Column, Page, Paragraph, Picture, cut_to
from printing.engine.qr import qr_drawing
from puzzles.engine.kind import Fact

#: Ems that a character takes at most, on average, in captions and codes, and in a bold headline.
_CHARACTER, _BOLD_CHARACTER = 0.61, 0.68
#: A note's size, as in type.css.
_NOTE = 0.85
_NOTE_CHARACTER = 0.56 * _NOTE
_MOST_CODE_LINES = 5
_LEAST_SIZE, _LEAST_HEADLINE, _MOST_HEADLINE = 7.0, 8.0, 18.0
#: A headline grows with its slot, from this size, unless its words need a smaller one.
_USUAL_HEADLINE, _SLOT_EMS = 10.0, 22
#: Under a page's own title, which must stay the larger.
_MOST_SUBHEAD = 12.0
#: Characters kept for any level, so that the headlines of a chapter are all of one size.
_ASIDE_ROOM = 9
#: Phones read modules of this many points, and need four clear ones all round.
_LEAST_MODULE = 1.3
_QUIET_MODULES = 4


@dataclass(frozen=True)
class Caption:
    name: str
    code: str
    #: The last is kept longest where room is short.
    facts: Sequence[Fact] = ()
    link: str = ""
    #: Across from the name: its level, in words or as stars.
    aside: str = ""
    stars: int = 0
    #: The aside follows the name instead, as the page of a key's puzzle does.
    runs_on: bool = False
    #: Whether the code and the facts are shown.
    is_full: bool = True
    #: In points.
    smallest_type: float = 0
    is_under_title: bool = False


def place_caption(caption: Caption, area: Area, slot_width: float = 0) -> tuple[Page, float]:
    """The caption at the top of the area, and the depth that it takes.

    In an area that is narrower than its slot, a headline is still as large as its neighbours'.
    """
    code = _qr_code(caption.link, area)
    beside = code.width + _QUIET_MODULES * code.scale if code else 0
    page, depth, gap = _words(caption, area, area.width - beside, slot_width or area.width)
    # Beside a QR code, the words stay close to the puzzle.
    top = max(0, beside - depth - gap)
    page = page.lowered(top)
    page.pictures += [code] if code else []
    return page, top + depth + gap


def _words(
    caption: Caption, whole: Area, width: float, slot_width: float
) -> tuple[Page, float, float]:
    """With their depth, and the gap to leave under them."""
    area, page, depth = replace(whole, width=width), Page(), 0.0
    size = min(11.0, max(_LEAST_SIZE, caption.smallest_type / _NOTE, whole.width / 26))
    if caption.aside or caption.stars or (caption.name and not caption.is_full):
        page, depth = _headline(caption, area, slot_width)
        caption, size = replace(caption, name=""), min(size, 9)
    if caption.is_full:
        lines = _lines(caption, width / size)
        height = len(lines) * LINE_HEIGHT * size
        page.columns.append(Column(replace(area.below(depth), height=height), size, lines))
        depth += height
    return page, depth, size / 2 if depth else 0


def _headline(caption: Caption, area: Area, slot_width: float) -> tuple[Page, float]:
    """The name in bold, with the aside at the far end of its line, or else under it."""
    has_aside = bool(caption.aside or caption.stars)
    beside = max(_ASIDE_ROOM, _length(caption.aside) + caption.runs_on) if has_aside else 0
    fitting = area.width / (_BOLD_CHARACTER * (_length(caption.name) + beside))
    most = _MOST_SUBHEAD if caption.is_under_title else _MOST_HEADLINE
    size = max(_LEAST_HEADLINE, min(most, max(_USUAL_HEADLINE, slot_width / _SLOT_EMS), fitting))
    line, room = replace(area, height=size * LINE_HEIGHT), area.width / size / _BOLD_CHARACTER
    page, is_stacked = Page(), fitting < size and has_aside and bool(caption.name)
    if caption.runs_on and not is_stacked:
        page.columns.append(
            Column(line, size, [Paragraph(f"· {caption.aside}", lead=caption.name)])
        )
        return page, line.height
    if caption.name:
        page.columns.append(Column(line, size, [Paragraph(cut_to(caption.name, room), "strong")]))
    if is_stacked:
        line = replace(line, y=line.y + line.height)
    if caption.stars:
        x = area.x if is_stacked else area.x + area.width - stars_width(caption.stars, size)
        page.pictures.append(stars(caption.stars, x, line.y + size / 4, size))
    elif caption.aside:
        small = max(_LEAST_HEADLINE, 0.8 * size)
        words = Paragraph(cut_to(caption.aside, room), "line" if is_stacked else "right")
        page.columns.append(Column(line.below(size - small), small, [words]))
    return page, line.y + line.height - area.y


def _length(text: str) -> int:
    """Pages are counted before puzzles are numbered, so a number must not change the depth."""
    return len(re.sub(r"\d+", "2000", text))


def _qr_code(link: str, area: Area) -> Picture | None:
    if not link:
        return None
    drawing = qr_drawing(link)
    scale = max(_LEAST_MODULE, min(52, area.width / 6) / drawing.width)
    side = drawing.width * scale
    if side > min(area.width, area.height) / 2:
        return None
    return Picture(drawing, area.x + area.width - side, area.y, scale)


def _lines(caption: Caption, ems: float) -> list[Paragraph]:
    room = int(ems / _CHARACTER)
    if _length(caption.name) + 1 + len(caption.code) <= room:
        lines = [Paragraph(caption.code, "code", caption.name)]
    else:
        lines = [Paragraph("", "code", caption.name)] if caption.name else []
        lines += _code_lines(caption.code, room)
    note = _note(caption.facts, int(ems / _NOTE_CHARACTER))
    return [*lines, Paragraph(note, "note")] if note else lines


def _code_lines(code: str, room: int) -> list[Paragraph]:
    code = cut_to(code, room * _MOST_CODE_LINES)
    return [Paragraph(code[start : start + room], "code") for start in range(0, len(code), room)]


def _note(facts: Sequence[Fact], room: int) -> str:
    texts = [f"{fact.label} {fact.value}" for fact in facts]
    while len(texts) > 1 and len(" · ".join(texts)) > room:
        del texts[-2]
    return " · ".join(texts)
