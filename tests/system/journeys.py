"""What people do on a running site, over HTTP."""

import io

import pikepdf

from tests.playing import winning_log
from tests.system.harness import wait_for

CODE = "b4x4-system"


def ok(response):
    assert response.ok, f"{response.status_code} {response.text[:500]}"
    return response.json() if "json" in response.headers.get("Content-Type", "") else response


def quick_log(code=CODE, gap_ms=45):
    """Slow enough for a person, and over within the second by which a log may lead the server."""
    return winning_log(code, gap_ms)


def start_run(player, code=CODE):
    run = ok(player.post("runs/", code=code))["id"]
    ok(player.post(f"runs/{run}/start/"))
    return run


def play(player, code=CODE):
    return ok(player.post(f"runs/{start_run(player, code)}/finish/", moves=quick_log(code)))


def place_order(player, count=3, size=8):
    return ok(player.post("print-orders/", kind="maze", count=count, width=size, height=size))["id"]


def wait_for_order(player, order):
    """The order, once it has ended."""

    def ended():
        answer = player.get(f"print-orders/{order}/")
        return answer.ok and answer.json()["status"] in {"done", "failed"} and answer.json()

    return wait_for(ended, "the order to end", seconds=300)


def download(player, order):
    assert (ended := wait_for_order(player, order))["status"] == "done", ended
    return ok(player.get(f"print-orders/{order}/pdf/")).content


def count_pages(pdf):
    with pikepdf.open(io.BytesIO(pdf), attempt_recovery=False) as document:
        return len(document.pages)


def every_result(player, path):
    page = ok(player.get(path))
    results = page["results"]
    while page["next"]:
        page = ok(player.get(page["next"].removeprefix(player.url)))
        results += page["results"]
    return results


def play_rank_and_print(player, name):
    assert play(player)["status"] == "ranked"
    assert ok(player.get(f"leaderboards/{CODE}/"))["me"]["player"] == name
    assert count_pages(download(player, place_order(player))) >= 3
