"""Pictures of puzzles for lists, link previews and sharing. None shows more than a start would."""

import io
from collections.abc import Sequence

from django.contrib.staticfiles import finders
from PIL import Image, ImageDraw, ImageOps

from puzzles import registry
from puzzles.catalogue import Puzzle
from puzzles.engine.kind import AnyKind
from puzzles.pictures import font, to_png

THUMBNAIL_SIDE = 320
#: The size that chat apps show whole.
CARD_SIZE = (1200, 630)
_MARGIN, _PANEL, _PADDING = 50, 530, 25
_NIGHT, _GOLD = "#18245a", "#ffd45e"


def may_show(kind: AnyKind) -> bool:
    """Not where the clock includes thinking, since a look would be a head start."""
    return not (kind.first_attempt_only or kind.sheet_reveals)


def is_shown(puzzle: Puzzle) -> bool:
    return may_show(puzzle.kind) and not puzzle.is_sealed


def thumbnail(kind: AnyKind, content: object) -> bytes:
    return to_png(kind.draw(content), longest_side=THUMBNAIL_SIDE)


def card(kind: AnyKind, content: object | None, lines: Sequence[str]) -> bytes:
    """The unsolved puzzle, or without one its kind's cover, beside three lines of text."""
    picture = Image.new("RGB", CARD_SIZE, _NIGHT)
    corners = Image.new("L", (_PANEL, _PANEL))
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, _PANEL, _PANEL), 28, fill=255)
    picture.paste(_panel(kind, content), (_MARGIN, _MARGIN), corners)
    pen, left = ImageDraw.Draw(picture), _PANEL + 2 * _MARGIN
    styles = [(190, 54, "white"), (330, 110, _GOLD), (420, 44, "white"), (570, 40, "#aebcf5")]
    for text, (baseline, size, colour) in zip([*lines, "Mazesite"], styles, strict=True):
        width = font(size, bold=True).getlength(text)
        fitted = int(size * min(1, (CARD_SIZE[0] - left - _MARGIN) / max(1, width)))
        pen.text((left, baseline), text, colour, font(fitted, bold=True), "ls")
    file = io.BytesIO()
    picture.save(file, "PNG")
    return file.getvalue()


def _panel(kind: AnyKind, content: object | None) -> Image.Image:
    size = (_PANEL, _PANEL)
    if content is None:
        path = finders.find(registry.site_named(kind.name).cover_png)
        with Image.open(str(path)) as cover:
            return cover.convert("RGB").resize(size)
    side = _PANEL - 2 * _PADDING
    with Image.open(io.BytesIO(to_png(kind.draw(content), longest_side=side))) as drawn:
        centred = ImageOps.pad(drawn.convert("RGB"), (side, side), color="white")
    return ImageOps.expand(centred, _PADDING, "white")
