"""Every list at ten times its usual size, on both databases: none may grow faster than its rows."""

import statistics
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, NamedTuple

from benchmarks.report import Row
from tests.system.harness import Postgres, Site

ROOT = Path(__file__).resolve().parents[1]
TIMES, ROUNDS = 10, 5
LISTS = {
    "My mazes": ["/my/puzzles/", "/my/puzzles/?saved", "/api/v1/me/puzzles/"],
    "My runs": ["/my/runs/", "/my/runs/?page=999", "/api/v1/runs/", "/api/v1/me/games/"],
    "Home": ["/"],
    "Profile": ["/players/ada/", "/players/{friend}/", "/api/v1/players/ada/bests/"],
    "Board": [
        "/play/{maze}/",
        "/api/v1/leaderboards/{maze}/?scope=friends",
        "/api/v1/leaderboards/{maze}/?scope=group:{group}",
    ],
    "Friends": [
        "/friends/",
        "/api/v1/friends/",
        "/api/v1/friend-requests/received/",
        "/api/v1/friend-requests/sent/",
        "/api/v1/blocks/",
    ],
    "Groups": [
        "/groups/",
        "/groups/{group}/",
        "/api/v1/groups/",
        "/api/v1/groups/{group}/members/",
    ],
    "Inbox": ["/inbox/", "/api/v1/inbox/"],
    "Challenges": [
        "/challenges/",
        "/challenges/?group={group}",
        "/challenges/new/",
        "/api/v1/challenges/",
        "/api/v1/challenges/?group={group}",
    ],
    "One challenge": ["/challenges/{challenge}/", "/api/v1/challenges/{challenge}/"],
    "Dailies": ["/daily/maze/", "/daily/maze/archive/", "/api/v1/daily/maze/archive/"],
    "League": ["/leagues/minesweeper/beginner-standard/", "/api/v1/leagues/"],
    "Print orders": ["/print/orders/", "/api/v1/print-orders/"],
    "Word lists": ["/crosswords/lists/", "/api/v1/crossword/lists/"],
}


class Timer(NamedTuple):
    """The two ends of `lists/timing.py`, running in one site."""

    questions: IO[str]
    answers: IO[str]

    def analyse(self) -> None:
        print("ANALYZE", file=self.questions, flush=True)

    def ms(self, address: str) -> float:
        print(address, file=self.questions, flush=True)
        return float(self.answers.readline())


def measure() -> Iterator[Row]:
    with seeded(1) as usual, seeded(TIMES) as large:
        # A new SQLite site has no statistics until its first clean-up.
        found = {"SQLite before ANALYZE": compare(usual, large)}
        found["SQLite"] = compare(usual, large, analyse=True)
    with (
        Postgres(fsync="off") as postgres,
        seeded(1, DATABASE_URL=postgres.new_database()) as usual,
        seeded(TIMES, DATABASE_URL=postgres.new_database()) as large,
    ):
        found["PostgreSQL"] = compare(usual, large, analyse=True)
    for name in LISTS:
        (growth, ms), database = max((lists[name], database) for database, lists in found.items())
        yield Row(
            f"{name}, at {TIMES} times the usual size",
            f"{growth:.1f}× at worst ({ms:.0f} ms, on {database})",
            f"at most {TIMES}×",
            growth <= TIMES,
        )


def compare(usual: Timer, large: Timer, *, analyse: bool = False) -> dict[str, tuple[float, float]]:
    """For each list, the most that one of its addresses grew, and that address's longer time."""
    if analyse:
        usual.analyse()
        large.analyse()

    def growth_of(address: str) -> tuple[float, float]:
        # The two take turns, so that a change in the machine's speed falls on both alike.
        rounds = [(usual.ms(address), large.ms(address)) for _ in range(ROUNDS)]
        usual_ms, large_ms = map(statistics.median, zip(*rounds, strict=True))
        return large_ms / usual_ms, large_ms

    return {name: max(map(growth_of, addresses)) for name, addresses in LISTS.items()}


@contextmanager
def seeded(size: int, module: str = "benchmarks.lists.timing", **env: str) -> Iterator[Timer]:
    with Site(PYTHONPATH=str(ROOT), RATE_LIMIT_PERCENT="100000", **env) as site:
        site.run("migrate")
        program = f"from {module} import time_addresses; time_addresses({size})"
        command = [*site.program, "shell", "--no-imports", "--command", program]
        pipe = subprocess.PIPE
        with subprocess.Popen(command, env=site.env, stdin=pipe, stdout=pipe, text=True) as inside:
            assert inside.stdin
            assert inside.stdout
            yield Timer(inside.stdin, inside.stdout)
