"""A book's cover. It takes a moment to make, so it is made when it is asked for, and not stored."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import partial

from django.utils import translation
from django.utils.crypto import salted_hmac
from django.utils.safestring import SafeString

from accounts.models import Player
from i18n.messages import phrase
from printing import files, listed
from printing.covers import pictures
from printing.engine.cover import BINDINGS, BLEED, WITH_PICTURE, Cover, Wrap, read_cover
from printing.engine.cover_designs import Contents, design_cover
from printing.engine.design import Design
from printing.engine.ink import smallest_type
from printing.engine.printers import INCH
from printing.engine.scene import Layer, inset
from printing.models import PrintOrder, describe_contents
from printing.rendering.covers import cover_pdf, cover_svg
from printing.rendering.typesetter import widths
from puzzles import catalogue, registry, slow_work
from puzzles.catalogue import Puzzle
from puzzles.engine.errors import NotFoundError, RefusalError
from puzzles.engine.kind import Json
from puzzles.engine.shapes import Drawing

#: Dots to the inch that printers ask of a picture.
SHARP = 300
_SHOWN = 7


@dataclass(frozen=True)
class _Job:
    """All that decides a cover, in a form that can go to another process."""

    cover: Cover
    design: Design
    pages: int
    #: Empty for a book of several kinds.
    kind: str
    count: int
    shown: Sequence[str]
    photo: bytes | None


def order_cover(order: PrintOrder) -> bytes:
    if not order.design.printer:
        raise NotFoundError(phrase("Only a book for a printer has a cover."))
    files.check_finished(order)
    job = _job(order.player, order.options, order.design, order.pages, order.codes)
    return slow_work.run(_pdf, job)


def order_preview(order: PrintOrder) -> SafeString:
    codes = order.codes if order.design.printer and order.has_file else []
    return preview_svg(order.player, order.options, order.design, order.pages, codes)


def preview_svg(
    player: Player | None,
    fields: Mapping[str, object],
    design: Design,
    pages: int,
    codes: Sequence[str],
    *,
    front_only: bool = False,
) -> SafeString:
    """The cover as it will be cut. Until there are codes, there is none."""
    if not codes:
        return SafeString()
    job = _job(player, fields, design, pages, codes)
    return slow_work.run(_svg, job, front_only, phrase("The book’s cover"))


def dimensions(
    player: Player | None, fields: Mapping[str, object], design: Design, pages: int
) -> Json:
    """In inches, for those who design their own."""
    cover = read_cover(fields)
    wrap = _wrap(cover, design, pages)
    picture = pictures.find(player, cover.picture) if cover.style in WITH_PICTURE else None
    front, barcode = wrap.front_with_bleed, wrap.barcode
    dots = min(picture.width / front.width, picture.height / front.height) if picture else None
    lengths = {
        "width": wrap.sheet.width,
        "height": wrap.sheet.height,
        "spine": wrap.spine_width,
        "bleed": BLEED,
        "safe_margin": wrap.safe_margin,
        "barcode_width": barcode.width,
        "barcode_height": barcode.height,
    }
    return {
        **{name: round(Decimal(points / INCH), 4) for name, points in lengths.items()},
        "spine_text": bool(wrap.spine_type),
        "picture_dpi": None if dots is None else round(dots * INCH),
    }


def _job(
    player: Player | None,
    fields: Mapping[str, object],
    design: Design,
    pages: int,
    codes: Sequence[str],
) -> _Job:
    cover, by_kind = read_cover(fields), dict[str, list[str]]()
    for code in codes:
        by_kind.setdefault(registry.kind_for(code).name, []).append(code)
    picture = pictures.find(player, cover.picture) if cover.style in WITH_PICTURE else None
    kind = next(iter(by_kind)) if len(by_kind) == 1 else ""
    photo = bytes(picture.jpeg) if picture else None
    return _Job(cover, design, pages, kind, len(codes), _chosen(by_kind), photo)


def _chosen(by_kind: Mapping[str, list[str]]) -> list[str]:
    """Some from all through each kind. Those that need stand-ins are a last resort."""
    groups = [some for some in by_kind.values() if not registry.kind_for(some[0]).sheet_reveals]
    if not groups:
        return [code for some in by_kind.values() for code in (some[0], some[-1])]
    each = max(2, math.ceil(_SHOWN / len(groups)))
    spread = (some[at * (len(some) - 1) // (each - 1)] for at in range(each) for some in groups)
    return list(dict.fromkeys(spread))


def _drawn(puzzle: Puzzle, looks: Mapping[str, object]) -> Drawing:
    """A sheet that gives its answer away has a stand-in, whose code nobody can learn or play."""
    kind = puzzle.kind.styled(looks)
    if not kind.sheet_reveals:
        return kind.sheet(puzzle.content).drawing
    seed = salted_hmac("cover", puzzle.code).hexdigest()[:24]
    try:
        stand_in = catalogue.build(kind, kind.make_code(kind.options_of(puzzle.code), seed))
    except RefusalError:
        return kind.draw(puzzle.content)
    return kind.sheet(stand_in.content).drawing


def _wrap(cover: Cover, design: Design, pages: int) -> Wrap:
    """A draft that has no printer yet is shown as KDP would bind it."""
    return Wrap(BINDINGS[design.printer or "kdp"], design.size, pages, cover.stock)


def _pdf(job: _Job) -> bytes:
    layers, title = _layers(job)
    return cover_pdf(layers, _wrap(job.cover, job.design, job.pages), job.design, title, job.photo)


def _svg(job: _Job, front_only: bool, label: str) -> SafeString:
    wrap = _wrap(job.cover, job.design, job.pages)
    view = wrap.front if front_only else inset(wrap.sheet, BLEED)
    return cover_svg(_layers(job)[0], view, job.design, label, job.photo)


def _layers(job: _Job) -> tuple[list[Layer], str]:
    design, puzzles = job.design, list(listed.puzzles_for(job.shown))

    with translation.override(design.language):
        count = str(describe_contents(job.kind, job.count))
        inside = (
            phrase("Inside: %(puzzles)s, with all the solutions at the back.", puzzles=count)
            if design.answers
            else phrase("Inside: %(puzzles)s.", puzzles=count)
        )
        plain = (_drawn(each, {"walls": "rounded"}) for each in puzzles)
        contents = Contents(
            title=design.title or count,
            subtitle=design.subtitle,
            author=design.author,
            count=count if design.title else "",
            blurb=job.cover.text or f"{design.subtitle}\n{inside}".strip(),
            puzzles=[_drawn(each, dict(design.looks)) for each in puzzles],
            motif=max(plain, key=_worth_as_pattern),
        )
    wrap = _wrap(job.cover, design, job.pages)
    return design_cover(job.cover, wrap, contents, partial(widths, design=design)), contents.title


def _worth_as_pattern(drawing: Drawing) -> tuple[bool, float]:
    """Lines alone make the best one, and the more of them the better."""
    return smallest_type(drawing) == math.inf, drawing.width * drawing.height
