"""Books as a printer and a reader find them. Every figure is read from the finished PDF."""

import re
from dataclasses import replace

import pytest

from printing import books
from printing.engine.plans import Role
from printing.wishes import read_wish
from puzzles.models import Reveal
from tests.printing import reading
from tests.printing.gauges import gauge

INCH = 72
CHAPTERS = [
    {"title": "Hedges", "kind": "maze", "level": "hard", "count": 3, "opening_page": True},
    {"title": "Digits", "kind": "sudoku", "level": "easy", "count": 5, "per_page": 4},
    {"title": "Riddles", "kind": "crossword", "crossword_count": 8, "count": 2},
    {"title": "Shading", "kind": "minesweeper", "width": 8, "count": 2, "opening_page": True},
]
NAMES = {"Hedges": "Maze", "Digits": "Sudoku", "Riddles": "Crossword", "Shading": "Mosaic"}
BOOK = {"title": "Rainy Days", "subtitle": "For the sofa", "author": "Ада Лъвлейс", "answers": True}
TINY = {"kind": "maze", "width": 4, "height": 4}


def first_page_with(pages, text, after=0):
    found = (n for n, page in pages.items() if n > after and re.search(rf"{text}\b", page.text))
    return next(found)


def contents_of(pages):
    page = first_page_with(pages, "Contents")
    rows = (re.fullmatch(r"(\D.*) (\d+)", line) for line in pages[page].lines)
    return page, {row[1]: int(row[2]) for row in rows if row and row[1] != "Contents"}


@pytest.mark.parametrize(
    ("fields", "least_pages", "inside", "outside"),
    [
        ({"printer": "kdp", "paper": "5.5x8.5", "captions": "number"}, 24, 0.375, 0.25),
        ({"printer": "lulu", "paper": "7x10", "blank_backs": True, "qr_codes": True}, 32, 0.5, 0.5),
    ],
    ids=["kdp", "lulu"],
)
def test_a_book_of_every_kind_meets_its_printers_rules_and_its_references_hold(
    shop, fields, least_pages, inside, outside
):
    extras = {"belongs_to": True, "levels": "words", "answers_per_page": 9, "walls": "outlined"}
    order, pdf = shop.buy(chapters=CHAPTERS, **BOOK, **fields, **extras)
    pages = gauge(pdf)
    assert order["pages"] == len(pages) >= least_pages
    assert len(pages) % 2 == 0
    margins = [page.margins for page in pages.values() if page.margins]
    assert min(each[0] for each in margins) >= inside * INCH
    assert min(min(each[1:]) for each in margins) >= outside * INCH
    assert 0.75 <= min(page.thinnest_line for page in pages.values()) < 0.8
    assert 7 <= min(page.smallest_type for page in pages.values()) < 9

    assert all(BOOK[name] in pages[1].text for name in ("title", "subtitle", "author"))
    assert re.search(r"Copyright © \d{4} Ада Лъвлейс", pages[2].text)
    assert pages[3].text == "This book belongs to"
    at, contents = contents_of(pages)
    assert list(contents) == ["How to play", *NAMES, "Solutions"]
    assert contents == {title: first_page_with(pages, title, at) for title in contents}
    assert all(contents[title] % 2 for title in [*NAMES, "Solutions"])
    assert all(str(number) in pages[number].text.split() for number in contents.values())
    guides = " ".join(pages[n].text for n in range(contents["How to play"], contents["Hedges"]))
    assert all(name in guides for name in NAMES.values())

    keys = " ".join(page.text for n, page in pages.items() if n > contents["Solutions"])
    references = re.findall(r"(\w+ \d+)(?: ·)? page (\d+)", keys)
    assert [name for name, _ in references] == [
        f"{NAMES[each['title']]} {n + 1}" for each in CHAPTERS for n in range(each["count"])
    ]
    for name, page in references:
        assert first_page_with(pages, name, contents["Hedges"] - 1) == int(page)
        assert not fields.get("blank_backs") or pages[int(page) + 1].margins is None
    assert "Minesweeper" not in " ".join(page.text for page in pages.values())
    assert "Small numbers under 7 pt were left out of the keys." in order["warnings"]
    assert any(
        each.startswith("Chapter 1: Keys to a page went from 9") for each in order["warnings"]
    )


def test_the_gutter_follows_the_page_count_that_fewer_keys_to_a_page_lead_to(shop):
    # As asked it has 60 pages, the most for Lulu's narrowest gutter.
    chapters = [{**TINY, "count": 26}, {"width": 30, "height": 40, "count": 2, "per_page": 2}]
    fields = {"printer": "lulu", "paper": "5.5x8.5", "how_to_play": False, "blank_backs": True}
    thin, thick = (
        gauge(shop.buy(chapters=chapters[:count], answers=True, answers_per_page=keys, **fields)[1])
        for count, keys in ((1, 9), (2, 4))
    )
    assert len(thin) <= 60 < len(thick)
    gutters = [min(p.margins[0] for p in pages.values() if p.margins) for pages in (thin, thick)]
    assert gutters[0] >= 0.5 * INCH
    assert gutters[1] >= max(0.625 * INCH, gutters[0] + 8)


@pytest.mark.parametrize(
    ("pages", "least"), [(150, 0.375), (152, 0.5), (302, 0.625), (502, 0.75), (702, 0.875)]
)
def test_kdps_gutter_widens_on_both_sides_of_a_spread_at_each_step(ada, pages, least):
    fields = {"printer": "kdp", "paper": "6x9", "blank_backs": True, "how_to_play": False}
    plan = books.plan(read_wish(ada, {**fields, "codes": ["b8x8-a"] * (pages // 2)}))
    assert len(plan.pages) == pages
    left = plan.pages[0]._replace(number=2)
    spread = gauge(books.pdf(replace(plan, pages=[plan.pages[0], left]))).values()
    quarter_more = pytest.approx((least + 0.25) * INCH, abs=5)
    assert [page.margins[0] for page in spread] == [quarter_more] * 2


def test_a_large_crossword_keeps_its_numbers_legible_and_its_clues_facing_it(shop):
    codes = ["b4x4-a", "crossword1-animals-s19w30-a", "crossword1-food-s19w30-a"]
    chapters = [{"codes": codes, "per_page": 4}, {**TINY, "count": 14}]
    order, pdf = shop.buy(chapters=chapters, printer="kdp", paper="5.5x8.5", captions="number")
    pages = gauge(pdf)
    assert min(page.smallest_type for page in pages.values()) >= 7
    assert "Small numbers in the puzzles were enlarged to 7 pt." in order["warnings"]
    for name in ("Crossword 2", "Crossword 3"):
        grid = first_page_with(pages, name)
        assert (grid % 2, f"{name}, continued" in pages[grid + 1].text) == (0, True)


@pytest.mark.parametrize(
    ("fields", "field", "says"),
    [
        ({"count": 3}, "printer", "at least 24, and this book’s is 6"),
        ({"count": 700, "paper": "8.5x11"}, "printer", "at most 590"),
        ({"count": 790, "paper": "6x9", "stock": "cream"}, "printer", "at most 776"),
        ({"count": 30, "width": 130, "paper": "5.5x8.5"}, "printer", "too fine"),
        ({"printer": "lulu", "paper": "8x10"}, "paper", "does not make books of this size"),
        ({"format": "zip"}, "format", "needs a PDF"),
        ({"chapters": []}, "chapters", "from 1 to 50"),
        ({"chapters": ["maze"]}, "chapters", "list of objects"),
        ({"chapters": [TINY, {"width": 1}]}, "chapters", "Chapter 2: Width must be"),
        ({"chapters": [{"codes": ["nonsense"]}]}, "chapters", "Chapter 1: Line 1"),
        ({"chapters": [{"codes": ["b4x4-a"]}] * 2}, "chapters", "b4x4-a is in this book twice"),
        ({"chapters": [{"count": 1500}] * 2}, "chapters", "at most 2,000"),
        ({"copyright_text": "a\n" * 13}, "copyright_text", "at most 12 lines"),
    ],
)
def test_what_cannot_be_met_is_refused_with_its_rule(shop, ada, fields, field, says):
    response = shop.ask(**{"printer": "kdp", **fields})
    assert (response.status_code, list(response.json()["fields"])) == (400, [field])
    assert says in response.json()["detail"]
    assert not ada.print_orders.exists()


def test_a_rule_that_only_the_workers_find_broken_fails_the_order_and_reveals_nothing(shop):
    codes = [*(f"b4x4-a{n}" for n in range(30)), "maze2-square130x130b-a"]
    order_id = shop.place(codes=codes, printer="kdp", paper="5.5x8.5")
    shop.work()
    order = shop.read(order_id)
    assert (order["status"], f"{codes[-1]} is too fine" in order["reason"]) == ("failed", True)
    assert not Reveal.objects.exists()


def test_a_short_book_is_filled_with_pages_for_notes_up_to_half_of_it(shop):
    order, pdf = shop.buy(printer="kdp", kind="maze", count=10)
    assert ["Notes" in text for text in reading.page_texts(pdf)] == [False] * 12 + [True] * 12
    assert any(each.startswith("12 pages for notes were added") for each in order["warnings"])
    assert shop.ask(printer="kdp", kind="maze", count=8).json()["code"] == "printer_rules"


def test_crosswords_with_no_options_suit_a_small_book_and_take_the_themes_in_turn(shop):
    order, pdf = shop.buy(printer="kdp", paper="6x9", kind="crossword", count=8, answers=True)
    assert len({code.split("-")[1] for code in order["codes"]}) == 7
    assert min(page.smallest_type for page in gauge(pdf).values()) >= 7


def test_a_keys_letters_grow_into_the_room_that_its_numbers_leave(ada):
    fields = {"chapters": [{"codes": ["crossword1-animals-s15w16-a"]}], "captions": "number"}
    wish = read_wish(ada, {**fields, "printer": "kdp", "paper": "6x9", "answers": True})
    plan = books.plan(wish, sample=True)
    (key,) = gauge(books.pdf(plan, [p.number for p in plan.pages if p.role is Role.KEYS])).values()
    assert (plan.chapters[0].keys_per_page, key.smallest_type) == (4, pytest.approx(7, abs=0.05))


@pytest.mark.parametrize(("second", "is_warned"), [("animals", True), ("space", False)])
def test_a_book_says_when_its_answers_return(ada, second, is_warned):
    codes = ["crossword1-animals-dw30-a", f"crossword1-{second}-dw30-b"]
    warnings = books.plan(read_wish(ada, {"chapters": [{"codes": codes}]})).warnings
    assert any("in more than one puzzle" in each for each in warnings) == is_warned


@pytest.mark.parametrize("how_to_play", [True, False])
def test_a_mosaic_names_no_mines_and_has_its_rules_once(shop, how_to_play):
    chapter = {"kind": "minesweeper", "count": 2, "topology": ["standard", "torus"]}
    _, pdf = shop.buy(chapters=[chapter], how_to_play=how_to_play)
    sheets = reading.page_texts(pdf)[-2:]
    assert all("Mosaic" in text and "Mines" not in text for text in sheets)
    assert ["How to play" in text for text in sheets] == [not how_to_play] * 2
    assert ["wrap round" in text for text in sheets] == [False, True]


@pytest.mark.parametrize("paper", ["5.5x8.5", "7x10", "8.5x8.5"])
def test_the_pictures_on_a_title_page_stand_in_centred_rows(ada, paper):
    chapters = [{**each, "count": 1} for each in CHAPTERS]
    fields = {**BOOK, "title": "The Very Big Book for Rainy Days", "paper": paper}
    wish = read_wish(ada, {**fields, "chapters": chapters, "printer": "kdp"})
    finder = books.Finder(ada, wish, [])
    plan = books.plan(wish, [[finder.find(at, 0).code] for at in range(4)], sample=True)
    (page,) = books.pages(plan, [1])
    title = page.columns[0].area
    middles = [each.x + each.width / 2 for each in page.pictures]
    assert len(middles) >= 3
    assert sum(middles) / len(middles) == pytest.approx(title.x + title.width / 2)


def test_nothing_in_a_chapter_is_dropped_in_silence(shop):
    chapters = [{**TINY, "count": 1, "colour": "red", "intro": "Hello"}]
    fields = {"count": 9, "grid": "hex", "codes": ["b4x4-a"], "answers": True}
    warnings = shop.ask(chapters=chapters, page_numbers=False, **fields).json()
    for said in (
        "`count`",
        "`grid`",
        "`codes`",
        "Chapter 1: `colour`",
        "no opening page",
        "Page numbers were turned on",
    ):
        assert said in " ".join(warnings["warnings"])


@pytest.mark.parametrize(
    ("fields", "sheet", "keys"),
    [
        ({"captions": "number"}, "Maze 1 Maze 2", "Key 1 Key 2"),
        ({"captions": "number", "levels": "words"}, "Maze 1 Easy Maze 2 Hard", "Key 1 Key 2"),
        ({"captions": "none"}, "1", "2 Page 1, no. 1 Page 1, no. 2"),
    ],
)
def test_captions_show_only_what_is_asked_for(shop, fields, sheet, keys):
    _, pdf = shop.buy(codes=["b8x8-a", "b30x30-a"], per_page=2, answers=True, **fields)
    assert reading.page_texts(pdf) == [sheet, keys]


def test_stars_count_the_level_and_a_chapter_may_set_its_own(ada):
    chapters = [{"codes": ["b8x8-a"]}, {"codes": ["b20x20-a"]}, {"codes": ["b8x8-b"]}]
    chapters[2]["level_label"] = "expert"
    plan = books.plan(read_wish(ada, {"chapters": chapters, "levels": "stars"}))
    pages = books.pages(plan, [plan.page_of(index) for index in range(3)])
    assert [len(page.pictures[0].drawing.shapes) for page in pages] == [1, 2, 4]


def test_each_chapter_has_its_own_ramp_order_and_numbering(shop):
    chapters = [
        {**TINY, "count": 3, "last_width": 6},
        {"codes": ["b20x20-a", "b5x5-a"], "sort": True, "numbering": "continue", "per_page": 2},
        {**TINY, "count": 1, "algorithm": "prim"},
    ]
    order, pdf = shop.buy(chapters=chapters, how_to_play=False)
    sizes = ["b4x4", "b5x4", "b6x4", "b5x5", "b20x20", "p4x4"]
    assert [code.partition("-")[0] for code in order["codes"]] == sizes
    printed = re.findall(r"Maze (\d+) (\S+)", " ".join(reading.page_texts(pdf)))
    assert printed == list(zip("123451", order["codes"], strict=True))


@pytest.mark.parametrize(
    "chapter",
    [
        {"preset": "small-children"},
        {"level": "medium", "grid": "hex"},
        {"level": "easy", "per_page": 2},
        {"kind": "minesweeper", "preset": "beginner"},
    ],
)
def test_a_square_preset_fills_the_page_of_a_book(shop, chapter):
    chapters = [{**chapter, "count": chapter.get("per_page", 1)}]
    plain = {"how_to_play": False, "page_numbers": False, "captions": "none"}
    (page,) = gauge(shop.buy(chapters=chapters, paper="6x9", **plain)[1]).values()
    inside, top, outside, bottom = page.margins
    # Of the 5 by 8 inches within the margins, a square takes 63%.
    assert (6 * INCH - inside - outside) * (9 * INCH - top - bottom) > 0.9 * 5 * 8 * INCH**2


def test_a_size_that_was_given_is_stretched_only_when_asked(shop):
    square = {"width": 15, "height": 15, "count": 1}
    orders = [square, {"chapters": [square]}, {**square, "fill_page": True}]
    sizes = [shop.buy(**fields)[0]["codes"][0].partition("-")[0] for fields in orders]
    assert sizes == ["b15x15", "b15x15", "b15x21"]


@pytest.mark.parametrize(
    ("paper", "per_page", "size"), [("6x9", 1, (30, 30)), ("8.5x8.5", 2, (30, 16))]
)
def test_a_mosaic_is_not_stretched_until_it_is_too_fine_to_print(ada, paper, per_page, size):
    chapter = {"kind": "minesweeper", "preset": "expert", "per_page": per_page}
    (batch,) = read_wish(ada, {"chapters": [chapter], "paper": paper}).chapters
    options = batch.recipe.options_at(0)
    assert (options["width"], options["height"]) == size


def test_a_booklet_takes_a_preset_and_fills_its_pages(shop):
    (code,) = shop.buy(preset="first", count=1, booklet=True)[0]["codes"]
    assert code.startswith("b8x11-")


def test_long_contents_run_on_and_still_name_the_right_pages(ada):
    chapters = [{"title": f"Part {chr(1040 + n)}", "codes": [f"b4x4-a{n}"]} for n in range(30)]
    plan = books.plan(read_wish(ada, {"chapters": chapters, "paper": "a5", "how_to_play": False}))
    texts = reading.page_texts(books.pdf(plan))
    assert ["Contents" in text for text in texts[:3]] == [True, True, False]
    rows = re.findall(r"(Part \w) (\d+)", " ".join(texts[:2]))
    assert [title for title, _ in rows] == [chapter["title"] for chapter in chapters]
    assert all(title in texts[int(page) - 1] for title, page in rows)


def test_what_was_previewed_is_what_is_printed(shop, ada):
    chapters = [{**each, "count": 1, "sort": True} for each in CHAPTERS]
    fields = {**BOOK, "chapters": chapters, "language": "bg", "paper": "a5", "levels": "stars"}
    wish = read_wish(ada, fields)
    finder = books.Finder(ada, wish, [])
    codes = [[finder.find(at, 0).code] for at in range(len(chapters))]
    plan = books.plan(wish, codes)
    order, pdf = shop.buy(**books.with_codes(fields, codes))
    assert (order["codes"], order["pages"]) == (plan.codes, len(plan.pages))
    for numbers in map(plan.spread, range(plan.spreads)):
        spread = books.pdf(plan, numbers)
        for at, number in enumerate(numbers):
            assert reading.picture(spread, at, 40) == reading.picture(pdf, number - 1, 40)
    sheets = [page.number for page in plan.pages if page.role is not Role.KEYS]
    assert books.answers_on(plan, sheets) == codes[3]
    assert books.answers_on(plan, range(sheets[-1] + 1, len(plan.pages) + 1)) == plan.codes
