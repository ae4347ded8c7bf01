"""The home page and Explore with 100,000 players and a million runs, against a small site."""

import statistics
from collections.abc import Iterator

from benchmarks.bench_lists import Timer, seeded
from benchmarks.report import Row
from tests.system.harness import Postgres

SMALL, LARGE, ROUNDS, MOST_GROWTH = 50, 100_000, 21, 2
SEEDING = "benchmarks.home.seeding"
PAGES = {
    "The home page": ["/", "/api/v1/featured/"],
    "Explore": ["/explore/", "/explore/recent/", "/explore/friends/", "/api/v1/popular/"],
}


def measure() -> Iterator[Row]:
    with seeded(SMALL, SEEDING) as small, seeded(LARGE, SEEDING) as large:
        yield from compare(small, large, "SQLite")
    with (
        Postgres(fsync="off") as postgres,
        seeded(SMALL, SEEDING, DATABASE_URL=postgres.new_database()) as small,
        seeded(LARGE, SEEDING, DATABASE_URL=postgres.new_database()) as large,
    ):
        yield from compare(small, large, "PostgreSQL")


def compare(small: Timer, large: Timer, database: str) -> Iterator[Row]:
    small.analyse()
    large.analyse()

    def growth_of(address: str) -> tuple[float, float, str]:
        # The two take turns, so that a change in the machine's speed falls on both alike.
        rounds = [(small.ms(address), large.ms(address)) for _ in range(ROUNDS)]
        small_ms, large_ms = map(statistics.median, zip(*rounds, strict=True))
        return large_ms / small_ms, large_ms, address

    for name, addresses in PAGES.items():
        growth, ms, address = max(map(growth_of, addresses))
        yield Row(
            f"{name} with {LARGE:,} players, on {database}",
            f"{growth:.1f}× a small site's at worst ({ms:.0f} ms, for {address})",
            f"at most {MOST_GROWTH}×",
            growth <= MOST_GROWTH,
        )
