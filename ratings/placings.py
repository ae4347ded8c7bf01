"""A race's finishing order, as its runs stand now."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from django.db.models import BigIntegerField, Case, Q, QuerySet, When
from django.db.models.functions import Coalesce

from leaderboard.challenges import results
from leaderboard.models import Challenge, Run
from ratings.models import Race


class Placing(NamedTuple):
    #: None for a guest, who can be beaten but has neither points nor a rating.
    player: int | None
    place: int
    has_finished: bool


class _Run(NamedTuple):
    pk: str
    player: int | None
    is_clean: bool
    time_ms: int
    finished_at: datetime
    opened_at: datetime
    #: A pupil's class, or 0 if it is gone. None for everyone else.
    side: int | None = None


def of(race: Race) -> list[list[Placing]]:
    """The public order, and one for each class, so that no pupil moves anyone else's rating.

    Each is best first. Suspended players are left out, and equals share a place.
    """
    if (challenge := race.challenge) is None:
        # In a room everyone saw everyone, so the others keep their places as guests do.
        places = _as_recorded(race)
        sides = {run.side for equals in places for run in equals}
        return [_placed(places, side) for side in sides]
    by_side = defaultdict[int | None, list[_Run]](list)
    for run in _runs_in(challenge):
        by_side[run.side].append(run)
    public = by_side.pop(None, [])
    # A class's standings in a challenge show its other players, and those in a daily do not.
    others = public if challenge.is_friendly else []
    return [
        _placed(_in_challenge(challenge, public), None),
        *(_placed(_in_challenge(challenge, own + others), side) for side, own in by_side.items()),
    ]


def _placed(places: list[list[_Run]], side: int | None) -> list[Placing]:
    placings: list[Placing] = []
    for equals in places:
        place = len(placings) + 1
        placings += [
            Placing(run.player if run.side == side else None, place, run.is_clean)
            for run in sorted(equals, key=lambda run: run.player or 0)
        ]
    return placings


def _read(runs: QuerySet[Run]) -> list[_Run]:
    side = Case(
        When(
            player__is_pupil=True,
            then=Coalesce("player__pupil_of", 0, output_field=BigIntegerField()),
        )
    )
    active = runs.exclude(player__is_active=False).annotate(side=side)
    rows: Iterable[Any] = active.values_list(*_Run._fields)
    return [_Run(*row) for row in rows]


def _as_recorded(race: Race) -> list[list[_Run]]:
    """A run that is gone keeps its place, so clearing out old guests changes nobody's points."""
    attempts = Run.objects.filter(puzzle=race.puzzle_id, sealed=True)
    runs = {run.pk: run for run in _read(attempts)}
    suspended = set(attempts.filter(player__is_active=False).values_list("pk", flat=True))
    gone = _Run("", None, False, 0, race.over_at, race.over_at)
    return [
        [runs.get(pk, gone) for pk in equals if pk not in suspended] for equals in race.order or ()
    ]


def _runs_in(challenge: Challenge) -> list[_Run]:
    if challenge.has_seal:
        return _read(Run.objects.filter(puzzle=challenge.puzzle_id, sealed=True))
    sender = Q(guest=challenge.guest_creator_id) if challenge.guest_creator_id else Q()
    return _read(results.counted_runs(challenge).filter(Q(player__isnull=False) | sender))


def _in_challenge(challenge: Challenge, runs: list[_Run]) -> list[list[_Run]]:
    """Each player's best clean run by time, and then everyone who has none.

    A cancelled challenge has no order, unless cancelling it was its creator's way out of losing.
    """
    bests: dict[int | None, _Run] = {}
    clean = (run for run in runs if run.is_clean)
    for run in sorted(clean, key=lambda run: (run.time_ms, run.finished_at, run.player or 0)):
        bests.setdefault(run.player, run)
    if not bests:
        return []
    winner = next(iter(bests.values()))
    losers = {
        run.player: run
        for run in runs
        if run.player not in bests and not _was_cut_short(run, challenge, winner)
    }
    creator = challenge.creator_id
    was_losing = creator is not None and creator != winner.player and creator in bests | losers
    if challenge.is_cancelled and not was_losing:
        return []
    return [*([run] for run in bests.values()), list(losers.values())]


def _was_cut_short(run: _Run, challenge: Challenge, winner: _Run) -> bool:
    """Whether the creator ended the race while this rival could still have won it."""
    if not challenge.stopped_at or run.player == challenge.creator_id:
        return False
    was_playing = run.finished_at is None or run.finished_at >= challenge.over_at
    had = challenge.over_at - run.opened_at
    return was_playing and had < timedelta(milliseconds=winner.time_ms)
