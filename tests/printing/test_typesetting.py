"""The fast path from WeasyPrint's text to finished pages, and the typefaces that it sets."""

import io
import re
from dataclasses import replace

import pikepdf
import pytest
from fontTools.ttLib import TTFont

from printing.engine.design import Design
from printing.engine.finish import TYPEFACES
from printing.engine.page import Area, Column, Page, Paragraph
from printing.engine.stamps import Passage, passages_on
from printing.engine.stencils import Stencils
from printing.rendering import fonts
from printing.rendering.pdf import render_pdf
from printing.rendering.typesetter import typeset
from tests.printing import reading

LETTERS = "AaZz ÆØÅæøå ÇĞİıÖŞÜçğöşü Ññ ЁЙЩЪЫЬЭЮЯЍёйщъыьэюяѝ «»„“”’–—·×©№"
BROKEN = "WeasyPrint has changed how it writes {}. printing/rendering/pdf.py relies on it."


def captioned(*codes):
    lines = [
        [Paragraph(code, "code", f"Лабиринт {n}"), Paragraph(f"Size {n}×{3 * n} · fit 0", "note")]
        for n, code in enumerate(codes, 41)
    ]
    columns = [Column(Area(20, 40 * n, 300, 30), 11, text, True) for n, text in enumerate(lines)]
    return [Page([], columns)]


def test_weasyprint_still_writes_each_faint_box_as_one_form_of_plain_glyphs_in_order():
    """The assumption behind rendering/pdf.py and engine/stencils.py. If an upgrade fails this, they
    must change with it."""
    passages = [Passage((Paragraph(text),), 20, False, "en") for text in ("1", "22", "333")]
    seen = {}

    def look(document, pdf):
        def follow(reference):
            return pdf.objects[int(reference.split()[0])]

        leaves = [follow(reference) for reference in pdf.page_references]
        forms = map(follow, follow(leaves[0]["Resources"])["XObject"].values())
        lines = ([x.decode() if isinstance(x, bytes) else x for x in form.stream] for form in forms)
        seen.update(pages=len(leaves), paints=["\n".join(each) for each in lines])

    with typeset(
        "printing/pdf/stamps.html", {"passages": passages, "design": Design()}
    ) as document:
        document.write_pdf(finisher=look)
    assert seen.get("pages") == 1, BROKEN.format("its objects before the finisher is called")
    assert len(seen["paints"]) == 3, BROKEN.format("boxes with an opacity, one form to each")
    glyphs = ["".join(re.findall(r"<([0-9a-f]+)>", paint)) for paint in seen["paints"]]
    assert list(map(len, glyphs)) == [4, 8, 12], BROKEN.format("glyphs, four digits each, in order")
    for paint in seen["paints"]:
        assert re.search(r"^0 0 0 rg$", paint, re.MULTILINE), BROKEN.format("a colour")
        assert re.search(r" 16 [\d.]+ Tm\n/\w+ 16 Tf\n", paint), BROKEN.format("text, in pixels")


@pytest.mark.parametrize("typeface", TYPEFACES)
def test_captions_that_share_a_stencil_look_as_if_each_were_set_alone(typeface, monkeypatch):
    pages, design = (
        captioned("b30x30-fi0wl1", "k12x19-mmmzz9", "p99x10-ff7tt2"),
        Design(typeface=typeface),
    )
    assert len(Stencils(passages_on(pages), shared=True).to_set) == 4  # One, and three specimens.
    shared = render_pdf(pages, design)
    monkeypatch.setitem(TYPEFACES, typeface, replace(TYPEFACES[typeface], has_even_digits=False))
    alone = render_pdf(pages, design)
    assert reading.page_texts(shared) == reading.page_texts(alone)
    assert "Лабиринт 43 p99x10-ff7tt2 Size 43×129" in reading.page_texts(shared)[0]
    assert reading.picture(shared, dpi=150).tobytes() == reading.picture(alone, dpi=150).tobytes()


@pytest.mark.parametrize("typeface", TYPEFACES)
def test_a_typeface_sets_all_six_languages_by_itself_under_an_open_licence(typeface, client):
    column = Column(
        Area(20, 20, 500, 90), 12, [Paragraph(LETTERS, style) for style in ("plain", "title")]
    )
    pdf = render_pdf([Page([], [column])], Design(typeface=typeface))
    with pikepdf.open(io.BytesIO(pdf)) as document:
        names = {str(font.BaseFont)[8:] for font in document.pages[0].Resources.Font.values()}
    family = TYPEFACES[typeface].family.replace(" ", "-")
    assert names == {family, f"{family}-Bold"}
    assert fonts.typeface_warnings(typeface) == []
    with fonts.font_file(typeface, "bold").open("rb") as file, TTFont(file) as font:
        assert "Open Font License" in " ".join(map(str, font["name"].names))


def test_a_typeface_that_the_host_lacks_is_warned_of_and_not_served(shop, client, monkeypatch):
    monkeypatch.setitem(TYPEFACES, "school", replace(TYPEFACES["school"], family="No Such Font"))
    monkeypatch.setattr(fonts, "font_file", fonts.font_file.__wrapped__)
    (warning,) = shop.ask(count=1, typeface="school").json()["warnings"]
    assert "No Such Font" in warning
    assert client.get("/print/typefaces/comic/bold/").status_code == 404
