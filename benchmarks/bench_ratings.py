"""The weekly table, the ratings and settling a daily, with 100,000 players and a million runs."""

import statistics
from collections.abc import Callable, Iterator

from benchmarks.bench_lists import Timer, seeded
from benchmarks.report import Row
from tests.system.harness import Postgres

SMALL, LARGE, ROUNDS = 50, 100_000, 21
MOST_GROWTH, MOST_GROWTH_A_PLAYER = 2, 1.5
SEEDING = "benchmarks.ratings.seeding"
PAGES = {
    "The weekly table": [
        "/weekly/?week={week}",
        "/weekly/?week={week}&scope=friends",
        "/api/v1/weekly/?week={week}",
    ],
    "The ratings": ["/ratings/maze/", "/ratings/maze/?scope=friends", "/api/v1/ratings/maze/"],
}


def measure() -> Iterator[Row]:
    yield from measure_on("SQLite", dict)
    with Postgres(fsync="off") as postgres:
        yield from measure_on("PostgreSQL", lambda: {"DATABASE_URL": postgres.new_database()})


def measure_on(database: str, new_database: Callable[[], dict[str, str]]) -> Iterator[Row]:
    # Each site has settled its daily before the next one starts.
    with seeded(LARGE // 10, SEEDING, **new_database()) as tenth:
        tenth_ms = float(tenth.answers.readline())
    with seeded(LARGE, SEEDING, **new_database()) as large:
        large_ms = float(large.answers.readline())
        growth = large_ms / tenth_ms / 10
        yield Row(
            f"Settling a daily of {LARGE:,}, on {database}",
            f"{large_ms / 1000:.1f} s: for each player, {growth:.2f}× a daily of a tenth the size",
            f"at most {MOST_GROWTH_A_PLAYER}×",
            growth <= MOST_GROWTH_A_PLAYER,
        )
        with seeded(SMALL, SEEDING, **new_database()) as small:
            small.answers.readline()
            yield from compare(small, large, database)


def compare(small: Timer, large: Timer, database: str) -> Iterator[Row]:
    small.analyse()
    large.analyse()

    def growth_of(address: str) -> tuple[float, float, str]:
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
