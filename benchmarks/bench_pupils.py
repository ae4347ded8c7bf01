"""From a pasted list to the PDF of its cards, and then the whole class signing in at once."""

import statistics
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any

from benchmarks.report import Row, elapsed_ms
from tests.system.harness import Site
from tests.system.harness.browsing import Visitor

PUPILS, ROUNDS, MOST_SECONDS = 40, 3, 5
GIVEN = ["Мария", "Иван", "Ayşe", "Åse", "Niño", "Александра", "Ann", "Петър"]
SURNAMES = ["Колева", "Yılmaz", "Ødegård", "Dela Cruz", "Lee"]
LIST = "\n".join(["Surname;First name", *(f"{s};{g}" for s in SURNAMES for g in GIVEN)])


def measure() -> Iterator[Row]:
    with Site() as site:
        site.serve()
        teacher, cards = site.sign_up("teacher"), list[Any]()
        # A site's first PDF also loads the typesetter, and a teacher may well be the first.
        first, *later = (
            elapsed_ms(partial(make_class, teacher, cards)) / 1000 for _ in range(1 + ROUNDS)
        )
        yield Row(
            f"{PUPILS} pupils and the PDF of their cards",
            f"{statistics.median(later):.1f} s; {first:.1f} s on a site that has just started",
            f"under {MOST_SECONDS} s",
            max(first, *later) < MOST_SECONDS,
        )
        with ThreadPoolExecutor(PUPILS) as tablets:
            ms = elapsed_ms(lambda: list(tablets.map(partial(sign_in, site), cards[-PUPILS:])))
        yield Row(f"{PUPILS} pupils type their cards at once, at one address", f"{ms / 1000:.1f} s")


def make_class(teacher: Visitor, cards: list[Any]) -> None:
    path = f"groups/{teacher.post('groups/', name='3B').json()['id']}/pupils/"
    made = teacher.post(path, names=LIST).json()
    pdf = teacher.post(f"{path}cards/", keys=[card["key"] for card in made]).content
    assert len(made) == PUPILS
    assert pdf.startswith(b"%PDF")
    cards += made


def sign_in(site: Site, card: dict[str, Any]) -> None:
    tablet = site.guest()
    tablet.get("/accounts/card/")
    assert tablet.request("POST", "/accounts/card/", data=card).status_code == 302
