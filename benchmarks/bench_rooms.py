"""A live room's start, its big screen and its times, with the load generator on the same cores."""

import asyncio
import json
import statistics
import time
from collections import deque
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import astuple, dataclass
from functools import partial
from typing import Any

from benchmarks.bench_crowd import ROOT, connected, paced_log
from benchmarks.crowd.client import Client, Listener
from benchmarks.report import Row
from tests.system.harness import Postgres, Redis, Site
from tests.system.harness.solving import way_through

#: For each size of room, the most milliseconds for the start, the screen and an honest time.
TARGETS = {40: (150, 250, 100), 200: (500, 500, 100)}
#: After one that warms the server up.
ROUNDS = 3
REPORTS_A_SECOND, RACE_SECONDS = 4, 10
#: People do not all make their first move at the same instant.
FIRST_MOVES_SECONDS = 1
#: As in `rooms.members`, which cannot be imported without a site.
MOST_MEMBERS = 300
MAZE = {"kind": "maze", "algorithm": "kruskal", "width": 25, "height": 25}


@dataclass(frozen=True)
class Figures:
    start_ms: float
    screen_ms: float
    added_ms: float
    kilobytes_a_minute: float


def measure() -> Iterator[Row]:
    yield from on_site("SQLite")
    with Postgres() as postgres, Redis() as redis:
        yield from on_site("PostgreSQL", DATABASE_URL=postgres.new_database(), REDIS_URL=redis.url)


def on_site(name: str, **services: str) -> Iterator[Row]:
    with Site(PYTHONPATH=str(ROOT), **services) as site:
        site.run("migrate")
        seeding = f"from benchmarks.crowd.seeding import seed; seed({MOST_MEMBERS + 1}, 0, 0)"
        sessions = json.loads(site.python(seeding))["sessions"]
        site.web()
        for size in (*TARGETS, MOST_MEMBERS):
            rounds = asyncio.run(play(int(site.env["PORT"]), sessions[: size + 1]))[1:]
            medians = map(statistics.median, zip(*map(astuple, rounds), strict=True))
            yield from _rows(f"{size} racers on {name}", Figures(*medians), TARGETS.get(size))


def _rows(room: str, figures: Figures, targets: tuple[int, int, int] | None) -> Iterator[Row]:
    subjects = ("first to last holding the puzzle", "a move to the screen", "added to a time")
    for index, subject in enumerate(subjects):
        value, most = astuple(figures)[index], targets and targets[index]
        target, met = (f"≤ {most} ms", value <= most) if most else ("", None)
        yield Row(f"{room}: {subject}", f"{value:.0f} ms", target, met)
    yield Row(f"{room}: a racer downloads", f"{figures.kilobytes_a_minute:.0f} kB a minute")


class Racer:
    def __init__(self, client: Client, member: int) -> None:
        self.client, self.member = client, member
        self.start: asyncio.Future[tuple[Any, float]] = asyncio.Future()
        #: The progress that each report will show, and when its move was made.
        self.unseen = deque[tuple[float, float]]()

    def hear_start(self, news: Any, now: float) -> None:
        self.start.set_result((news["run"], now))

    async def get_ready(self, room: str, after_seconds: float) -> None:
        """As a page does, at some moment of the countdown."""
        await asyncio.sleep(after_seconds)
        await self.client.post(f"{room}here/")

    async def report(self, run: str, route: list[str], first_at: float, end: float) -> None:
        """A move for each report. One that is made while an answer is awaited goes in the next."""
        count = min(int((end - first_at) * REPORTS_A_SECOND), len(route) - 1)
        due, sent = [first_at + step / REPORTS_A_SECOND for step in range(count)], 0
        self.unseen.extend((round(step / len(route), 3), at) for step, at in enumerate(due, 1))
        while sent < count:
            await asyncio.sleep(due[sent] - time.monotonic())
            made = max(sent + 1, sum(at <= time.monotonic() for at in due))
            fields = {"from": sent, "moves": route[sent:made], "delta": True}
            sent = (await self.client.post(f"runs/{run}/moves/", **fields))["received"]


def _see(racers: dict[int, Racer], delays: list[float], news: Any, now: float) -> None:
    for lane in news["players"]:
        unseen = racers[lane["id"]].unseen
        while unseen and unseen[0][0] <= lane["progress"] + 0.001:
            delays.append((now - unseen.popleft()[1]) * 1000)


async def play(port: int, sessions: list[str]) -> list[Figures]:
    async with connected(port, sessions) as (host, *clients):
        room = await host.post("rooms/", **MAZE, host_plays=False, rounds=ROUNDS + 1)
        racers = [
            Racer(client, (await client.post("rooms/join/", pin=room["pin"]))["me"]["id"])
            for client in clients
        ]
        path, delays = f"rooms/{room['id']}/", list[float]()
        see = partial(_see, {each.member: each for each in racers}, delays)
        listeners = [Listener(sessions[0], {b"progress": see})] + [
            Listener(session, {b"start": racer.hear_start})
            for session, racer in zip(sessions[1:], racers, strict=True)
        ]
        with ExitStack() as stack:
            for listener in listeners:
                await listener.connect(port, f"{path}events/")
                stack.callback(listener.close)
            return [await race(host, path, racers, listeners[1], delays) for _ in range(ROUNDS + 1)]


async def race(
    host: Client, path: str, racers: list[Racer], phone: Listener, delays: list[float]
) -> Figures:
    """A true time runs from when the puzzle reached the racer to when their finish left."""
    await asyncio.sleep(1)
    for racer in racers:
        racer.start = asyncio.Future()
    countdown = (await host.post(f"{path}start/"))["starts_in_ms"] / 1000
    gap = countdown * 3 / 4 / len(racers)
    await asyncio.gather(*(each.get_ready(path, place * gap) for place, each in enumerate(racers)))
    starts = await asyncio.wait_for(asyncio.gather(*(racer.start for racer in racers)), 30)
    if any(run is None for run, _ in starts):
        raise RuntimeError("The start came too late to bring every racer their run.")
    began = [at for _, at in starts]
    route, end = way_through(starts[0][0]["puzzle"]), max(began) + RACE_SECONDS
    delays.clear()
    before = phone.bytes_received + racers[0].client.bytes_received
    gap = FIRST_MOVES_SECONDS / len(racers)
    await asyncio.gather(
        *(
            racer.report(run["id"], route, at + place * gap, end)
            for place, (racer, (run, at)) in enumerate(zip(racers, starts, strict=True))
        )
    )
    downloaded = phone.bytes_received + racers[0].client.bytes_received - before
    await asyncio.sleep(max(end - time.monotonic(), 0) + 1)
    # A move that has still not been seen counts for as long as it has waited.
    delays += [(time.monotonic() - at) * 1000 for racer in racers for _, at in racer.unseen]
    screen_ms = statistics.quantiles(delays, n=20)[-1]
    added_ms = await finish_together(racers, starts, route)
    spread_ms = (max(began) - min(began)) * 1000
    return Figures(spread_ms, screen_ms, added_ms, downloaded / 1000 * 60 / RACE_SECONDS)


async def finish_together(
    racers: list[Racer], starts: list[tuple[Any, float]], route: list[str]
) -> float:
    now, clients = time.monotonic(), [racer.client for racer in racers]
    finishes = []
    for racer, (run, began) in zip(racers, starts, strict=True):
        racer.unseen.clear()
        log = paced_log(route, now - began)
        finishes.append(racer.client.prepare(f"runs/{run['id']}/finish/", moves=log))
    results = await asyncio.gather(*map(Client.send, clients, finishes))
    if unranked := [result for result in results if result["status"] != "ranked"]:
        raise RuntimeError(f"{len(unranked)} finishes did not rank, such as {unranked[0]}")
    true_ms = [(each.sent_at - at) * 1000 for each, (_, at) in zip(clients, starts, strict=True)]
    return max(0, *(each["time_ms"] - true for each, true in zip(results, true_ms, strict=True)))
