"""The official time of a finish, and whether its timing can be believed."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from django.http import HttpRequest
from django.utils import timezone

from leaderboard.models import Run
from puzzles.engine.replay import Game, Log

#: What the network may add to, or take from, an honest player's time.
ALLOWANCE_MS = 1000


@dataclass(frozen=True)
class Timing:
    log_ms: int
    server_ms: int
    time_ms: int
    doubt: str


def milliseconds(interval: timedelta) -> int:
    return max(0, interval // timedelta(milliseconds=1))


def arrival_of(request: HttpRequest) -> datetime:
    """When the request reached the front door, however long it then waited for a thread."""
    # No header can take this key's place: each is in upper case, behind "HTTP_".
    arrived_at: datetime | None = request.META.get("mazesite.arrived_at")
    return arrived_at or timezone.now()


def departure_of(request: HttpRequest) -> datetime | None:
    """When the front door sent the answer, once it has."""
    return request.META.get("mazesite.sent_at")


def time_finish(run: Run, game: Game, log: Log, finished_at: datetime) -> Timing:
    server_ms = milliseconds((run.ended_at or finished_at) - run.clock_start)
    return Timing(
        log_ms=game.length_ms,
        server_ms=server_ms,
        time_ms=max(game.length_ms, server_ms - ALLOWANCE_MS),
        doubt=_doubt(game, log, since_opening_ms=milliseconds(finished_at - run.opened_at)),
    )


def _doubt(game: Game, log: Log, since_opening_ms: int) -> str:
    # Even gaps and gaps of zero are not evidence: held keys and coarse timers give both.
    if log and log[-1][0] > since_opening_ms + ALLOWANCE_MS:
        return Run.Doubt.AHEAD_OF_CLOCK
    inputs = game.kind.timed_inputs(game.state, game.inputs)
    if game.length_ms < game.kind.least_ms(game.puzzle, inputs):
        return Run.Doubt.TOO_FAST
    return ""
