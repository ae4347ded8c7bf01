"""What workers make of a book: no repeats, named sheets, and the same book after any mishap."""

import io
import zipfile
from dataclasses import replace

import pytest
import zxingcpp

from printing import books, orders
from printing.engine.plans import Handout
from printing.models import Part, PrintOrder
from printing.wishes import read_wish
from printing.workers import leases, making, turns
from puzzles import catalogue
from tests.printing import reading
from tests.printing.test_workers import lapse_leases

#: There are only about a hundred.
SCARCE = {"algorithm": "cheese", "width": 4, "height": 4}
WORDS = "otter trout stoat heron hornet tern raven eagle seal hare snail toad".replace(" ", "\n")


def answers_in(*orders):
    return [catalogue.find(code).fingerprint for order in orders for code in order["codes"]]


def words_in(codes):
    puzzles = map(catalogue.find, codes)
    return [[entry.word.answer for entry in puzzle.content.entries] for puzzle in puzzles]


def test_nothing_repeats_across_chapters_or_earlier_orders_if_that_is_asked(shop):
    first, _ = shop.buy(**SCARCE, count=20, format="zip")
    listed = {"codes": first["codes"][:1]}
    chapters = [{**SCARCE, "count": 12}, {**SCARCE, "count": 12}, listed]
    second, content = shop.buy(chapters=chapters, avoid_earlier=True, format="zip")
    assert second["codes"][-1:] == listed["codes"]
    assert len(set(answers_in(first, second))) == 20 + 24
    assert len(zipfile.ZipFile(io.BytesIO(content)).namelist()) == 1 + 25


def test_a_swap_gives_none_of_the_books_puzzles_nor_the_one_taken_out(ada):
    wish = read_wish(ada, {"chapters": [{**SCARCE, "count": 30}]})
    finder = books.Finder(ada, wish, [])
    out, *kept = (finder.find(0, place) for place in range(30))
    finder = books.Finder(ada, wish, [each.code for each in kept], avoid=[out.code])
    new = {finder.find(0, 0).fingerprint for _ in range(10)}
    assert new.isdisjoint(each.fingerprint for each in [out, *kept])


@pytest.mark.parametrize("in_chapters", [False, True])
def test_crosswords_use_up_their_theme_before_an_answer_returns(shop, monkeypatch, in_chapters):
    monkeypatch.setattr(making, "SLICE_SECONDS", -1)  # Each is made by another part.
    batch = {"kind": "crossword", "theme": "animals", "style": "auto"}
    fields = {"chapters": [{**batch, "count": 2}] * 2} if in_chapters else {**batch, "count": 4}
    grids = words_in(shop.buy(**fields, format="zip")[0]["codes"])
    words = [word for grid in grids for word in grid]
    assert len(words) == len(set(words))
    assert min(map(len, grids)) >= 9


def test_crosswords_go_on_through_a_list_where_earlier_orders_left_off(shop):
    chapter = {"kind": "crossword", "words": WORDS, "crossword_count": 4, "count": 1}
    made = [shop.buy(chapters=[chapter], avoid_earlier=True, format="zip")[0] for _ in range(2)]
    first, second = (words_in(order["codes"])[0] for order in made)
    assert set(first).isdisjoint(second)


def test_a_book_is_the_same_after_dead_workers_and_after_rendering_it_again(shop):
    chapters = [
        {"title": "One", "width": 5, "count": 3, "sort": True},
        {"title": "Two", "codes": ["b9x9-a", "b5x5-a"], "sort": True},
    ]
    order_id = shop.place(chapters=chapters, title="Twice", answers=True)
    while stale := leases.claim():
        lapse_leases()
        shop.work(parts=1)
        turns.carry_out(stale)
    order, pdf = shop.read(order_id), shop.fetch(order_id)
    assert (reading.printed_codes(pdf), len(shop.files(order_id))) == (order["codes"] * 2, 1)

    PrintOrder.objects.update(file="")
    shop.send("post", order_id, "render/")
    again = shop.send("post", order_id, "again/").json()["id"]
    shop.work()
    assert reading.page_texts(shop.fetch(order_id)) == reading.page_texts(pdf)
    other = shop.read(again)
    assert (other["pages"], other["codes"][3:]) == (order["pages"], order["codes"][3:])
    assert set(other["codes"][:3]).isdisjoint(order["codes"])


def test_an_order_that_version_1_0_had_arranged_is_finished(shop):
    order_id = shop.place(codes=["b4x4-a", "b5x5-a"], answers=True, title_page=True)
    shop.work(parts=3)
    PrintOrder.objects.update(plan_data=None)
    drawing = Part.objects.filter(step=Part.Step.DRAW)
    drawing.filter(position=0).update(task={"keys": False, "leaves": [[2, [0], 0], [3, [1], 0]]})
    drawing.filter(position=1).update(task={"keys": True, "leaves": [[4, [0, 1], 0]]})
    shop.work()
    starts = [text[:13] for text in reading.page_texts(shop.fetch(order_id))]
    assert starts == ["2 mazes", "Maze 1 b4x4-a", "Maze 2 b5x5-a", "Key 1 b4x4-a "]


def test_named_sheets_have_their_own_pages_levels_and_links_and_the_keys_a_new_leaf(shop, ada):
    names = ["Мария Иванова", "Ben", "Cy"]
    handouts = [Handout(name, "Easy", f"https://example.org/{at}") for at, name in enumerate(names)]
    fields = {"codes": ["b5x5-a"] * 3, "per_page": 2, "answers": True, "captions": "number"}
    order = orders.place(ada, replace(read_wish(ada, fields), handouts=handouts))
    shop.work()
    pdf = shop.fetch(order.pk)
    *sheets, blank, keys = reading.page_texts(pdf)
    for at, (handout, text) in enumerate(zip(handouts, sheets, strict=True)):
        assert text == f"Name {handout.name} Date Maze {at + 1} Easy"
        assert zxingcpp.read_barcode(reading.picture(pdf, at, 150)).text == handout.link
        assert f"{handout.name} · Key {at + 1}" in keys
    assert blank == ""
    order.refresh_from_db()
    assert orders.order_again(order).handouts == []
