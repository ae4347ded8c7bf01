"""What a crowd does to each player's time and replies, with the default set-up on SQLite."""

import asyncio
import json
import statistics
import time
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from benchmarks.crowd.client import Client
from benchmarks.report import Row
from mazes.engine.rules import MS_PER_CELL
from tests.system.harness import Site

ROOT = Path(__file__).resolve().parents[1]
#: After one that warms the server up.
ROUNDS = 3
FINISHERS, CROSSWORDS = 200, 20
#: With the API's defaults, this is among the slowest crosswords to make.
CROSSWORD = {"kind": "crossword", "theme": "animals"}
#: From the last player's entry to the finish, and how long before it the crosswords are asked for.
RACE_SECONDS, CROSSWORD_LEAD_SECONDS = 4, 0.5
MOST_GROWTH_MS = 100
WALKERS, MOVES_A_SECOND, WALK_SECONDS = 40, 10, 8
MOST_TIMES_ONE_PLAYER = 3


@dataclass(frozen=True)
class Race:
    """The most, for any player, by which each figure exceeded their true time."""

    official_ms: float
    server_ms: float


def measure() -> Iterator[Row]:
    with Site(PYTHONPATH=str(ROOT), RATE_LIMIT_PERCENT="100000") as site:
        site.run("migrate")
        seeding = f"seed({FINISHERS + CROSSWORDS}, races={ROUNDS + 1}, fogs={2 * (ROUNDS + 1)})"
        seeded = json.loads(site.python(f"from benchmarks.crowd.seeding import seed; {seeding}"))
        site.web()
        port = int(site.env["PORT"])
        yield from finishing_together(port, seeded["sessions"], seeded["races"])
        yield from walking_in_fog(port, seeded["sessions"], seeded["fogs"])


@asynccontextmanager
async def connected(port: int, sessions: Sequence[str]) -> AsyncIterator[list[Client]]:
    clients = [await Client(session).connect(port) for session in sessions]
    try:
        yield clients
    finally:
        for client in clients:
            client.close()


def finishing_together(port: int, sessions: list[str], challenges: list[Any]) -> Iterator[Row]:
    races = [asyncio.run(race(port, sessions, challenge)) for challenge in challenges][1:]
    official = max(each.official_ms for each in races)
    yield Row(
        f"{FINISHERS} finish together while {CROSSWORDS} crosswords are made: most added to a time",
        f"{official:.0f} ms",
        f"≤ {MOST_GROWTH_MS} ms",
        official <= MOST_GROWTH_MS,
    )
    # The official time forgives a second for the network, which would hide a slow stamp.
    server = max(each.server_ms for each in races)
    yield Row("The same on the server's clock, before the network's allowance", f"{server:.0f} ms")


async def race(port: int, sessions: list[str], challenge: Any) -> Race:
    """A true time runs from when the puzzle reached the player to when their finish left."""
    async with connected(port, sessions) as clients:
        players, makers = clients[:FINISHERS], clients[FINISHERS:]
        entering = f"challenges/{challenge['id']}/runs/"
        runs = await asyncio.gather(*(player.post(entering) for player in players))
        began = [player.answered_at for player in players]
        end = time.monotonic() + RACE_SECONDS
        finishes = [
            player.prepare(
                f"runs/{run['id']}/finish/", moves=paced_log(challenge["route"], end - start)
            )
            for player, run, start in zip(players, runs, began, strict=True)
        ]
        await asyncio.sleep(end - CROSSWORD_LEAD_SECONDS - time.monotonic())
        making = asyncio.gather(*(maker.post("puzzles/", **CROSSWORD) for maker in makers))
        await asyncio.sleep(end - time.monotonic())
        results = await asyncio.gather(*map(Client.send, players, finishes))
        await making
    if max(maker.answered_at for maker in makers) < players[-1].sent_at:
        raise RuntimeError("The crosswords were made before the players finished.")
    if unranked := [result for result in results if result["status"] != "ranked"]:
        raise RuntimeError(f"{len(unranked)} finishes did not rank, such as {unranked[0]}")
    true_ms = [(each.sent_at - start) * 1000 for each, start in zip(players, began, strict=True)]

    def growth(field: str) -> float:
        return max(0, *(each[field] - true for each, true in zip(results, true_ms, strict=True)))

    return Race(growth("time_ms"), growth("server_ms"))


def paced_log(route: list[str], seconds: float) -> list[tuple[int, str]]:
    """Evenly paced moves, the last of which has run its course at the end."""
    last_ms = seconds * 1000 - MS_PER_CELL
    return [(int(last_ms * step / len(route)), move) for step, move in enumerate(route, 1)]


def walking_in_fog(port: int, sessions: list[str], challenges: list[Any]) -> Iterator[Row]:
    # Rounds take turns, so that a change in the machine's speed falls on both alike.
    rounds = [
        (
            asyncio.run(slow_reply_ms(port, sessions[:1], first)),
            asyncio.run(slow_reply_ms(port, sessions[:WALKERS], second)),
        )
        for first, second in zip(challenges[::2], challenges[1::2], strict=True)
    ][1:]
    alone, together = map(statistics.median, zip(*rounds, strict=True))
    ratio = statistics.median(crowd / one for one, crowd in rounds)
    yield Row(
        f"{WALKERS} in fog at {MOVES_A_SECOND} moves a second: 95th-percentile reply",
        f"{together:.1f} ms, {ratio:.1f}× one player's {alone:.1f} ms",
        f"≤ {MOST_TIMES_ONE_PLAYER}×",
        ratio <= MOST_TIMES_ONE_PLAYER,
    )


async def slow_reply_ms(port: int, sessions: list[str], challenge: Any) -> float:
    async with connected(port, sessions) as players:
        runs = [await player.post(f"challenges/{challenge['id']}/runs/") for player in players]
        # People do not press their keys in step, so their moves are spread over each beat.
        now, gap = time.monotonic(), 1 / MOVES_A_SECOND / len(players)
        walks = [
            walk(player, run["id"], challenge["route"], now + place * gap)
            for place, (player, run) in enumerate(zip(players, runs, strict=True))
        ]
        replies = [reply for walked in await asyncio.gather(*walks) for reply in walked]
    return statistics.quantiles(replies, n=20)[-1]


async def walk(player: Client, run: str, route: list[str], start: float) -> list[float]:
    """How long each move waited for its answer, in milliseconds.

    As in the browser, moves that are made while an answer is awaited go in the next request.
    """
    count = min(MOVES_A_SECOND * WALK_SECONDS, len(route) - 1)
    due = [start + step / MOVES_A_SECOND for step in range(count)]
    replies: list[float] = []
    while (first := len(replies)) < count:
        is_behind = due[first] < player.answered_at
        await asyncio.sleep(due[first] - time.monotonic())
        now = time.monotonic()
        # A move that waited for an earlier answer counts from when it was made.
        made = [at for at in due[first:] if at <= now] if is_behind else [now]
        moves = [[(first + n) * 1000 // MOVES_A_SECOND, route[first + n]] for n in range(len(made))]
        await player.post(f"runs/{run}/moves/", **{"from": first}, moves=moves, delta=True)
        replies += [(player.answered_at - at) * 1000 for at in made]
    return replies
