"""The server on PostgreSQL with a million runs stored, against a bare signed-in API view."""

import json
import statistics
import subprocess
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

import requests

from benchmarks.report import Row, elapsed_ms
from tests.system.harness import Postgres, Redis, Site

ROOT = Path(__file__).resolve().parents[1]
CONNECTIONS, SECONDS, ROUNDS = 8, 3, 3
LONG_BOARD = "/api/v1/leaderboards/b20x15-long/"
SHORT_BOARDS = [f"/api/v1/leaderboards/b20x15-short{number}/" for number in range(1, 6)]


def measure() -> Iterator[Row]:
    env = {
        "DJANGO_SETTINGS_MODULE": "benchmarks.server.settings",
        "PYTHONPATH": str(ROOT),
        "RATE_LIMIT_PERCENT": "100000",
    }
    with (
        Postgres(shared_buffers="1GB", max_wal_size="4GB") as postgres,
        Redis() as redis,
        Site(DATABASE_URL=postgres.new_database(), REDIS_URL=redis.url, **env) as site,
    ):
        site.run("migrate")
        seeded = json.loads(site.python("from benchmarks.server.seeding import seed; seed()"))
        site.web()
        yield from board_latency(site, seeded)
        yield from throughput(site, seeded)


def throughput(site: Site, seeded: dict[str, Any]) -> Iterator[Row]:
    def listed(name: str, lines: Iterable[str]) -> str:
        (site.folder / name).write_text("\n".join(lines))
        return str(site.folder / name)

    everyone = listed("sessions", seeded["sessions"])
    on_the_board = listed("members", seeded["sessions"][:100])
    mazes = [f"/api/v1/puzzles/b20x15-short{number}/" for number in range(1, 101)]
    logs = [f"{code} {json.dumps(log)}" for code, log in seeded["logs"].items()]
    loads = {
        "Bare signed-in view": (0, [everyone, listed("bare", ["/api/v1/bare/"])]),
        "Maze data, 20×15": (2, [everyone, listed("mazes", mazes)]),
        "Board page with my rank": (4, [on_the_board, listed("boards", SHORT_BOARDS[:1])]),
        "Whole checked runs": (10, [everyone, "runs", listed("logs", logs)]),
    }
    # Rounds take turns, so that a change in the machine's speed falls on all alike.
    rounds = [[rate(site, load) for _, load in loads.values()] for _ in range(ROUNDS + 1)][1:]
    for index, (subject, (divisor, _)) in enumerate(loads.items()):
        per_second = statistics.median(rates[index] for rates in rounds)
        share = statistics.median(rates[index] / rates[0] for rates in rounds)
        if divisor:
            measured = f"{per_second:,.0f}/s, {share:.3f} of bare"
            yield Row(subject, measured, f"≥ 1/{divisor} of bare", share >= 1 / divisor)
        else:
            yield Row(subject, f"{per_second:,.0f}/s")


def rate(site: Site, arguments: list[str]) -> float:
    size = [f"-t{CONNECTIONS}", f"-c{CONNECTIONS}", f"-d{SECONDS}s"]
    command = ["wrk", *size, "-s", str(ROOT / "benchmarks/server/load.lua"), site.url, "--"]
    report = subprocess.run([*command, *arguments], capture_output=True, text=True, check=True)
    *_, per_second, failures = report.stdout.split()
    if int(failures):
        raise RuntimeError(f"{failures} requests failed under {arguments}:\n{site.logs[-2000:]}")
    return float(per_second)


def board_latency(site: Site, seeded: dict[str, Any]) -> Iterator[Row]:
    leader = seeded["sessions"][0]
    cases = [(SHORT_BOARDS[0], leader), (LONG_BOARD, leader), (LONG_BOARD, seeded["last_place"])]
    with requests.Session() as client:

        def fetch(path: str, session: str) -> Any:
            return client.get(site.url + path, cookies={"sessionid": session}, timeout=30).json()

        places = [(board["count"], board["me"]["rank"]) for board in (fetch(*c) for c in cases)]
        if places != [(100, 1), (100_000, 1), (100_000, 100_000)]:
            raise RuntimeError(f"The boards were not seeded as planned: {places}")
        times = [[elapsed_ms(partial(fetch, *case)) for case in cases] for _ in range(200)]
    short, long, last = (statistics.median(column) for column in zip(*times, strict=True))
    measured = f"{long:.1f} ms, {long / short:.2f}× a board of 100"
    yield Row("First page of a board of 100,000", measured, "≤ 2×", long <= 2 * short)
    yield Row("The same with my rank, from last place", f"{last:.1f} ms", "< 25 ms", last < 25)
