"""Every list at ten times its usual size, on both databases: none may grow faster than its rows."""

import json
from collections.abc import Iterator
from pathlib import Path

from benchmarks.report import Row
from tests.system.harness import Postgres, Site

ROOT = Path(__file__).resolve().parents[1]
TIMES = 10

#: Milliseconds by database, by list and by address.
Timings = dict[str, dict[str, dict[str, float]]]


def measure() -> Iterator[Row]:
    usual, large = (timings(times) for times in (1, TIMES))
    with Postgres(fsync="off") as postgres:
        usual |= timings(1, DATABASE_URL=postgres.new_database())
        large |= timings(TIMES, DATABASE_URL=postgres.new_database())
    for name in large["SQLite"]:
        # Each row shows the address and the database on which the list grew most.
        growth, ms, database = max(
            (ms / usual[database][name][address], ms, database)
            for database, lists in large.items()
            for address, ms in lists[name].items()
        )
        yield Row(
            f"{name}, at {TIMES} times the usual size",
            f"{growth:.1f}× ({ms:.0f} ms, on {database})",
            f"at most {TIMES}×",
            growth <= TIMES,
        )


def timings(times: int, **env: str) -> Timings:
    with Site(PYTHONPATH=str(ROOT), RATE_LIMIT_PERCENT="100000", **env) as site:
        site.run("migrate")
        program = f"from benchmarks.lists.timing import time_lists; time_lists({times})"
        return dict(json.loads(site.python(program)))
