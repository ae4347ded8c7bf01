"""What stands above each puzzle: its number, code, figures and QR code."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from printing.engine.page import LINE_HEIGHT, Area, Column, Page, Paragraph, Picture
from printing.engine.qr import qr_drawing
from puzzles.engine.kind import Fact

#: Ems that a character takes at most, on average, in captions and codes.
_CHARACTER = 0.61
_NOTE_CHARACTER = 0.56 * 0.85
_MOST_CODE_LINES = 5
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


def place_caption(caption: Caption, area: Area) -> tuple[Page, float]:
    """The caption at the top of the area, and the depth that it takes."""
    size = min(11.0, max(7.0, area.width / 26))
    code = _qr_code(caption.link, area)
    beside = code.width + _QUIET_MODULES * code.scale if code else 0
    lines = _lines(caption, (area.width - beside) / size)
    depth = len(lines) * LINE_HEIGHT * size
    top = max(0, beside - depth - size / 2)
    text = Column(Area(area.x, area.y + top, area.width - beside, depth), size, lines)
    return Page([code] if code else [], [text]), top + depth + size / 2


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
    # Pages are counted before puzzles are numbered, so the number must not change the depth.
    if len(re.sub(r"\d+", "2000", caption.name)) + 1 + len(caption.code) <= room:
        lines = [Paragraph(caption.code, "code", caption.name)]
    else:
        lines = [Paragraph("", "code", caption.name), *_code_lines(caption.code, room)]
    note = _note(caption.facts, int(ems / _NOTE_CHARACTER))
    return [*lines, Paragraph(note, "note")] if note else lines


def _code_lines(code: str, room: int) -> list[Paragraph]:
    if len(code) > room * _MOST_CODE_LINES:
        code = code[: room * _MOST_CODE_LINES - 1] + "…"
    return [Paragraph(code[start : start + room], "code") for start in range(0, len(code), room)]


def _note(facts: Sequence[Fact], room: int) -> str:
    texts = [f"{fact.label} {fact.value}" for fact in facts]
    while len(texts) > 1 and len(" · ".join(texts)) > room:
        del texts[-2]
    return " · ".join(texts)
