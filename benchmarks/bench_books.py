"""Books through the real site: against a plain order, at their longest, and leafed through."""

import statistics
from collections.abc import Iterator
from functools import partial

from benchmarks.ordering import finished, largest_process_megabytes, place, workers
from benchmarks.report import Row, elapsed_ms
from puzzles.engine.kind import Json
from tests.system.harness import Site, Visitor
from tests.system.harness.waiting import wait_for

MAZES = {"kind": "maze", "width": 30, "height": 30}
PLAIN = {"paper": "8x10", "answers": True}
BOOK = PLAIN | {
    "printer": "kdp",
    "title": "Hedges",
    "subtitle": "Mazes for a rainy day",
    "author": "Ada",
    "belongs_to": True,
}
#: The counts of chapters that make a book of so many pages.
COUNTS = {200: [38, 38, 38, 32], 828: [164, 164, 162, 160]}
PAIRS, DRAFTS = 15, 3
MOST_RATIO, MOST_MEGABYTES, MOST_SHARE = 1.5, 300, 0.1

_START_DRAFT = """
from accounts.models import Player
from printing.drafts import editing
print(editing.start(Player.objects.get(), {!r}, {!r}).get_absolute_url())
"""


def measure() -> Iterator[Row]:
    with Site(RATE_LIMIT_PERCENT="100000") as site:
        site.run("migrate")
        web, maker = site.web(), site.sign_up("ada")
        with workers(site, maker, 2) as worker:
            order_book(maker, 200)
            pairs = [_book_and_plain(maker) for _ in range(PAIRS)]
            book, plain = map(statistics.median, zip(*pairs, strict=True))
            spreads = _spreads_ms(site, maker)
            longest = elapsed_ms(partial(order_book, maker, 828))
            megabytes = largest_process_megabytes(worker, web)
    yield Row(
        "A 200-page book of 30×30 mazes and its cover, against the same mazes ordered plainly",
        f"{book / 1000:.2f} s against {plain / 1000:.2f} s: {book / plain:.2f}×",
        f"at most {MOST_RATIO}×",
        book <= MOST_RATIO * plain,
    )
    slowest, usual = max(spreads), statistics.median(spreads)
    yield Row(
        "Leafing to its slowest spread, against its order",
        f"{slowest:.0f} ms: {slowest / book:.3f}; the median is {usual:.0f} ms",
        f"under {MOST_SHARE}",
        slowest < MOST_SHARE * book,
    )
    yield Row(
        "Largest process, after a book of 828 pages and its cover",
        f"{megabytes:.0f} MB; the book took {longest / 1000:.1f} s",
        f"under {MOST_MEGABYTES} MB",
        megabytes < MOST_MEGABYTES,
    )


def chapters(pages: int) -> list[Json]:
    return [
        {**MAZES, "title": f"Part {number}", "opening_page": True, "count": count}
        for number, count in enumerate(COUNTS[pages], 1)
    ]


def order_book(maker: Visitor, pages: int) -> None:
    order = finished(maker, place(maker, **BOOK, chapters=chapters(pages)))
    if order["pages"] != pages:
        raise RuntimeError(f"The book has {order['pages']} pages, not {pages}.")
    for file in ("pdf", "cover"):
        maker.get(f"print-orders/{order['id']}/{file}/").raise_for_status()


def _order_plainly(maker: Visitor) -> None:
    order = finished(maker, place(maker, **MAZES, **PLAIN, count=sum(COUNTS[200])))
    maker.get(f"print-orders/{order['id']}/pdf/").raise_for_status()


def _book_and_plain(maker: Visitor) -> tuple[float, float]:
    return elapsed_ms(partial(order_book, maker, 200)), elapsed_ms(partial(_order_plainly, maker))


def _spreads_ms(site: Site, maker: Visitor) -> list[float]:
    """The cover and each spread, at first sight: the median over several new drafts."""
    rounds = []
    for _ in range(DRAFTS):
        address = site.python(_START_DRAFT.format(BOOK, chapters(200))).strip()
        wait_for(partial(_is_made, maker, address), "the draft's puzzles")
        maker.request("POST", f"{address}reveal/").raise_for_status()
        leaf = partial(_leaf_to, maker, address)
        rounds.append([elapsed_ms(partial(leaf, page)) for page in [0, 1, *range(2, 201, 2)]])
    return list(map(statistics.median, zip(*rounds, strict=True)))


def _is_made(maker: Visitor, address: str) -> bool:
    return "HX-Trigger" in maker.get(f"{address}status/?waited").headers


def _leaf_to(maker: Visitor, address: str, page: int) -> None:
    desk = maker.get(f"{address}?page={page}", headers={"HX-Request": "true"}).text
    if 'class="paper' not in desk or 'class="covered' in desk:
        raise RuntimeError(f"Page {page} is not shown.")
