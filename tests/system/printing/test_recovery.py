"""Real workers on both brokers: whatever goes wrong, an order ends with one correct file."""

import os
import shutil
import signal
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import pytest

from tests.printing import reading
from tests.system.harness import Redis, Site, wait_for

BOOK = {"width": 12, "height": 12, "answers": True, "answers_per_page": 9, "per_page": 6}


class PrintShop:
    """A site whose web server, worker and scheduler are separate processes."""

    def __init__(self, site, redis):
        self.site, self.redis = site, redis
        site.run("migrate")
        self.worker, self.scheduler, self.web = (
            site.start("worker"),
            site.start("scheduler"),
            site.web(),
        )
        self.ada = site.sign_up("ada")

    def place(self, count):
        response = self.ada.post("print-orders/", count=count, **BOOK)
        assert response.status_code == 202
        return response.json()["id"]

    def read(self, order_id):
        return self.ada.get(f"print-orders/{order_id}/").json()

    def worker_processes(self):
        pid = self.worker.child.process.pid
        return list(map(int, Path(f"/proc/{pid}/task/{pid}/children").read_text().split()))

    def order_under_way(self):
        order_id = self.place(240)
        wait_for(lambda: self.read(order_id)["progress"], "the order to start")
        return order_id

    @contextmanager
    def broker_down(self):
        if self.redis:
            self.redis.stop()
            yield
            self.redis.start()
        else:
            queue = self.site.data / "queue"
            wait_for(lambda: _block(queue), "the queue's folder to be blocked")
            yield
            queue.unlink()

    def expect_one_correct_file(self, order_id):
        wait_for(lambda: self.read(order_id)["status"] not in {"queued", "rendering"}, "the order")
        order = self.read(order_id)
        assert order["status"] == "done", order["reason"]
        pdf = self.ada.get(f"print-orders/{order_id}/pdf/").content
        assert reading.printed_codes(pdf) == order["codes"] * 2
        assert len(set(order["codes"])) == order["count"]


def _block(folder):
    """Put a file in a folder's place. A polling worker may make the folder again first."""
    shutil.rmtree(folder, ignore_errors=True)
    with suppress(FileExistsError):
        folder.touch(exist_ok=False)
    return folder.is_file()


@pytest.fixture(
    scope="module", params=["embedded", pytest.param("redis", marks=pytest.mark.services)]
)
def shop(request):
    with ExitStack() as stack:
        redis = stack.enter_context(Redis()) if request.param == "redis" else None
        env = {"REDIS_URL": redis.url} if redis else {}
        env |= {"PRINT_LEASE_SECONDS": "4", "WEB_PROCESSES": "1", "RATE_LIMIT_PERCENT": "100000"}
        site = stack.enter_context(Site(WORKER_PROCESSES="2", **env))
        yield PrintShop(site, redis)
        print(site.logs)


def test_an_order_outlives_the_killing_of_the_processes_that_hold_its_parts(shop):
    order_id = shop.order_under_way()
    for pid in shop.worker_processes():
        os.kill(pid, signal.SIGKILL)
    shop.expect_one_correct_file(order_id)


def test_an_order_outlives_the_killing_of_the_whole_site(shop):
    order_id, everything = shop.order_under_way(), (shop.worker, shop.scheduler, shop.web)
    for process in everything:
        process.kill()
    for process in everything:
        process.start()
    shop.expect_one_correct_file(order_id)


def test_a_book_outlives_kills_while_it_is_made_and_while_it_is_drawn(shop):
    chapters = [{"title": title, "count": 60, "width": 8, "per_page": 4} for title in "AB"]
    book = {"chapters": chapters, "title": "Hedges", "printer": "kdp", "answers": True}
    order_id = shop.ada.post("print-orders/", **book).json()["id"]
    for field in ("progress", "codes"):
        wait_for(lambda field=field: shop.read(order_id)[field], f"the book's {field}")
        shop.worker.kill()
        shop.worker.start()
    shop.expect_one_correct_file(order_id)


def test_an_order_placed_while_the_broker_is_down_is_filled_without_its_message(shop):
    with shop.broker_down():
        order_id = shop.place(12)
    assert "The broker did not take" in shop.web.output
    shop.expect_one_correct_file(order_id)


def test_messages_delivered_many_times_change_nothing(shop):
    shop.worker.stop()
    order_id = shop.place(60)
    shop.site.python("from printing.tasks import work; [work.delay() for _ in range(40)]")
    assert shop.read(order_id)["status"] == "queued"
    shop.worker.start()
    shop.expect_one_correct_file(order_id)
    folder = shop.site.data / "files" / "print-orders" / order_id
    wait_for(lambda: [file.suffix for file in folder.iterdir()] == [".pdf"], "one file to be left")
