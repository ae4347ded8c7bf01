"""Pages as a PDF: WeasyPrint sets the text, and the drawings are added as PDF operators."""

import zlib
from collections.abc import Sequence
from functools import partial
from typing import Any

import pydyf

from printing.engine.design import Design
from printing.engine.operators import Lettering, Stamp, operators
from printing.engine.page import Page
from printing.rendering.typesetter import EM, typeset
from puzzles.engine.shapes import Text

_POINTS_PER_PIXEL = 0.75
#: Higher levels take several times as long on walls, for a few per cent.
_COMPRESSION = 5


def render_pdf(pages: Sequence[Page], design: Design, title: str = "") -> bytes:
    letterings = _letterings(pages)
    context = {"pages": pages, "size": design.size, "title": title, "letterings": letterings}
    with typeset("printing/pdf/pages.html", context) as document:
        return bytes(document.write_pdf(finisher=partial(_add_drawings, pages, letterings)))


def _letterings(pages: Sequence[Page]) -> list[Lettering]:
    shapes = (shape for page in pages for each in page.pictures for shape in each.drawing.shapes)
    return list(dict.fromkeys(Lettering.of(shape) for shape in shapes if isinstance(shape, Text)))


def _add_drawings(
    pages: Sequence[Page], letterings: Sequence[Lettering], document: Any, pdf: Any
) -> None:
    leaves = [pdf.objects[number] for number in pdf.pages["Kids"][::3]]
    stamps = {
        lettering: _cut_stamp(pdf, leaves[index], document.pages[index])
        for index, lettering in enumerate(letterings, len(pages))
    }
    del pdf.pages["Kids"][3 * len(pages) :]
    pdf.pages["Count"] = len(pages)
    for page, leaf in zip(pages, leaves, strict=False):
        content = zlib.compress(operators(page.pictures, leaf["MediaBox"][3], stamps), _COMPRESSION)
        pdf.add_object(stream := pydyf.Stream([content], {"Filter": "/FlateDecode"}))
        leaf["Contents"] = pydyf.Array([stream.reference, leaf["Contents"]])


def _cut_stamp(pdf: Any, leaf: Any, page: Any) -> Stamp:
    """Turn a spare page that holds one lettering into a form that any page can show.

    So a digit or letter of any script is shaped once, however many cells it fills.
    """
    ((end, baseline, *_),) = page.anchors.values()
    stream, resources = (_follow(pdf, leaf[key]) for key in ("Contents", "Resources"))
    scale = 1 / (EM * _POINTS_PER_PIXEL)
    stream.extra |= {
        "Type": "/XObject",
        "Subtype": "/Form",
        "BBox": leaf["MediaBox"],
        # The template starts the text one em from the left edge.
        "Matrix": pydyf.Array([scale, 0, 0, scale, -1, (baseline - page.height) / EM]),
        "Resources": pydyf.Dictionary({key: resources[key] for key in ("Font", "ExtGState")}),
    }
    resources["XObject"][name := f"t{stream.number}"] = stream.reference
    leaf.clear()
    return Stamp(name, end / EM - 1)


def _follow(pdf: Any, reference: bytes) -> Any:
    return pdf.objects[int(reference.split()[0])]
