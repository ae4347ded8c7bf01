"""What can be done with an order once it is placed."""

import io
from datetime import timedelta

import pytest
from django.core.files.storage import default_storage
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone

from printing import files
from printing.models import Part, PrintOrder
from tests.printing import reading
from tests.printing.conftest import ORDERS


def expire():
    PrintOrder.objects.update(expires_at=timezone.now() - timedelta(seconds=1))


def test_progress_only_rises_and_ends_at_one(shop):
    order_id, seen = shop.place(count=60, width=5, height=5, answers=True), []
    while (order := shop.read(order_id))["status"] != "done":
        seen.append(order["progress"])
        shop.work(parts=1)
    assert seen == sorted(set(seen))
    assert (len(seen) > 8, seen[-1] < 1, order["progress"]) == (True, True, 1)
    assert (len(shop.files(order_id)), Part.objects.count()) == (1, 0)


@pytest.mark.parametrize(
    ("method", "action"),
    [
        *(("get", action) for action in ("", "pdf/", "zip/", "csv/")),
        *(("post", action) for action in ("cancel/", "again/", "render/")),
        ("delete", ""),
    ],
)
def test_an_order_is_only_its_owners(shop, shop_for, ben, method, action):
    order_id = shop.place(codes=["b4x4-a"])
    assert shop_for(ben).send(method, order_id, action).status_code == 404
    assert shop_for(None).send(method, order_id, action).status_code in {401, 403}
    assert shop_for(ben).client.get(ORDERS).json()["results"] == []


def test_cancelling_stops_the_work_and_removes_what_was_drawn(shop):
    order_id = shop.place(count=4, answers=True)
    while not shop.files(order_id):
        shop.work(parts=1)
    assert shop.send("post", order_id, "cancel/").json()["status"] == "cancelled"
    shop.work()
    assert (shop.read(order_id)["status"], shop.files(order_id)) == ("cancelled", [])


def test_a_finished_order_cannot_be_cancelled(shop):
    order, _ = shop.buy(count=1)
    assert shop.send("post", order["id"], "cancel/").status_code == 409


def test_an_expired_file_is_removed_and_renders_again_with_the_same_puzzles(shop):
    order, first = shop.buy(count=5, sort=True, answers=True)
    expire()
    assert shop.send("get", order["id"], "pdf/").status_code == 410
    files.remove_strays()
    assert (shop.files(order["id"]), shop.read(order["id"])["expired"]) == ([], True)
    assert shop.send("post", order["id"], "render/").json()["status"] == "queued"
    shop.work()
    assert reading.page_texts(shop.fetch(order["id"])) == reading.page_texts(first)


def test_a_file_that_the_store_has_lost_can_be_rendered_again(shop):
    order, _ = shop.buy(count=1)
    default_storage.delete(PrintOrder.objects.get().file)
    assert shop.send("get", order["id"], "pdf/").status_code == 410
    shop.send("post", order["id"], "render/")
    shop.work()
    assert reading.printed_codes(shop.fetch(order["id"])) == order["codes"]


def test_ordering_again_makes_new_puzzles_with_the_same_options(shop):
    order, _ = shop.buy(count=3, width=6, height=6, last_width=8, title="Week 2")
    again = shop.send("post", order["id"], "again/").json()["id"]
    shop.work()
    second = shop.read(again)
    assert [code[:4] for code in second["codes"]] == ["b6x6", "b7x6", "b8x6"]
    assert (second["title"], set(second["codes"]) & set(order["codes"])) == ("Week 2", set())


def test_files_go_with_their_order_and_with_their_player(shop, ada):
    first, second = (shop.buy(count=1)[0]["id"] for _ in range(2))
    assert shop.send("delete", first).status_code == 204
    assert (shop.files(first), len(shop.files(second))) == ([], 1)
    with shop.commits(execute=True):
        ada.delete()
    assert shop.files(second) == []


def test_clean_up_removes_strays_and_keeps_what_is_needed(shop):
    done, pdf = shop.buy(count=1)
    waiting = shop.place(count=1)
    for order_id in (done["id"], waiting, "gone"):
        files.save(order_id, "stray.part", io.BytesIO(b"%PDF"))
    files.remove_strays()
    assert [len(shop.files(each)) for each in (done["id"], waiting, "gone")] == [1, 1, 0]
    assert shop.fetch(done["id"]) == pdf


def test_the_table_of_codes_can_be_uploaded_as_a_new_order(shop):
    order, _ = shop.buy(count=3)
    upload = SimpleUploadedFile("codes.csv", shop.fetch(order["id"], "csv"))
    response = shop.client.post(ORDERS, {"codes": upload}, format="multipart")
    assert response.json()["codes"] == order["codes"]


def test_a_title_cannot_escape_from_the_file_name(shop):
    order, _ = shop.buy(count=1, title='../"a";\\ b')
    response = shop.client.get(f"{ORDERS}{order['id']}/pdf/", HTTP_ACCEPT="application/pdf")
    assert response.getvalue().startswith(b"%PDF")
    assert response["Content-Disposition"] == 'attachment; filename="a ; b.pdf"'
