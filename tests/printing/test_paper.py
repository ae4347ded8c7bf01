"""What is on the pages of a finished order."""

import io
import math
import zipfile
from xml.etree import ElementTree

import pikepdf
import pytest
import zxingcpp

from printing.engine.design import BINDING_MARGIN, MARGIN
from puzzles import catalogue
from tests.printing import reading

EXTRAS = dict.fromkeys(
    ["title_page", "name_line", "page_numbers", "binding_margin", "qr_codes", "answers"], True
)


def test_the_walls_and_the_key_can_be_read_back_from_the_pixels(shop):
    code = "k13x9-paper"
    _, pdf = shop.buy(codes=[code], answers=True, answers_per_page=1)
    passages = shop.client.get(f"/api/v1/puzzles/{code}/").json()["passages"]
    route = shop.client.post(f"/api/v1/puzzles/{code}/solution/").json()["solution"]
    sheet, key = (reading.read_maze(reading.picture(pdf, n, 150), 13, 9) for n in (0, 1))
    assert sheet == (passages, {(0, 0), (12, 8)})
    assert key == (passages, set(map(tuple, route)))


@pytest.mark.parametrize(("paper", "per_page"), [("a4", 1), ("a5", 6)])
def test_each_qr_code_opens_its_own_maze(shop, settings, paper, per_page):
    settings.SITE_URL = "https://mazes.example.org"
    order, pdf = shop.buy(count=per_page, per_page=per_page, paper=paper, qr_codes=True)
    links = {found.text for found in zxingcpp.read_barcodes(reading.picture(pdf, 0, 200))}
    assert links == {f"https://mazes.example.org/play/{code}/" for code in order["codes"]}


@pytest.mark.parametrize(
    ("paper", "size", "per_page", "keys"),
    [
        ("a4", (595, 842), 1, 9),
        ("Letter", (612, 792), 2, 1),
        ("a5", (420, 595), 6, 9),
        ("6×9 in", (432, 648), 4, 4),
        ("8x10", (576, 720), 6, 4),
    ],
)
def test_all_ink_lies_inside_the_margins_and_clear_of_the_binding(
    shop, paper, size, per_page, keys
):
    codes = ["b4x4-a", "p60x4-a", "k4x60-a", "c9x9-a", "b30x30-" + "w" * 32, "b8x8-a", "b9x9-a"]
    layout = {"paper": paper, "per_page": per_page, "answers_per_page": keys}
    order, pdf = shop.buy(codes=codes, title="WẪ" * 100, **layout, **EXTRAS)
    pages = 1 + math.ceil(7 / per_page) + math.ceil(7 / keys)
    assert (order["pages"], reading.page_sizes(pdf)) == (pages, [size] * pages)
    for index in range(pages):
        margins = reading.clear_margins(reading.picture(pdf, index))
        assert min(margins) >= int(MARGIN) - 1
        assert margins[2 if index % 2 else 0] >= int(MARGIN + BINDING_MARGIN) - 1


def test_numbers_codes_and_page_numbers_run_on_across_parts(shop):
    order, pdf = shop.buy(count=110, width=5, height=5, per_page=2, answers_per_page=9, **EXTRAS)
    texts = reading.page_texts(pdf)
    assert texts[0] == "110 mazes"
    for number, (code, score) in enumerate(zip(order["codes"], order["difficulties"], strict=True)):
        assert f"Maze {number + 1} {code}" in texts[1 + number // 2]
        assert f"Difficulty {score}" in texts[1 + number // 2]
        assert f"Key {number + 1} {code}" in texts[56 + number // 9]
    assert all(str(number) in text.split() for number, text in enumerate(texts[1:], 2))
    assert ["Name" in text for text in texts] == [False] + [True] * 55 + [False] * 13


@pytest.mark.parametrize(
    "title",
    [
        "Лабиринты 3Б",
        "Λαβύρινθοι",
        "<b>x</b> &amp; {{ 7 }} <img src=file:///x>",
        "</title></style>",
    ],
)
def test_a_title_prints_as_typed(shop, title):
    _, pdf = shop.buy(count=1, title=title)
    assert title in reading.page_texts(pdf)[0]
    with pikepdf.open(io.BytesIO(pdf)) as document:
        assert document.docinfo.Title == title


def test_a_book_is_sound_vector_art_with_each_font_subset_embedded_under_its_own_name(shop):
    _, pdf = shop.buy(count=2, answers=True)
    with pikepdf.open(io.BytesIO(pdf)) as document:
        objects = [each for each in document.objects if isinstance(each, pikepdf.Stream)]
        fonts = [each for each in document.objects if isinstance(each, pikepdf.Dictionary)]
        fonts = [each for each in fonts if each.get("/Type") == "/FontDescriptor"]
        assert document.check_pdf_syntax() == []
        assert all("/FontFile2" in font or "/FontFile3" in font for font in fonts)
        assert len({str(font.FontName) for font in fonts}) == len(fonts) >= 4
        assert not [each for each in objects if each.get("/Subtype") == "/Image"]
        assert not [each for each in objects if "/Group" in each]


def test_a_zip_holds_an_svg_for_each_puzzle_and_key_and_a_table(shop):
    order, content = shop.buy(count=60, width=5, height=5, format="zip", answers=True)
    stems = [f"{number:04}-{code}" for number, code in enumerate(order["codes"], 1)]
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        pictures = [f"{folder}/{stem}.svg" for folder in ("puzzles", "keys") for stem in stems]
        assert archive.namelist() == ["codes.csv", *pictures]
        sheet, key = (ElementTree.fromstring(archive.read(name)) for name in pictures[::60])
    assert len(key) == len(sheet) + 1
    assert shop.send("get", order["id"], "pdf/").status_code == 404


def test_thin_corridors_and_tiny_keys_are_warned_of_from_the_start(shop):
    cramped = {"last_width": 60, "last_height": 60, "per_page": 6, "paper": "a5", "count": 3}
    first, second = shop.ask(**cramped, answers=True, answers_per_page=9).json()["warnings"]
    assert "too thin for a pencil" in first
    assert "Keys will be hard to read" in second
    assert shop.ask(count=1, width=60, height=60).json()["warnings"] == []


def test_the_sheet_shows_the_score_of_the_play_page(shop):
    puzzle = catalogue.find("b20x15-k3j9x2")
    order, _ = shop.buy(codes=[puzzle.code])
    assert order["difficulties"] == [puzzle.kind.difficulty(puzzle.content)]
