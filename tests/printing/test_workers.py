"""Sharing out parts, and what happens when a worker or the file store lets an order down."""

import errno

from django.core.files.storage import default_storage
from django.utils import timezone

from printing.models import Part
from printing.workers import leases, making, turns
from tests.printing import reading


def lapse_leases():
    Part.objects.filter(free_at__isnull=False).update(free_at=timezone.now())


def work_through_failures(shop, order_id):
    while (order := shop.read(order_id))["status"] in {"queued", "rendering"}:
        lapse_leases()
        shop.work()
    return order


def test_a_worksheet_does_not_wait_for_someone_elses_books(shop, shop_for, ben):
    books = [shop.place(count=400, width=5, height=5) for _ in range(5)]
    shop.work(parts=1)
    worksheet = shop_for(ben).place(count=4)
    shop.work(parts=2 * 7)
    assert shop_for(ben).read(worksheet)["status"] == "done"
    assert "done" not in {shop.read(book)["status"] for book in books}


def test_a_held_part_is_not_given_to_another_worker_until_its_lease_lapses(shop):
    shop.place(count=1)
    held = leases.claim()
    assert leases.claim() is None
    lapse_leases()
    assert leases.claim().pk == held.pk


def test_a_worker_that_comes_back_from_the_dead_changes_nothing_at_any_step(shop):
    order_id = shop.place(count=3, answers=True)
    while stale := leases.claim():
        lapse_leases()
        shop.work(parts=1)
        turns.carry_out(stale)
    order = shop.read(order_id)
    assert reading.printed_codes(shop.fetch(order_id)) == order["codes"] * 2
    assert (len(order["codes"]), len(shop.files(order_id))) == (3, 1)


def test_a_part_finished_after_its_order_was_deleted_leaves_no_file(shop):
    order_id = shop.place(count=1)
    shop.work(parts=2)
    drawing = leases.claim()
    shop.send("delete", order_id)
    turns.carry_out(drawing)
    assert (drawing.step, shop.files(order_id)) == ("draw", [])


def test_slow_puzzles_are_shared_out_in_smaller_parts(shop, monkeypatch):
    monkeypatch.setattr(making, "SLICE_SECONDS", -1)
    order_id = shop.place(count=12, width=5, height=5, last_width=16)
    shop.work(parts=4)
    assert leases.free_parts().count() == 8
    shop.work()
    widths = [int(code[1:].split("x")[0]) for code in shop.read(order_id)["codes"]]
    assert widths == list(range(5, 17))


def test_an_order_that_keeps_killing_workers_fails_visibly(shop):
    order_id = shop.place(count=1)
    for _ in range(turns.MOST_ATTEMPTS):
        leases.claim()
        lapse_leases()
    shop.work()
    assert "workers stopped again and again" in shop.read(order_id)["reason"]


def test_a_full_store_fails_the_order_and_half_a_file_is_never_served(shop, monkeypatch):
    save = default_storage.save

    def save_half(name, content):
        content.truncate(100)
        save(name, content)
        raise OSError(errno.ENOSPC, "No space left on device")

    order_id = shop.place(count=2)
    with monkeypatch.context() as patch:
        patch.setattr(default_storage, "save", save_half)
        order = work_through_failures(shop, order_id)
    assert (order["status"], "store is full" in order["reason"]) == ("failed", True)
    assert (shop.send("get", order_id, "pdf/").status_code, shop.files(order_id)) == (409, [])

    shop.send("post", order_id, "render/")
    shop.work()
    assert reading.printed_codes(shop.fetch(order_id)) == order["codes"]
