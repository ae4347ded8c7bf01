"""Things break while people finish mazes and order prints, and nothing is lost."""

import contextlib
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.system import journeys
from tests.system.harness import Postgres, Redis, Site, wait_for
from tests.system.harness.processes import Process
from tests.system.racing import Race

pytestmark = pytest.mark.services

ORDER_SIZE = 120


@pytest.fixture
def stack():
    with Postgres() as postgres, Redis() as redis:
        services = {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.url}
        with Site(**services, PRINT_LEASE_SECONDS="5") as site, small_disk(site) as files:
            site.run("migrate")
            worker, _, web = site.start("worker"), site.start("scheduler"), site.web()
            yield SimpleNamespace(
                site=site, postgres=postgres, redis=redis, worker=worker, web=web, files=files
            )
            print(site.logs)


@contextlib.contextmanager
def small_disk(site):
    """Puts the site's files on 16 MB of memory, mounted only for as long as one process lives."""
    point = site.folder / "disk"
    point.mkdir()
    mount = f"mount -t tmpfs -o size=16m tmpfs {point} && echo mounted && exec sleep 3600"
    log = site.folder / "disk.log"
    command = ["unshare", "--map-root-user", "--mount", "sh", "-c", mount]
    holder = Process(command, log, is_ready=lambda: "mounted" in log.read_text())
    site.data.mkdir()
    (site.data / "files").symlink_to(Path(f"/proc/{holder.child.process.pid}/root{point}"))
    try:
        yield site.data / "files"
    finally:
        holder.kill()


def wait_for_retry(race):
    seen = len(race.retries)
    wait_for(lambda: len(race.retries) > seen, "a player to notice")


def kill_the_web_server(stack, race):
    for _ in range(2):
        stack.web.kill()
        wait_for_retry(race)
        stack.web.start()
        race.wait_for_finishes(5)


def kill_the_worker(stack, race):
    stack.worker.kill()
    race.wait_for_finishes(5)
    stack.worker.start()


def stop_redis(stack, race):
    stack.redis.kill()
    assert stack.site.guest().get("/healthz").status_code == 200
    assert stack.site.health()["broker"] == "down"
    stack.site.sign_up("latecomer")
    latecomer = stack.site.guest().sign_in("latecomer")
    assert journeys.play(latecomer)["rank"] == 1
    order = journeys.place_order(latecomer)
    race.wait_for_finishes(5)
    assert race.retries == []
    stack.redis.start()
    assert journeys.count_pages(journeys.download(latecomer, order)) >= 3


def restart_postgresql(stack, race):
    stack.postgres.stop()
    wait_for_retry(race)
    assert stack.site.guest().get("/healthz").status_code == 503
    stack.postgres.start()


def fill_the_file_store(stack, race):
    filler = stack.files / "filler"
    with pytest.raises(OSError, match="No space"):
        filler.write_bytes(bytes(17 * 1024 * 1024))
    teacher = stack.site.sign_up("teacher")
    order = journeys.place_order(teacher)
    assert journeys.wait_for_order(teacher, order)["status"] == "failed"
    assert 400 <= teacher.get(f"print-orders/{order}/pdf/").status_code < 500
    race.wait_for_finishes(5)
    assert race.retries == []
    filler.unlink()


@pytest.mark.parametrize(
    "fault",
    [kill_the_web_server, kill_the_worker, stop_redis, restart_postgresql, fill_the_file_store],
)
def test_every_acknowledged_finish_is_kept_once_and_every_order_ends(stack, fault):
    printer = stack.site.sign_up("printer")
    with Race(stack.site, players=4) as race:
        race.wait_for_finishes(5)
        order = None
        if fault is not fill_the_file_store:
            order = journeys.place_order(printer, ORDER_SIZE, size=30)
            wait_for(lambda: has_begun(printer, order), "the order to be under way")
        fault(stack, race)
        race.wait_for_finishes(10)

    assert race.stored_runs() == race.acknowledged
    assert {status for status, _ in race.acknowledged.values()} == {"ranked"}
    race.check_boards()
    order = order or journeys.place_order(printer, ORDER_SIZE)
    assert journeys.count_pages(journeys.download(printer, order)) == ORDER_SIZE
    wait_for(lambda: stack.site.health().get("status") == "ok", "every part to report")


def has_begun(player, order):
    return journeys.ok(player.get(f"print-orders/{order}/"))["status"] != "queued"
