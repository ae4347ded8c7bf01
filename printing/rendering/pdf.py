"""Pages as a PDF.

WeasyPrint sets all the text, in any script, and embeds the fonts. Its cost for each page is several
times that of the text on it, so it lays out just one, and its finisher hook builds the real pages.
"""

import zlib
from collections.abc import Sequence
from functools import partial
from typing import Any

import pydyf

from printing.engine.design import Design
from printing.engine.operators import Stamps, operators
from printing.engine.page import Page
from printing.engine.stamps import Lettering, Passage, Stamp, letterings_on, passages_on
from printing.rendering.typesetter import EM, typeset

#: Higher levels take several times as long on walls, for a few per cent.
_COMPRESSION = 5
#: From the template's pixels to ems, without its padding of one em.
_TO_EMS = (1 / EM, 0, 0, 1 / EM, -1, -1)


def render_pdf(pages: Sequence[Page], design: Design, title: str = "") -> bytes:
    passages, letterings = passages_on(pages), letterings_on(pages)
    context = {"passages": passages, "letterings": letterings, "title": title}
    with typeset("printing/pdf/stamps.html", context) as document:
        stamps = _stamps(passages, letterings, document.pages[0].anchors)
        return bytes(document.write_pdf(finisher=partial(_compose, pages, design, stamps)))


def _stamps(passages: list[Passage], letterings: list[Lettering], anchors: Any) -> Stamps:
    """WeasyPrint names its forms x0, x1 and so on, in the order of the template."""
    stamps: dict[Passage | Lettering, Stamp] = {
        passage: Stamp(f"x{index}") for index, passage in enumerate(passages)
    }
    for index, lettering in enumerate(letterings):
        end, baseline, *_ = anchors[f"end{index}"]
        stamps[lettering] = Stamp(f"x{len(passages) + index}", end / EM - 1, baseline / EM - 1)
    return stamps


def _compose(pages: Sequence[Page], design: Design, stamps: Stamps, _: object, pdf: Any) -> None:
    forms = _take_forms(pdf)
    _tag_font_subsets(pdf, zlib.crc32(repr(list(stamps)).encode()))
    for page in pages:
        content = zlib.compress(operators(page, design.size[1], stamps), _COMPRESSION)
        pdf.add_object(stream := pydyf.Stream([content], {"Filter": "/FlateDecode"}))
        names = [stamps[passage].name for passage in passages_on([page])]
        names += [stamps[lettering].name for lettering in letterings_on([page])]
        used = pydyf.Dictionary({name: forms[name] for name in names})
        leaf = {
            "Type": "/Page",
            "Parent": pdf.pages.reference,
            "MediaBox": pydyf.Array([0, 0, *design.size]),
            "Contents": stream.reference,
            "Resources": pydyf.Dictionary({"XObject": used}),
        }
        pdf.add_page(pydyf.Dictionary(leaf))


def _take_forms(pdf: Any) -> Any:
    """Remove WeasyPrint's page, and keep its forms as plain opaque ones."""
    (leaf,) = (_follow(pdf, reference) for reference in pdf.page_references)
    resources = _follow(pdf, leaf["Resources"])
    forms, text_only = resources["XObject"], pydyf.Dictionary({"Font": resources["Font"]})
    pdf.add_object(text_only)
    for reference in forms.values():
        form = _follow(pdf, reference)
        del form.extra["Group"]
        form.extra["Matrix"] = pydyf.Array(_TO_EMS)
        # Each form comes with its own list of resources, which differ only for coloured emoji.
        if not (own := _follow(pdf, form.extra["Resources"]))["XObject"]:
            text_only.setdefault("ExtGState", pydyf.Dictionary()).update(own["ExtGState"])
            form.extra["Resources"] = text_only.reference
            own.clear()
    leaf.clear()
    pdf.pages.update(Kids=pydyf.Array(), Count=0)
    pdf.catalog.pop("Names", None)
    return forms


def _tag_font_subsets(pdf: Any, checksum: int) -> None:
    """A book joins many PDFs, and some printers mix up subsets that share a name."""
    tag = bytes(ord("A") + checksum // 26**place % 26 for place in range(6))
    for each in pdf.objects:
        for key in {"BaseFont", "FontName"}.intersection(each if isinstance(each, dict) else ()):
            each[key] = b"/" + tag + each[key][len("/ABCDEF") :]


def _follow(pdf: Any, reference: bytes) -> Any:
    return pdf.objects[int(reference.split()[0])]
