"""Placing print orders on a real site, and watching the processes that fill them."""

import re
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from puzzles.engine.kind import Json
from tests.system.harness import Site, Visitor
from tests.system.harness.processes import Process

ROUNDS = 5
PATIENCE_SECONDS = 300


@contextmanager
def workers(site: Site, buyer: Visitor, processes: int) -> Iterator[Process]:
    """A worker that has filled one order, as on a running site."""
    site.env["WORKER_PROCESSES"] = str(processes)
    worker = site.start("worker")
    finished(buyer, place(buyer, kind="maze", count=100, answers=True))
    yield worker
    worker.stop()


def place(buyer: Visitor, **fields: object) -> Json:
    response = buyer.post("print-orders/", **fields)
    if not response.ok:
        raise RuntimeError(f"The order is refused. {response.text}")
    return dict(response.json())


def finished(buyer: Visitor, order: Json) -> Json:
    began = time.perf_counter()
    while order["status"] != "done":
        if order["status"] == "failed" or time.perf_counter() - began > PATIENCE_SECONDS:
            raise RuntimeError(f"The order is {order['status']}. {order['reason']}")
        # Asking costs processor time that the workers need, until the end is near.
        left = (time.perf_counter() - began) * (1 / max(order["progress"], 0.1) - 1)
        time.sleep(min(max(left / 2, 0.02), 0.25))
        order = buyer.get(f"print-orders/{order['id']}/").json()
    return order


def largest_process_megabytes(*parents: Process) -> float:
    """The most that any of them, or of their descendants, has ever held."""
    return max(_peak_megabytes(pid) for each in parents for pid in _family(each.child.process.pid))


def _family(pid: int) -> Iterator[int]:
    yield pid
    for listing in Path(f"/proc/{pid}/task").glob("*/children"):
        for child in listing.read_text().split():
            yield from _family(int(child))


def _peak_megabytes(pid: int) -> float:
    (kilobytes,) = re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())
    return int(kilobytes) / 1024
