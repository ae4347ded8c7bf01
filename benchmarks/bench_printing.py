"""Print orders through the real site, from placing the order to the finished download."""

import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import pikepdf

from benchmarks.ordering import ROUNDS, finished, largest_process_megabytes, place, workers
from benchmarks.report import Row, elapsed_ms
from puzzles.engine.options import Options
from tests.system.harness import Site, Visitor

ORDER = {"width": 30, "height": 30, "per_page": 1, "answers": True, "answers_per_page": 1}
#: Each has about 900 cells, as the square mazes do.
SHAPED = {
    "hearts of squares": {**ORDER, "shape": "heart", "width": 39, "height": 39},
    "hearts of hexagons": {**ORDER, "shape": "heart", "grid": "hex", "width": 36, "height": 41},
    "round mazes": {**ORDER, "grid": "circle", "width": 34},
}
PEER_DEFINITION = """
version: 1
page: {format: a4, margin: 12mm}
generator: maze
cells: {x: 30, y: 30}
algorithm: backtracker
solution: separate_page
"""
LEAST_LEAD = 12


@dataclass(frozen=True)
class Timing:
    seconds: float
    size: int


def measure() -> Iterator[Row]:
    peer = time_peer()
    with Site(RATE_LIMIT_PERCENT="100000") as site:
        site.run("migrate")
        site.web()
        buyer = site.sign_up("ada")
        with workers(site, buyer, 1):
            alone = median_order(buyer, 200)
        with workers(site, buyer, 2) as worker:
            pair, book = median_order(buyer, 200), time_order(buyer, 2000)
            shaped = list(shaped_rows(buyer))
            megabytes = largest_process_megabytes(worker)
    yield from rows(peer, alone, pair, book)
    yield from shaped
    yield Row("Largest worker process", f"{megabytes:.0f} MB", "under 300 MB", megabytes < 300)


def rows(peer: Timing, alone: Timing, pair: Timing, book: Timing) -> Iterator[Row]:
    yield Row(
        "200 mazes of 30×30 with keys, 400 pages, against ctrlgrid",
        f"{pair.seconds:.2f} s against {peer.seconds:.1f} s: {peer.seconds / pair.seconds:.1f}×",
        f"at least {LEAST_LEAD}×",
        peer.seconds >= LEAST_LEAD * pair.seconds,
    )
    sizes = f"{pair.size / 1e6:.2f} MB against {peer.size / 1e6:.2f} MB"
    yield Row("Their file", sizes, "smaller", pair.size < peer.size)
    yield Row(
        "Two worker processes against one",
        f"{pair.seconds:.2f} s against {alone.seconds:.2f} s: {alone.seconds / pair.seconds:.2f}×",
        "at least 1.6×",
        alone.seconds >= 1.6 * pair.seconds,
    )
    yield Row(
        "2,000 mazes against 200",
        f"{book.seconds:.1f} s: {book.seconds / pair.seconds:.1f}× as long",
        "at most 12×",
        book.seconds <= 12 * pair.seconds,
    )


def shaped_rows(buyer: Visitor) -> Iterator[Row]:
    square = median_order(buyer, 200)
    for name, options in SHAPED.items():
        shaped = median_order(buyer, 200, options)
        ratio = shaped.seconds / square.seconds
        measured = f"{shaped.seconds:.2f} s against {square.seconds:.2f} s: {ratio:.1f}×"
        yield Row(f"200 {name} with keys, against 30×30", measured, "at most 2×", ratio <= 2)


def median_order(buyer: Visitor, count: int, options: Options = ORDER) -> Timing:
    timings = [time_order(buyer, count, options) for _ in range(ROUNDS)]
    return Timing(statistics.median(each.seconds for each in timings), timings[0].size)


def time_order(buyer: Visitor, count: int, options: Options = ORDER) -> Timing:
    began = time.perf_counter()
    order = finished(buyer, place(buyer, kind="maze", count=count, **options))
    content = buyer.get(f"print-orders/{order['id']}/pdf/").content
    return Timing(time.perf_counter() - began, len(content))


def time_peer() -> Timing:
    with tempfile.TemporaryDirectory() as folder:
        definition, output = Path(folder, "mazes.yaml"), Path(folder, "mazes.pdf")
        definition.write_text(PEER_DEFINITION)
        program = str(Path(sys.executable).with_name("ctrlgrid"))
        command = [program, "generate", "--pages=200", f"--def={definition}", f"--out={output}"]
        took = elapsed_ms(lambda: subprocess.run(command, check=True, capture_output=True))
        with pikepdf.open(output) as document:
            if len(document.pages) != 400:
                raise RuntimeError(f"ctrlgrid made {len(document.pages)} pages, not 400.")
        return Timing(took / 1000, output.stat().st_size)
