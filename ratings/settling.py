"""Bringing the ledger into line with the races, oldest first, in short transactions.

A result follows from the finishing order and each racer's result before it. When one changes, its
player's next race is settled again, so the ledger always ends up equal to a recount. Every step
can be repeated, and writes only what differs.
"""

import time
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from datetime import UTC, date
from typing import TypeVar

from django.db.models import OuterRef, QuerySet, Subquery
from django.utils import timezone

from accounts.models import Player
from background import leases
from background.batches import MOST_ROWS, short_transaction
from leaderboard.challenges import ending
from leaderboard.models import Best, BoardSize, Challenge
from ratings import placings, points, recording, skill, tables
from ratings.models import Award, Ledger, Race, Result, StaleRace, StaleWeek, of_players
from ratings.placings import Placing
from ratings.skill import Racer, Skill

T = TypeVar("T")

#: What a reader does while they wait. The rest is left to a worker.
READER_SECONDS, READER_FIELD, READER_ENDINGS = 0.5, 1000, 10
READER_PUPILS = 200
_RATED = ("mu", "sigma", "races", "rating", "change")


class _LostLeaseError(Exception):
    pass


def is_behind() -> bool:
    return StaleRace.objects.exists() or StaleWeek.objects.exists()


def catch_up() -> bool:
    """For a reader, so that a small site needs no worker. Says whether all is now counted."""
    now = timezone.now()
    due = Challenge.objects.filter(ended_at=None, closes_at__lte=now)
    over = list(due.exclude(puzzle__sealed_until__gt=now).order_by("closes_at")[:READER_ENDINGS])
    for challenge in over:
        if _is_small(challenge.puzzle_id):
            ending.end_if_due(challenge)
    all_ended = len(over) < READER_ENDINGS and all(challenge.ended_at for challenge in over)
    return settle(READER_SECONDS, only_small=True) and all_ended


def settle(seconds: float, *, only_small: bool = False) -> bool:
    """Work for about that long, unless someone else is. Says whether all is now counted."""
    if not is_behind():
        return True
    Ledger.objects.get_or_create(pk=1)
    if (ledger := leases.claim(Ledger.objects.all())) is None:
        return False
    deadline = time.monotonic() + seconds
    try:
        with leases.kept(ledger), suppress(_LostLeaseError):
            while time.monotonic() < deadline:
                # Both in each turn, so that neither a recount nor a crowd holds up the other.
                if not _add_up_weeks(ledger) | _settle_next(ledger, only_small=only_small):
                    break
    finally:
        leases.release(ledger, attempts=0)
    return not is_behind()


@contextmanager
def _writing(ledger: Ledger) -> Iterator[None]:
    with short_transaction():
        if not leases.held(ledger).select_for_update().exists():
            raise _LostLeaseError
        yield


def _add_up_weeks(ledger: Ledger) -> bool:
    stale = list(StaleWeek.objects.order_by("pk")[:MOST_ROWS])
    if not stale:
        return False
    weeks = defaultdict[date, set[int]](set)
    for each in stale:
        weeks[each.week].add(each.player_id)
    with _writing(ledger):
        for week, players in weeks.items():
            tables.set_points(week, players, points.totals(players, week))
        StaleWeek.objects.filter(pk__in=[each.pk for each in stale]).delete()
    return True


def _is_small(puzzle_id: int) -> bool:
    """Only a sealed puzzle's board tells the size of its race."""
    crowded = BoardSize.objects.filter(pk=puzzle_id, players__gt=READER_FIELD)
    # No size counts pupils, and each of their classes is settled by itself.
    pupils = Best.with_pupils.filter(
        puzzle=puzzle_id, puzzle__sealed_until__isnull=False, is_pupil=True
    )
    return not (
        crowded.exclude(puzzle__sealed_until=None).exists() or pupils[READER_PUPILS:].exists()
    )


def _settle_next(ledger: Ledger, *, only_small: bool) -> bool:
    first = StaleRace.objects.order_by("over_at", "race").first()
    if first is None:
        return False
    # Read before the race is, so that a change from now on has it settled once more.
    asked = list(StaleRace.objects.filter(race=first.race_id).values_list("pk", flat=True))
    race = Race.objects.select_related("challenge__puzzle").get(pk=first.race_id)
    if only_small and not _is_small(race.puzzle_id):
        return False
    _settle_race(ledger, race)
    for some in _batches(asked):
        StaleRace.objects.filter(pk__in=some).delete()
    return True


def _batches(items: Sequence[T], size: int = MOST_ROWS) -> Iterator[Sequence[T]]:
    return (items[first : first + size] for first in range(0, len(items), size))


def _settle_race(ledger: Ledger, race: Race) -> None:
    orders = placings.of(race)
    for order in orders:
        _settle_order(ledger, race, order)
    counted = {
        *race.results.values_list("player", flat=True),
        *Award.objects.filter(source=race.key).values_list("player", flat=True),
    }
    for gone in _batches(sorted(counted - {each.player for order in orders for each in order})):
        _write(ledger, race, gone, {}, {})


def _settle_order(ledger: Ledger, race: Race, everyone: Sequence[Placing]) -> None:
    field = [each for each in everyone if each.player]
    finishers = [each for each in field if each.has_finished]
    is_one_attempt = race.challenge is None or race.challenge.has_seal
    is_rated = is_one_attempt and len(field) > 1 and bool(finishers)
    has_points = not (race.challenge and race.challenge.is_cancelled)
    earn = points.for_daily if race.challenge and race.challenge.day else points.for_friendly
    for heats in _batches(skill.heats(field), MOST_ROWS // skill.HEAT_SIZE):
        some = {each.player: each for heat in heats for each in heat if each.player}
        results = _rate(race, heats, finishers[-1]) if is_rated else {}
        earned = {
            player: earn(each.place, len(everyone))
            for player, each in some.items()
            if has_points and each.has_finished
        }
        _write(ledger, race, some, results, earned)


def _rate(race: Race, heats: Sequence[Sequence[Placing]], slowest: Placing) -> dict[int, Result]:
    players = [each.player for heat in (*heats, [slowest]) for each in heat if each.player]
    earlier = Result.objects.filter(kind=race.kind, over_at__lte=race.over_at).exclude(
        over_at=race.over_at, race__gte=race.pk
    )
    rows = _first_of_each(earlier.order_by("-over_at", "-race"), players)
    before = defaultdict[int | None, Skill](Skill)
    for player, *values in rows.values_list("player", *Skill._fields):
        before[player] = Skill(*values)
    results = {}
    for heat in heats:
        # Where nobody in a heat finished, they still lose to somebody who did.
        rivals = heat if heat[0].has_finished else [*heat, slowest]
        after = skill.rate([Racer(before[who], place, done) for who, place, done in rivals])
        for each, new in zip(heat, after, strict=False):
            assert each.player
            results[each.player] = Result(
                race_id=race.pk,
                player_id=each.player,
                kind=race.kind,
                over_at=race.over_at,
                rating=new.rating,
                change=new.rating - before[each.player].rating,
                **new._asdict(),
            )
    return results


def _first_of_each(results: QuerySet[Result], players: Collection[int]) -> QuerySet[Result]:
    """One look into an index for each player, however long their history."""
    first = Subquery(results.filter(player=OuterRef("pk")).values("pk")[:1])
    ids = Player.objects.filter(pk__in=players).annotate(first=first).values("first")
    return Result.objects.filter(pk__in=ids)


def _write(
    ledger: Ledger,
    race: Race,
    players: Collection[int],
    results: Mapping[int, Result],
    earned: Mapping[int, int],
) -> None:
    with _writing(ledger):
        # Whoever has just been deleted has had this race reopened.
        present = set(Player.objects.filter(pk__in=players).values_list("pk", flat=True))
        _write_results(race, present, results)
        _write_awards(race, present, earned)


def _write_results(race: Race, players: set[int], results: Mapping[int, Result]) -> None:
    of_kind = Result.objects.filter(kind=race.kind)
    stored = of_players(of_kind.filter(over_at=race.over_at), players, "race", race.pk)
    old = {player: values for player, *values in stored.values_list("player", *_RATED)}
    new = {
        player: [getattr(results[player], name) for name in _RATED]
        for player in players & results.keys()
    }
    if not old and not new:
        return
    if changed := {player for player in players if old.get(player) != new.get(player)}:
        stored.filter(player__in=changed & old.keys()).delete()
        Result.objects.bulk_create(results[player] for player in changed & new.keys())
        later = of_kind.filter(over_at__gte=race.over_at).exclude(
            over_at=race.over_at, race__lte=race.pk
        )
        following = _first_of_each(later.order_by("over_at", "race"), changed)
        recording.reopen(Race.objects.filter(pk__in=following.values("race")))
    latest = _first_of_each(of_kind.order_by("-over_at", "-race"), players)
    tables.set_ratings(race.kind, players, latest.values_list("player", "rating", "races"))


def _write_awards(race: Race, players: set[int], earned: Mapping[int, int]) -> None:
    daily = race.challenge.day if race.challenge else None
    day = daily or race.over_at.astimezone(UTC).date()
    stored = of_players(Award.objects.filter(day=day), players, "source", race.key)
    old = dict(stored.values_list("player", "points"))
    changed = {player for player in players if old.get(player, 0) != earned.get(player, 0)}
    if not changed:
        return
    stored.filter(player__in=changed & old.keys()).delete()
    Award.objects.bulk_create(
        Award(source=race.key, player_id=player, day=day, points=value, is_capped=not daily)
        for player in changed
        if (value := earned.get(player))
    )
    week = points.week_of(day)
    tables.set_points(week, changed, points.totals(changed, week))
