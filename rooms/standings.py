"""A room as one value: its phase, and everyone's progress, place and points."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import StrEnum
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

from django.db.models import F
from django.utils import timezone

import plainsql
from leaderboard.models import Run
from leaderboard.podiums import PODIUM_PLACES
from rooms import rounds
from rooms.models import Member, Racer, Room, Round

T = TypeVar("T")


class Status(StrEnum):
    LOBBY = "lobby"
    COUNTDOWN = "countdown"
    RACING = "racing"
    RESULTS = "results"
    OVER = "over"


class Result(NamedTuple):
    """How a member has done in a round, so far."""

    member: int
    run: str | None
    is_done: bool
    time_ms: int | None
    progress: float
    spot: Any = None
    place: int = 0
    points: int = 0

    @property
    def percent(self) -> int:
        """Rounded down, so that only a finish is 100."""
        return round(self.progress * 1000) // 10

    @property
    def is_on_podium(self) -> bool:
        return self.place <= PODIUM_PLACES and self.progress > 0


def placed(results: Iterable[Result]) -> list[Result]:
    """Finishers by time, then the others by how far they got.

    Each gets a point, and one for each racer behind or level. Getting nowhere gets none.
    """
    ranked = _ranked(results, lambda each: (each.time_ms is None, each.time_ms, -each.progress))
    return [
        Result(*each[:-2], place, len(ranked) - place + 1 if each.progress else 0)
        for place, each in ranked
    ]


def _ranked(items: Iterable[T], key: Callable[[T], Any]) -> list[tuple[int, T]]:
    """Equals share a place."""
    places: dict[Any, int] = {}
    in_order = enumerate(sorted(items, key=key), start=1)
    return [(places.setdefault(key(item), place), item) for place, item in in_order]


def ranked_by_points(points: Mapping[int, int]) -> list[tuple[int, int]]:
    """Each member's rank and id."""
    return _ranked(points, lambda member: -points[member])


def is_on_podium(rank: int, points: int) -> bool:
    """In a game. Before anyone has points, everyone shares the first rank."""
    return rank <= PODIUM_PLACES and points > 0


def results_of(some_rounds: Sequence[Round]) -> dict[int, list[Result]]:
    """By the round's id. Whoever was removed or suspended is in none."""
    racers = (
        Racer.objects.filter(round__in=some_rounds)
        .exclude(member__presence=Member.Presence.REMOVED)
        .exclude(member__player__is_active=False)
        .order_by("member")
    )
    found = defaultdict[int, list[Result]](list)
    for round_id, *row in racers.values_list("round", *Result._fields[:5]):
        found[round_id].append(Result(*row))
    return {each.pk: placed(found[each.pk]) for each in some_rounds}


@dataclass(frozen=True)
class Standings:
    room: Room
    members: Sequence[Member]
    round: Round | None
    #: Of that round, by place.
    results: Sequence[Result]
    #: By member, from the rounds of this game that are over.
    points: Mapping[int, int]
    #: The ids of that round's puzzles.
    puzzles: Collection[int]
    read_at: datetime
    #: When the runs' progress was read, which is more often than the rest.
    now: datetime = field(default_factory=timezone.now)

    @cached_property
    def status(self) -> Status:
        if self.round is None:
            return Status.OVER if self.room.is_closed else Status.LOBBY
        if not self.round.is_settled:
            return Status.COUNTDOWN if self.now < self.round.starts_at else Status.RACING
        is_last = self.room.is_closed or self.round.number >= self.room.round_count
        return Status.OVER if is_last else Status.RESULTS

    @property
    def is_under_way(self) -> bool:
        return self.status in (Status.COUNTDOWN, Status.RACING)

    @cached_property
    def result_by_member(self) -> dict[int, Result]:
        return {each.member: each for each in self.results}

    @cached_property
    def member_by_id(self) -> dict[int, Member]:
        return {each.pk: each for each in self.members}

    @cached_property
    def table(self) -> list[tuple[int, Member]]:
        """Each player with their rank by points. Those who have left stay if they have raced."""
        room = self.room
        players = (
            each
            for each in self.members
            if each.pk in self.points
            or each.pk in self.result_by_member
            or (
                each.presence == Member.Presence.HERE
                and (room.host_plays or each.player_id != room.host_id)
            )
        )
        return _ranked(players, lambda each: -self.points.get(each.pk, 0))


def read(room: Room) -> Standings:
    game = list(room.rounds.filter(game=room.game))
    if game:
        rounds.settle_if_due(game[-1])
    members = room.members.exclude(presence=Member.Presence.REMOVED).exclude(
        player__is_active=False
    )
    marked = members.annotate(is_pupil=F("player__is_pupil"))  # type: ignore[no-redef]
    results, points = results_of(game), Counter[int]()
    for each in game:
        if each.is_settled:
            points.update({result.member: result.points for result in results[each.pk]})
    latest = game[-1] if game else None
    in_latest = results[latest.pk] if latest else []
    puzzles = rounds.puzzles_of(latest) if latest else ()
    return with_progress(
        Standings(room, list(marked), latest, in_latest, points, puzzles, timezone.now())
    )


def with_progress(standings: Standings) -> Standings:
    """The same, with how far those who are still racing have got by now: a query a puzzle."""
    standings = replace(standings, now=timezone.now())
    if standings.round is None or standings.status != Status.RACING:
        return standings
    columns = ("id", "progress", "spot") if standings.room.shows_puzzle else ("id", "progress")
    rows = (row for each in standings.puzzles for row in plainsql.values(Run, columns, puzzle=each))
    followed = {run: rest for run, *rest in rows}

    def updated(result: Result) -> Result:
        progress, *spot = followed.get(result.run, [0])
        return Result(*result[:4], result.progress if result.is_done else progress, *spot)

    return replace(standings, results=placed(map(updated, standings.results)))
