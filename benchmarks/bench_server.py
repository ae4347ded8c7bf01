"""The server on PostgreSQL with a million players, against a bare view and the first release."""

import io
import json
import statistics
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import Any

import requests

from benchmarks.report import Row, elapsed_ms
from tests.system.harness import Postgres, Redis, Site

ROOT = Path(__file__).resolve().parents[1]
FIRST_RELEASE = "37fd762"
CONNECTIONS, SECONDS, ROUNDS = 8, 2, 7
LONG_BOARD = "/api/v1/leaderboards/b20x15-long/"
SHORT_BOARD = "/api/v1/leaderboards/b20x15-short1/"


@dataclass(frozen=True)
class Server:
    site: Site
    seeded: dict[str, Any]

    def listed(self, name: str, lines: Iterable[str]) -> str:
        (self.site.folder / name).write_text("\n".join(lines))
        return str(self.site.folder / name)

    def gets(self, name: str, paths: Iterable[str], players: int | None = None) -> "Load":
        sessions = self.listed(f"{name}-sessions", self.seeded["sessions"][:players])
        return Load(self.site, [sessions, self.listed(name, paths)])

    def whole_runs(self) -> "Load":
        logs = (f"{code} {json.dumps(log)}" for code, log in self.seeded["logs"].items())
        sessions = self.listed("sessions", self.seeded["sessions"])
        return Load(self.site, [sessions, "runs", self.listed("logs", logs)])

    def get(self, path: str, session: str) -> requests.Response:
        return requests.get(self.site.url + path, cookies={"sessionid": session}, timeout=30)


@dataclass(frozen=True)
class Load:
    site: Site
    #: For `load.lua`.
    arguments: list[str]

    def rate(self) -> float:
        size = [f"-t{CONNECTIONS}", f"-c{CONNECTIONS}", f"-d{SECONDS}s"]
        script = ["-s", str(ROOT / "benchmarks/server/load.lua")]
        command = ["wrk", *size, *script, self.site.url, "--", *self.arguments]
        report = subprocess.run(command, capture_output=True, text=True, check=True)
        *_, per_second, failures = report.stdout.split()
        if int(failures):
            raise RuntimeError(f"{failures} failed in {self.arguments}:\n{self.site.logs[-2000:]}")
        return float(per_second)


def measure() -> Iterator[Row]:
    with ExitStack() as stack:
        postgres = stack.enter_context(Postgres(shared_buffers="2GB", max_wal_size="8GB"))
        old_code = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        _unpack(FIRST_RELEASE, old_code)
        released, server = (_serve(code, postgres, stack) for code in (old_code, ROOT))
        yield from board_latency(server)
        yield from throughput(server, released)


def _unpack(commit: str, folder: Path) -> None:
    archive = subprocess.run(["git", "archive", commit], cwd=ROOT, capture_output=True, check=True)
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(folder, filter="data")


def _serve(code: Path, postgres: Postgres, stack: ExitStack) -> Server:
    """The site in that checkout, with a database that its own benchmark has filled."""
    site = Site(
        [sys.executable, str(code / "manage.py")],
        DATABASE_URL=postgres.new_database(),
        REDIS_URL=stack.enter_context(Redis()).url,
        DJANGO_SETTINGS_MODULE="benchmarks.server.settings",
        RATE_LIMIT_PERCENT="100000",
    )
    stack.enter_context(site).run("migrate")
    seeded = json.loads(site.python("from benchmarks.server.seeding import seed; seed()"))
    site.run("dbshell", "--", "--command", "CHECKPOINT")
    site.web()
    return Server(site, seeded)


def throughput(server: Server, released: Server) -> Iterator[Row]:
    mazes = [f"/api/v1/puzzles/b20x15-short{number}/" for number in range(1, 101)]
    bare, runs = server.gets("bare", ["/api/v1/bare/"]), server.whole_runs()
    shares = {
        "Maze data, 20×15": (server.gets("mazes", mazes), 0.5),
        "Board page with my rank": (server.gets("boards", [SHORT_BOARD], players=100), 0.25),
        "An unchanged board's refresh": (_refreshes(server), 0.8),
        "Whole checked runs": (runs, 0.15),
    }
    old_bare, old_runs = released.gets("bare", ["/api/v1/bare/"]), released.whole_runs()
    for subject, (load, least) in shares.items():
        rate, bare_rate, share = _compare(load, bare)
        measured = f"{rate:,.0f}/s, {share:.3f} of the bare view's {bare_rate:,.0f}/s"
        yield Row(subject, measured, f"≥ {least}", share >= least)
    _, old_rate, gain = _compare(runs, old_runs)
    measured = f"{gain:.2f}× its {old_rate:,.0f}/s"
    yield Row("Whole checked runs, against release 1.0.0", measured, "≥ 1×", gain >= 1)
    # A quicker bare view lowers every share of it, so say how that has changed.
    _, old_rate, gain = _compare(bare, old_bare)
    yield Row("The bare view, against release 1.0.0", f"{gain:.2f}× its {old_rate:,.0f}/s")


def _compare(load: Load, yardstick: Load) -> tuple[float, float, float]:
    """The median rate of each, and of the load's ratio to the yardstick just before and after it.

    The machine's speed drifts within seconds, so rates that are further apart cannot be compared.
    """
    rates = [each.rate() for _ in range(ROUNDS + 1) for each in (load, yardstick)][1:]
    ours, theirs = rates[1::2], rates[::2]
    ratios = [
        rate / statistics.mean(pair) for rate, pair in zip(ours, pairwise(theirs), strict=True)
    ]
    return statistics.median(ours), statistics.median(theirs), statistics.median(ratios)


def _refreshes(server: Server) -> Load:
    """What one player's open page asks every ten seconds, when nobody has finished since."""
    session = server.seeded["sessions"][0]
    panel = server.get("/play/b20x15-short1/board/", session).text
    refresh = panel.split('hx-get="')[1].split('"')[0].replace("&amp;", "&")
    if (status := server.get(refresh, session).status_code) != 204:
        raise RuntimeError(f"An unchanged board's refresh was answered with {status}.")
    return server.gets("refreshes", [refresh], players=1)


def board_latency(server: Server) -> Iterator[Row]:
    sessions, last = server.seeded["sessions"], server.seeded["last_place"]
    # Neither last place is on the first page, so both ranks have to be worked out.
    cases = [
        (SHORT_BOARD, sessions[0]),
        (LONG_BOARD, sessions[0]),
        (SHORT_BOARD, sessions[99]),
        (LONG_BOARD, last),
    ]
    with requests.Session() as client:

        def fetch(path: str, session: str) -> Any:
            url = server.site.url + path
            return client.get(url, cookies={"sessionid": session}, timeout=30).json()

        places = [(board["count"], board["me"]["rank"]) for board in (fetch(*c) for c in cases)]
        if places != [(100, 1), (10**6, 1), (100, 100), (10**6, 10**6)]:
            raise RuntimeError(f"The boards were not seeded as planned: {places}")
        times = [[elapsed_ms(partial(fetch, *case)) for case in cases] for _ in range(200)]
    medians = [statistics.median(column) for column in zip(*times, strict=True)]
    for subject, (short, long), most in [
        ("First page of a board of 1,000,000", medians[:2], 2),
        ("The same with my rank, from last place", medians[2:], 1.5),
    ]:
        measured = f"{long:.1f} ms, {long / short:.2f}× a board of 100"
        yield Row(subject, measured, f"≤ {most}×", long <= most * short)
