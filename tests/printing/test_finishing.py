"""The finished file, as pdfium and pypdf read it: folded, marked, described and checked."""

import ctypes
import io
import zlib

import pikepdf
import pypdf
import pypdfium2
import pytest

from printing.engine.design import Design
from printing.engine.ink import thickened, thinnest_line
from printing.engine.page import Area, Column, Page, Paragraph, Picture
from printing.rendering.checklist import measure_checklist
from printing.rendering.finishing import finish_pdf
from printing.rendering.pdf import render_pdf
from puzzles import catalogue
from puzzles.engine.shapes import Drawing, Paths
from tests.printing import reading
from tests.printing.gauges import gauge

BOOK = {
    "title": "Лабиринты",
    "author": "Ada Öz",
    "language": "ru",
    "printer": "kdp",
    "paper": "6x9",
    "answers": True,
    "answers_per_page": 9,
    "walls": "outlined",
    "pictures": "bee",
    "typeface": "school",
    "chapters": [
        {"title": "Rings", "kind": "maze", "grid": "circle", "width": 14, "count": 8},
        {"title": "Cheese", "codes": [f"c21x21-{seed}" for seed in "abcdefgh"]},
    ],
}


def halves(pdf, side):
    """What is written on the left and the right of one side of a sheet."""
    with pypdfium2.PdfDocument(pdf) as document:
        (width, height), text = document[side].get_size(), document[side].get_textpage()
        spans = (0, width / 2), (width / 2, width)
        return [text.get_text_bounded(left, 0, right, height) for left, right in spans]


def test_the_checklist_agrees_with_another_reader_and_the_file_describes_itself(shop, ada, client):
    order, pdf = shop.buy(**BOOK)
    values = {check["rule"]: check["value"] for check in order["checklist"]}
    assert all(check["passed"] for check in order["checklist"]), order["checklist"]
    pages = gauge(pdf).values()
    line, size = min(p.thinnest_line for p in pages), min(p.smallest_type for p in pages)
    assert (values["thinnest_line"], values["smallest_type"]) == pytest.approx(
        (line, size), abs=0.01
    )
    assert line >= 0.75
    assert size >= 7
    margins = [page.margins for page in pages if page.margins]
    least = min(each[0] for each in margins), min(min(each[1:]) for each in margins)
    assert (values["inside_margin"], values["other_margins"]) == pytest.approx(least, abs=0.75)
    assert {reading.boxes(pdf, n) for n in range(order["pages"])} == {((0, 0, 432, 648),) * 2}

    reader = pypdf.PdfReader(io.BytesIO(pdf))
    assert values["page_count"] == len(reader.pages)
    assert (reader.metadata.title, reader.metadata.author) == ("Лабиринты", "Ada Öz")
    assert reader.root_object["/Lang"] == "ru"
    texts = reading.page_texts(pdf)
    *parts, keys = reader.outline
    assert [mark.title for mark in keys] == ["Rings", "Cheese"]
    assert len(parts) + len(keys) == values["bookmarks"]
    assert all(
        mark.title in texts[reader.get_destination_page_number(mark)] for mark in parts + keys
    )
    for page in reader.pages:
        resources = page["/Resources"]
        fonts = [font.get_object()["/DescendantFonts"][0] for font in resources["/Font"].values()]
        assert all({"/FontFile2", "/FontFile3"} & set(font["/FontDescriptor"]) for font in fonts)
        assert all(state == {"/ca": 1} for state in resources["/ExtGState"].values())
        assert "/Group" not in page
        assert not resources["/XObject"]

    client.force_login(ada)
    page = client.get(f"/print/orders/{order['id']}/").text
    assert "passes every" in page
    assert "at least 0.375 in" in page


def test_the_checklist_fails_each_rule_that_a_file_breaks(tmp_path):
    hairline = Picture(Drawing(100, 1, [Paths([[(0, 0), (100, 0)]], 0.4)]), 10, 300, 1)
    small = Column(Area(100, 5, 100, 9), 5, [Paragraph("Tiny \U000f0000")])
    page = render_pdf([Page([hairline], [small])], Design(paper="a5"))
    with pikepdf.open(io.BytesIO(page)) as pdf:
        resources = pdf.pages[0].Resources
        del pdf.pages[0].obj.TrimBox
        resources.ExtGState["/a1.0"].ca = 0.5
        resources.Font.Plain = pikepdf.Dictionary(BaseFont=pikepdf.Name.Helvetica)
        contents = pdf.pages[0].Contents
        contents.write(contents.read_bytes() + b" /a1.0 gs BT /Plain 9 Tf ET")
        pdf.save(tmp_path / "bad.pdf")
    design = Design(paper="6x9", printer="kdp")
    checks = measure_checklist(tmp_path / "bad.pdf", design, design.rules)
    assert [check["rule"] for check in checks if check["passed"]] == []
    assert len(checks) == 12


def test_a_picture_with_clear_parts_is_put_on_white_for_a_printer(tmp_path):
    design = Design(paper="6x9", printer="kdp")
    text = Column(Area(100, 100, 100, 9), 9, [Paragraph("Emoji")])
    with pikepdf.open(io.BytesIO(render_pdf([Page([], [text])], design))) as pdf:
        kind = {"Subtype": pikepdf.Name.Image, "Width": 2, "Height": 1, "BitsPerComponent": 8}
        kind |= {"ColorSpace": pikepdf.Name.DeviceGray, "Filter": pikepdf.Name.FlateDecode}
        mask = pdf.make_stream(zlib.compress(b"\xff\0"), **kind)
        emoji = pdf.make_stream(zlib.compress(b"\0\0"), SMask=mask, **kind)
        pdf.pages[0].Resources.XObject.Emoji = emoji
        pdf.pages[0].Contents.write(b"200 0 0 200 100 100 cm /Emoji Do")
        pdf.save(tmp_path / "part.pdf")
    checks = finish_pdf([tmp_path / "part.pdf"], tmp_path / "whole.pdf", design, "Emoji")
    assert next(check["passed"] for check in checks if check["rule"] == "transparency")
    picture = reading.picture((tmp_path / "whole.pdf").read_bytes())
    assert (picture.getpixel((110, 450)), picture.getpixel((290, 450))) == (0, 255)


@pytest.mark.parametrize(
    ("paper", "sheet", "marks"), [("a4", (842, 595), False), ("letter", (792, 612), True)]
)
def test_a_booklet_reads_in_order_once_it_is_folded(shop, ada, client, paper, sheet, marks):
    codes = [f"b5x5-page{n}" for n in range(1, 11)]
    order, pdf = shop.buy(codes=codes, paper=paper, booklet=True, crop_marks=marks)
    assert (order["pages"], reading.page_sizes(pdf)) == (10, [sheet] * 6)
    sides = [halves(pdf, side) for side in range(6)]
    # Leafing inwards shows a sheet's front right and then its back left; leafing on, the reverse.
    inwards = [sides[side][1 - side % 2] for side in range(6)]
    outwards = [sides[side][side % 2] for side in reversed(range(6))]
    assert [reading.MAZE_CODE.findall(text) for text in inwards + outwards] == [
        *([c] for c in codes),
        [],
        [],
    ]
    assert pypdf.PdfReader(io.BytesIO(pdf)).viewer_preferences.duplex == "/DuplexFlipShortEdge"
    assert (min(reading.clear_margins(reading.picture(pdf, 2))) < 15) == marks
    client.force_login(ada)
    assert "flip on the short edge" in client.get(f"/print/orders/{order['id']}/").text


def test_crop_marks_stand_outside_a_page_that_is_otherwise_the_same(shop):
    plain, marked = (
        shop.buy(codes=["b5x5-a"], paper="6x9", crop_marks=on)[1] for on in (False, True)
    )
    assert reading.boxes(marked) == ((0, 0, 486, 702), (27, 27, 459, 675))
    picture = reading.picture(marked)
    assert picture.crop((27, 27, 459, 675)).tobytes() == reading.picture(plain).tobytes()
    assert all(
        picture.getpixel(place) < 255 for place in [(27, 18), (18, 27), (459, 684), (468, 675)]
    )


@pytest.mark.parametrize(
    ("fields", "field"),
    [
        ({"booklet": True, "paper": "a5"}, "paper"),
        ({"booklet": True, "format": "zip"}, "booklet"),
        ({"crop_marks": True, "printer": "kdp"}, "crop_marks"),
    ],
)
def test_what_cannot_be_folded_or_marked_is_refused(shop, fields, field):
    response = shop.ask(count=30, **fields)
    assert (response.status_code, *response.json()["fields"]) == (400, field)


@pytest.mark.parametrize("least", [0.06, 0.09, 0.2])
def test_outlined_walls_thicken_inwards(least):
    puzzle = catalogue.build(*catalogue.read_code("b6x6-a"))
    drawing = puzzle.kind.styled({"walls": "outlined"}).draw(puzzle.content)
    heavier = thickened(drawing, least)
    assert thinnest_line(drawing) < least <= thinnest_line(heavier) + 1e-9
    assert heavier.shapes[0] == drawing.shapes[0]


def test_in_a_book_the_solution_is_the_only_black_line(shop):
    code = "k13x9-paper"
    chapters = [{"title": "One", "codes": [code]}]
    _, pdf = shop.buy(chapters=chapters, answers=True, answers_per_page=1, captions="full")
    index = max(n for n, text in enumerate(reading.page_texts(pdf)) if code in text)
    with pypdfium2.PdfDocument(pdf) as document:
        levels = {}
        for path in document[index].get_objects([pypdfium2.raw.FPDF_PAGEOBJ_PATH]):
            colour, width = [ctypes.c_uint() for _ in "rgba"], ctypes.c_float()
            pypdfium2.raw.FPDFPageObj_GetStrokeColor(path, *colour)
            pypdfium2.raw.FPDFPageObj_GetStrokeWidth(path, width)
            levels[round(width.value, 2)] = colour[0].value
    assert (levels[0.34], levels[0.12]) == (0, 150)
