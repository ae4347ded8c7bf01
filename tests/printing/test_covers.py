"""A paperback's cover, as pdfium reads it, and the maker's own picture."""

import io
import json
from datetime import timedelta

import pypdf
import pypdfium2
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone
from PIL import Image, ImageCms

from printing.covers import making, pictures
from printing.covers.models import CoverPicture
from printing.engine.design import Design
from printing.models import PrintOrder
from puzzles.models import Reveal
from tests.printing import reading
from tests.printing.conftest import ORDERS

PICTURES = "/api/v1/cover-pictures/"
LONG = {
    "title": "Ångström’s Quite Extraordinarily Long-Winded Book of Mazes, Şekilli " * 2,
    "subtitle": "Жёлтые лабиринты для всей семьи " * 4,
    "author": "Wolfeschlegelsteinhausenbergerdorff" * 2,
    "cover_text": "Jiggly mazes.\n" * 42,
}
MAZES = [f"b{side}x{side}-a" for side in range(6, 26)]


@pytest.fixture
def cover_of(ada):
    """The cover of a finished book of any length, without drawing its pages."""

    def make(pages, codes=MAZES, **options):
        order = PrintOrder.objects.create(
            player=ada,
            count=len(codes),
            codes=codes,
            options={
                "format": "pdf",
                "paper": "6x9",
                "title": "Hedges",
                "printer": "kdp",
                **options,
            },
            status="done",
            pages=pages,
            file="kept",
            expires_at=timezone.now() + timedelta(days=1),
        )
        return making.order_cover(order)

    return make


def in_colour(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        return document[0].render().to_pil().convert("RGB")


def upload(shop, picture, kind="PNG", **settings):
    file = io.BytesIO()
    picture.save(file, kind, **settings)
    return send(shop, file.getvalue())


def send(shop, data):
    fields = {"cover_picture": SimpleUploadedFile("picture", data)}
    return shop.client.post(PICTURES, fields, format="multipart")


@pytest.mark.parametrize(
    ("printer", "stock", "pages", "spine", "clear", "has_words"),
    [
        ("kdp", "white", 78, 0.175656, 0.0625, False),
        ("kdp", "white", 112, 0.252224, 0.0625, True),
        ("kdp", "cream", 300, 0.75, 0.0625, True),
        ("lulu", "cream", 222, 0.56, 0.125, True),
    ],
)
def test_the_spine_follows_the_pages(cover_of, printer, stock, pages, spine, clear, has_words):
    pdf = cover_of(pages, printer=printer, stock=stock, title="Åse’s jiggly Ärger")
    media, trim = reading.boxes(pdf)
    assert [side / 72 for side in media] == pytest.approx([0, 0, 12.25 + spine, 9.25], abs=1e-4)
    assert trim == pytest.approx((9, 9, media[2] - 9, 657), abs=0.01)
    left, right = 6.125 * 72, (6.125 + spine) * 72
    on_spine = [
        (letter, box) for letter, box in reading.letters(pdf) if left < box[2] and box[0] < right
    ]
    assert "".join(letter for letter, _ in on_spine) == "Åse’sjigglyÄrger" * has_words
    assert all(left + clear * 72 <= box[0] and box[2] <= right - clear * 72 for _, box in on_spine)


@pytest.mark.parametrize(
    ("style", "paper", "printer", "codes"),
    [
        ("playful", "8.5x8.5", "lulu", MAZES),
        ("bold", "letter", "kdp", None),
        ("classic", "5.5x8.5", "lulu", MAZES),
        ("gallery", "6x9", "kdp", None),
    ],
)
def test_every_design_keeps_long_words_and_digits_from_cuts_folds_and_the_barcode(
    cover_of, shop, style, paper, printer, codes
):
    codes = codes or [shop.client.post("/api/v1/puzzles/", {"kind": "sudoku"}).json()["code"]]
    pdf = cover_of(40, codes, cover=style, paper=paper, printer=printer, typeface="rounded", **LONG)
    (_, _, width, height), _ = reading.boxes(pdf)
    safe, (across, down) = {"kdp": (18, (144, 86.4)), "lulu": (36, (261, 90))}[printer]
    fold = 9 + Design(paper=paper).size[0]
    letters = reading.letters(pdf)
    assert "Ångström" in "".join(letter for letter, _ in letters)
    for letter, (left, bottom, right, top) in letters:
        assert min(left, bottom, width - right, height - top) >= 9 + safe, letter
        assert right <= fold - safe or left >= width - fold + safe, letter
    picture = in_colour(pdf)
    barcode = (
        fold - safe - across + 1,
        height - 8 - safe - down,
        fold - safe - 1,
        height - 10 - safe,
    )
    ((_, colour),) = picture.crop(barcode).getcolors()
    assert (colour == (255, 255, 255)) == (printer == "kdp")
    assert picture.getpixel((0, 0)) != (255, 255, 255)
    (page,) = pypdf.PdfReader(io.BytesIO(pdf)).pages
    assert all(state == {"/ca": 1} for state in page["/Resources"]["/ExtGState"].values())


def test_an_order_serves_its_cover_while_it_has_its_inside(shop, ada, client):
    order_id = shop.place(codes=MAZES + MAZES, printer="kdp", paper="6x9", title="Hedges")
    assert shop.send("get", order_id, "cover/").status_code == 409
    shop.work()
    order, pdf = shop.read(order_id), shop.fetch(order_id, "cover")
    inside = len(reading.page_sizes(shop.fetch(order_id)))
    assert reading.boxes(pdf)[0][2] / 72 == pytest.approx(12.25 + inside * 0.002252, abs=1e-4)
    assert order["cover"]["width"] == pytest.approx(12.25 + inside * 0.002252, abs=1e-4)
    assert "Hedges" in reading.page_texts(pdf)[0]
    client.force_login(ada)
    headers = {"HX-Request": "true", "HX-Target": "cover-preview"}
    assert ">Hedges</text>" in client.get(f"/print/orders/{order_id}/", headers=headers).text
    PrintOrder.objects.update(expires_at=timezone.now())
    assert shop.send("get", order_id, "cover/").status_code == 410
    worksheet, _ = shop.buy(count=1)
    assert shop.send("get", worksheet["id"], "cover/").status_code == 404
    assert (worksheet["cover"], worksheet["checklist"]) == (None, [])


def test_a_preview_escapes_its_words_and_shows_no_mosaic_of_the_book(ada, shop):
    code = shop.client.post("/api/v1/puzzles/", {"kind": "minesweeper"}).json()["code"]
    puzzle = making.catalogue.find(code)
    svg = making.preview_svg(ada, {}, Design(title="<script>"), 30, [code])
    assert "<script" not in svg
    assert "&lt;script&gt;" in svg
    assert making._drawn(puzzle, {}) != puzzle.kind.sheet(puzzle.content).drawing
    assert not Reveal.objects.exists()


def test_a_phones_picture_fills_the_front_upright_without_its_notes(shop, cover_of, ada):
    sideways = Image.new("RGB", (900, 600), "red")
    sideways.paste("blue", (450, 0, 900, 600))
    notes = Image.Exif()
    notes.update({0x0112: 6, 0x010F: "Secret camera"})
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    stored = upload(shop, sideways, "JPEG", exif=notes, icc_profile=profile).json()
    assert (stored["width"], stored["height"]) == (600, 900)
    fields = {"cover": "picture_only", "cover_picture": stored["id"]}
    pdf = cover_of(100, **fields)
    picture = in_colour(pdf)
    top, bottom = (picture.getpixel((picture.width - 2, y)) for y in (0, picture.height - 1))
    assert (top, bottom) == (pytest.approx((255, 0, 0), abs=5), pytest.approx((0, 0, 255), abs=5))
    assert b"Secret" not in pdf + bytes(CoverPicture.objects.get().jpeg)
    assert making.dimensions(ada, fields, Design(paper="6x9"), 100)["picture_dpi"] == 97
    exported = json.loads(shop.client.get("/api/v1/me/export/").getvalue())
    assert exported["printing.CoverPicture.player"][0]["jpeg"].startswith("/9j/")


@pytest.mark.parametrize(
    ("picture", "kind", "colour"),
    [
        (Image.new("RGBA", (9, 9), (0, 0, 0, 0)), "PNG", (255, 255, 255)),
        (Image.new("LA", (9, 9), (0, 128)), "PNG", (127, 127, 127)),
        (Image.new("I;16", (9, 9), 128 * 257), "PNG", (128, 128, 128)),
        (Image.new("CMYK", (9, 9), (255, 0, 0, 0)), "JPEG", (0, 255, 255)),
        (Image.new("RGB", (900, 1), "lime"), "PNG", (0, 255, 0)),
    ],
)
def test_a_picture_keeps_its_colours_on_white(shop, picture, kind, colour):
    upload(shop, picture, kind)
    with Image.open(io.BytesIO(CoverPicture.objects.get().jpeg)) as stored:
        assert stored.getpixel((0, 0)) == pytest.approx(colour, abs=4)


def test_a_bad_missing_or_strangers_picture_is_refused(shop, shop_for, ben):
    theirs = upload(shop_for(ben), Image.new("RGB", (9, 9))).json()["id"]
    whole = bytes(CoverPicture.objects.get().jpeg)
    book = {"count": 30, "printer": "kdp", "cover": "picture"}
    refusals = [send(shop, b"%PDF-1.7"), send(shop, whole[:-9]), shop.client.post(PICTURES, {})]
    refusals += [shop.ask(**book), shop.ask(**book, cover_picture=theirs)]
    assert {(each.status_code, *each.json()["fields"]) for each in refusals} == {
        (400, "cover_picture")
    }
    assert shop.client.get(ORDERS).json()["results"] == []


def test_a_picture_goes_on_the_front_unless_another_design_is_chosen(shop):
    book = {"count": 30, "printer": "kdp"}
    picture = upload(shop, Image.new("RGB", (9, 9))).json()["id"]
    asked = [{}, {"cover_picture": picture}, {"cover_picture": picture, "cover": "bold"}]
    placed = [PrintOrder.objects.get(pk=shop.place(**book, **each)) for each in asked]
    assert [order.options["cover"] for order in placed] == ["classic", "picture", "bold"]


def test_only_pictures_that_nothing_uses_make_room_or_lapse(shop, monkeypatch):
    monkeypatch.setattr(pictures, "MOST_PICTURES", 2)

    def add():
        return upload(shop, Image.new("RGB", (9, 9))).json()

    used = add()["id"]
    shop.place(count=1, cover_picture=used)
    add()
    latest = add()["id"]
    pictures.remove_unused()
    assert set(CoverPicture.objects.values_list("pk", flat=True)) == {used, latest}
    second = shop.place(count=1, cover_picture=latest)
    assert "You can keep 2" in add()["detail"]
    shop.send("delete", second)
    CoverPicture.objects.update(uploaded_at=timezone.now() - timedelta(days=2))
    pictures.remove_unused()
    assert CoverPicture.objects.get().pk == used
