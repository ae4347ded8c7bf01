"""The clean-up removes puzzles that nothing refers to, and every code goes on working."""

from datetime import timedelta

import pytest
from django.apps import apps
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from background import batches
from mazesite import cleanup
from puzzles import catalogue
from puzzles.models import StoredPuzzle
from tests.playing import MAZE
from tests.printing import reading
from tests.printing.conftest import shop, shop_for  # noqa: F401

LATER = cleanup.GRACE + timedelta(minutes=1)


def stored_codes():
    return set(StoredPuzzle.objects.values_list("code", flat=True))


def row_counts():
    return {model._meta.label: model._base_manager.count() for model in apps.get_models()}


def store(*codes):
    return [catalogue.store(catalogue.find(code)) for code in codes]


def test_a_visit_to_the_home_page_leaves_nothing_in_the_end(as_player, clock):
    guest, before = as_player(), row_counts()
    guest.open(guest.client.get("/").context["puzzle"].code)
    assert row_counts() != before

    clock.shift(cleanup.GUEST_RETENTION + timedelta(hours=1))
    cleanup.clean_up()

    assert row_counts() == before


def test_a_puzzle_stays_while_anything_refers_to_it(as_ada, clock):
    as_ada.play("b4x4-played")
    as_ada.start("b4x4-begun")
    as_ada.client.put("/api/v1/me/puzzles/b4x4-saved/")
    as_ada.post("challenges/", code="b4x4-dared", mode="open")
    store("b4x4-spare", "b4x4-sealed")
    StoredPuzzle.objects.filter(code="b4x4-sealed").update(sealed_until=timezone.now() + 2 * LATER)
    kept = stored_codes() - {"b4x4-spare"}
    clock.shift(LATER)

    assert cleanup.clean_up()["unused puzzles"] == 1
    assert (stored_codes(), len(kept)) == (kept, 5)


def test_the_puzzle_and_board_of_a_deleted_player_go(as_ada, ada, clock):
    as_ada.play()
    ada.delete()
    clock.shift(LATER)

    assert cleanup.remove_unused_puzzles() == 1


@pytest.mark.parametrize(
    "fields",
    [
        {"kind": "maze"},
        {"kind": "sudoku"},
        {"kind": "minesweeper"},
        {"kind": "crossword", "words": "hedge\ngarden\ngate\ndead end\ngreen"},
    ],
    ids=lambda fields: fields["kind"],
)
def test_a_deleted_orders_puzzles_go_and_its_printed_codes_work(shop, clock, client, fields):  # noqa: F811
    order, _ = shop.buy(count=2, format="zip", **fields)
    printed = {code: catalogue.find(code).fingerprint for code in order["codes"]}
    clock.shift(LATER)
    cleanup.clean_up()  # This may find a grid that the order made, and replaced as a repeat.
    assert set(StoredPuzzle.objects.values_list("code", flat=True)) == set(printed)

    shop.send("delete", order["id"])
    assert cleanup.clean_up()["unused puzzles"] == 2

    catalogue.GENERATED.clear()
    assert {code: catalogue.find(code).fingerprint for code in printed} == printed


def test_an_order_whose_puzzles_go_as_it_is_placed_is_printed_whole(shop):  # noqa: F811
    store(MAZE)
    order_id = shop.place(codes=[MAZE])
    shop.work(parts=1)
    StoredPuzzle.objects.all().delete()
    shop.work()

    assert reading.printed_codes(shop.fetch(order_id)) == [MAZE]


def test_a_puzzle_that_was_just_stored_is_spared(db, clock):
    store("b4x4-old", "b4x4-again")
    clock.shift(LATER)
    store("b4x4-again", "b4x4-new")

    cleanup.remove_unused_puzzles()

    assert stored_codes() == {"b4x4-again", "b4x4-new"}


def test_a_puzzle_stored_again_after_the_clean_up_listed_it_is_spared(db, clock, monkeypatch):
    store(MAZE)
    clock.shift(LATER)
    monkeypatch.setattr(cleanup, "_each", lambda *_: store(MAZE) and [])

    assert cleanup.remove_unused_puzzles() == 0


def test_a_puzzle_removed_after_a_request_found_it_is_stored_afresh(db, clock):
    store(MAZE)
    clock.shift(LATER)
    found = catalogue.find(MAZE)
    assert cleanup.remove_unused_puzzles() == 1

    assert [catalogue.store(found) for _ in range(2)] == [StoredPuzzle.objects.get()] * 2


def test_many_puzzles_go_in_short_transactions(shop, clock, monkeypatch):  # noqa: F811
    monkeypatch.setattr(batches, "MOST_ROWS", 2)
    monkeypatch.setattr(cleanup, "_CODES_AT_ONCE", 5)
    codes = [f"b4x4-{number}" for number in range(12)]
    store(*codes)
    for code in codes[::4]:
        shop.place(codes=[code])
    clock.shift(LATER)

    with CaptureQueriesContext(connection) as queries:
        assert cleanup.remove_unused_puzzles() == 9

    assert stored_codes() == set(codes[::4])
    assert sum(query["sql"].startswith("RELEASE SAVEPOINT") for query in queries) == 5
