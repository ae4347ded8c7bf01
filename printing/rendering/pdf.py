"""Pages as a PDF.

WeasyPrint sets all the text, in any script, and embeds the fonts. Its cost for each page is several
times that of the text on it, so it lays out just one, and its finisher hook builds the real pages.
"""

import re
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

import pydyf

from printing.engine.design import Design
from printing.engine.finish import TYPEFACES
from printing.engine.operators import Stamps, operators
from printing.engine.page import Page
from printing.engine.stamps import Lettering, Passage, Stamp, letterings_on, passages_on
from printing.engine.stencils import StencilError, Stencils
from printing.rendering.typesetter import EM, typeset

#: Higher levels take several times as long on walls, for a few per cent.
_COMPRESSION = 5
#: From the template's pixels to ems, without its padding of one em.
_TO_EMS = f"{1 / EM} 0 0 {1 / EM} -1 -1 cm"
#: WeasyPrint says so before all text, which is opaque anyway unless it says otherwise.
_OPAQUE = "/a1.0 gs"
#: A grey in red, green and blue, which a press may print with all four of its inks.
_GREY = re.compile(r"^([\d.]+) \1 \1 rg$", re.MULTILINE)


def render_pdf(pages: Sequence[Page], design: Design, title: str = "") -> bytes:
    def contents(stamps: Stamps) -> Iterator[bytes]:
        return (operators(page, design.size[1], stamps, design.thinnest_line) for page in pages)

    texts = passages_on(pages), letterings_on(pages)
    return compose_pdf(*texts, design, title, design.size, contents)


def compose_pdf(
    passages: list[Passage],
    letterings: list[Lettering],
    design: Design,
    title: str,
    size: tuple[float, float],
    contents: Callable[[Stamps], Iterable[bytes]],
) -> bytes:
    """A page for each content stream, which is made from the stamps of those texts."""

    def write(stencils: Stencils) -> bytes:
        def compose(document: Any, pdf: Any) -> None:
            paints, resources = _take_text(pdf)
            stamps = _stamps(stencils, letterings, paints, document.pages[0].anchors)
            # Parts that share their stencils must still differ in this.
            _tag_font_subsets(pdf, zlib.crc32("".join(s.paint for s in stamps.values()).encode()))
            for content in contents(stamps):
                _add_page(pdf, content, size, resources)

        texts = {"passages": stencils.to_set, "letterings": letterings}
        with typeset(
            "printing/pdf/stamps.html", {**texts, "title": title, "design": design}
        ) as set_:
            return bytes(set_.write_pdf(finisher=compose))

    try:
        return write(Stencils(passages, shared=TYPEFACES[design.typeface].has_even_digits))
    except StencilError:
        return write(Stencils(passages, shared=False))


def _take_text(pdf: Any) -> tuple[list[str], Any]:
    """Remove WeasyPrint's page. Gives the operators for each piece of text, and their resources."""
    (leaf,) = (_follow(pdf, reference) for reference in pdf.page_references)
    resources = _follow(pdf, leaf["Resources"])
    forms = resources["XObject"]
    resources.update(XObject=pydyf.Dictionary(), ExtGState=pydyf.Dictionary())
    paints = [_unwrap(pdf, _follow(pdf, form), resources) for form in forms.values()]
    _follow(pdf, leaf["Contents"]).stream.clear()
    leaf.clear()
    pdf.pages.update(Kids=pydyf.Array(), Count=0)
    pdf.catalog.pop("Names", None)
    return paints, resources


def _unwrap(pdf: Any, form: Any, resources: Any) -> str:
    """A form's own operators, since a book with a form for each caption takes twice the memory."""
    own = _follow(pdf, form.extra["Resources"])
    if own["XObject"]:  # Coloured emoji bring pictures, whose names hold only in their form.
        del form.extra["Group"]
        resources["XObject"][form.id] = form.reference
        return f"{_TO_EMS} /{form.id} Do"
    resources["ExtGState"].update(own["ExtGState"])
    lines = [line.decode() if isinstance(line, bytes) else line for line in form.stream]
    for emptied in (own, form.stream, form.extra):
        emptied.clear()
    if (lines[:1], lines[-1:]) == (["q"], ["Q"]) and lines.count("q") == 1:
        lines = lines[1:-1]  # Wherever a stamp is put, the state is saved already.
    return "\n".join([_TO_EMS, *(line for line in lines if line != _OPAQUE)])


def _stamps(
    stencils: Stencils, letterings: list[Lettering], paints: list[str], anchors: Any
) -> Stamps:
    """`paints` are in the order of the template. A lettering takes its colour where it is used."""
    passages = stencils.to_set
    greyed = {
        each: _GREY.sub(r"\1 g", paint) for each, paint in zip(passages, paints, strict=False)
    }
    stamps: dict[Passage | Lettering, Stamp] = {
        passage: Stamp(paint) for passage, paint in stencils.paints(greyed).items()
    }
    for index, (lettering, paint) in enumerate(
        zip(letterings, paints[len(passages) :], strict=True)
    ):
        end, baseline, *_ = anchors[f"end{index}"]
        stamps[lettering] = Stamp(_GREY.sub("", paint), end / EM - 1, baseline / EM - 1)
    return stamps


def _add_page(pdf: Any, content: bytes, size: tuple[float, float], resources: Any) -> None:
    stream = pydyf.Stream([zlib.compress(content, _COMPRESSION)], {"Filter": "/FlateDecode"})
    pdf.add_object(stream)
    leaf = {
        "Type": "/Page",
        "Parent": pdf.pages.reference,
        **dict.fromkeys(("MediaBox", "BleedBox", "TrimBox"), pydyf.Array([0, 0, *size])),
        "Contents": stream.reference,
        "Resources": resources.reference,
    }
    pdf.add_page(pydyf.Dictionary(leaf))


def _tag_font_subsets(pdf: Any, checksum: int) -> None:
    """A book joins many PDFs, and some printers mix up subsets that share a name."""
    tag = bytes(ord("A") + checksum // 26**place % 26 for place in range(6))
    for each in pdf.objects:
        for key in {"BaseFont", "FontName"}.intersection(each if isinstance(each, dict) else ()):
            each[key] = b"/" + tag + each[key][len("/ABCDEF") :]


def _follow(pdf: Any, reference: bytes) -> Any:
    return pdf.objects[int(reference.split()[0])]
