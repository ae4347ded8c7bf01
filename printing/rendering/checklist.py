"""A printer's rules, each beside the value that the finished PDF has."""

import math
from collections.abc import Iterator
from decimal import Decimal
from pathlib import Path
from typing import NamedTuple

import pikepdf

from i18n.messages import dump_message, load_message, phrase
from printing.engine.design import Design
from printing.engine.printers import INCH, Printer
from printing.rendering.preflight import Findings, inspect
from puzzles.engine.kind import Json

LABELS = {
    "page_count": phrase("Number of pages"),
    "page_size": phrase("Page size"),
    "page_boxes": phrase("Pages with a wrong trim box"),
    "inside_margin": phrase("Inside margin"),
    "other_margins": phrase("Other margins"),
    "thinnest_line": phrase("Thinnest line"),
    "smallest_type": phrase("Smallest type"),
    "fonts": phrase("Fonts that are not embedded"),
    "letters": phrase("Letters that no font has"),
    "transparency": phrase("Transparent objects"),
    "metadata": phrase("The file’s title, author and language"),
    "bookmarks": phrase("Bookmarks"),
}
#: In points. The file's numbers are rounded, by far less than this.
_ROUNDING = 0.004


class Check(NamedTuple):
    rule: str
    passed: bool
    #: A count, or a length in points. None where there is no one number.
    value: float | None
    measured: str
    required: str

    @property
    def label(self) -> str:
        return LABELS[self.rule]


def measure_checklist(path: Path, design: Design, printer: Printer) -> list[Json]:
    """As it is stored."""
    with pikepdf.open(path) as pdf:
        found = inspect(pdf)
        checks = [*_of_pages(found, design, printer), *_of_ink(found, printer), *_of_file(pdf)]
    return [
        check._asdict()
        | {name: dump_message(getattr(check, name)) for name in ("measured", "required")}
        for check in checks
    ]


def read_checklist(stored: list[Json]) -> list[Check]:
    return [Check(**{name: load_message(value) for name, value in row.items()}) for row in stored]


def _of_pages(found: Findings, design: Design, printer: Printer) -> Iterator[Check]:
    pages, least = found.pages, printer.least_pages
    most = printer.most_pages(design.paper, design.stock)
    required = phrase("even, from %(least)s to %(most)s", least=least, most=most)
    yield Check("page_count", least <= pages <= most and not pages % 2, pages, str(pages), required)
    size = max(found.sizes, key=lambda each: math.dist(each, design.size))
    is_right = math.dist(size, design.size) < 0.02
    yield Check("page_size", is_right, None, _size(size), _size(design.size))
    yield _none("page_boxes", found.wrong_boxes)


def _of_ink(found: Findings, printer: Printer) -> Iterator[Check]:
    in_inches = phrase("%(length)s in"), phrase("at least %(length)s in"), INCH
    in_points = phrase("%(length)s pt"), phrase("at least %(length)s pt"), 1
    for rule, value, least, (plain, at_least, unit) in (
        ("inside_margin", found.inside_margin, printer.inside_margin(found.pages), in_inches),
        ("other_margins", found.other_margins, printer.margin, in_inches),
        ("thinnest_line", found.thinnest_line, printer.thinnest_line, in_points),
        ("smallest_type", found.smallest_type, printer.smallest_type, in_points),
    ):
        if value < math.inf:
            places = 3 if unit == INCH else 2
            measured = plain.filled(length=_down(value + _ROUNDING, unit, places))
            required = at_least.filled(length=_down(least + _ROUNDING, unit, places))
            yield Check(rule, value + _ROUNDING >= least, round(value, 2), measured, required)
    yield _none("fonts", sum(not is_embedded for is_embedded in found.fonts.values()))
    yield _none("letters", found.missing_letters)
    yield _none("transparency", found.transparent)


def _of_file(pdf: pikepdf.Pdf) -> Iterator[Check]:
    """A book need not name its author."""
    title, author = (str(pdf.docinfo.get(key, "")) for key in ("/Title", "/Author"))
    language = str(pdf.Root.get("/Lang", ""))
    measured = " · ".join(filter(None, [title, author, language]))
    yield Check("metadata", bool(title and language), None, measured, "")
    count = int(pdf.Root.Outlines.get("/Count", 0)) if "/Outlines" in pdf.Root else 0
    yield Check("bookmarks", count > 0, count, str(count), "")


def _none(rule: str, count: int) -> Check:
    return Check(rule, not count, count, str(count), "0")


def _size(size: tuple[float, float]) -> str:
    width, height = (_down(side + 0.36, INCH, 2) for side in size)
    return phrase("%(width)s × %(height)s in", width=width, height=height)


def _down(points: float, unit: float, places: int) -> Decimal:
    """Rounded down, so that a value just under its limit is not shown as at it."""
    return Decimal(f"{math.floor(points / unit * 10**places) / 10**places:g}")
