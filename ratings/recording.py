"""Noting what must be counted, in the transaction that made it so. `settling` counts it."""

from collections.abc import Sequence
from datetime import UTC, date, datetime

from django.db import transaction
from django.db.models import Q, QuerySet

from accounts.models import Player
from leaderboard import featured
from leaderboard.models import Challenge, Entry, Run
from puzzles.models import StoredPuzzle
from ratings import points, tables
from ratings.models import Award, Race, StaleRace, StaleWeek, of_players


def record_race(
    key: str, puzzle: StoredPuzzle, over_at: datetime, order: Sequence[Sequence[str]]
) -> None:
    """Record a race on a sealed puzzle, or correct it. `order` has the run ids in each place."""
    if puzzle.podium_of_id:
        return  # Points and ratings would give away the order that it hides.
    facts = {"kind": puzzle.kind, "puzzle": puzzle, "over_at": over_at, "order": order}
    race, _ = Race.objects.update_or_create(
        key=key, defaults={"order": order}, create_defaults=facts
    )
    StaleRace.objects.create(race=race, over_at=race.over_at)


def reopen(races: QuerySet[Race]) -> None:
    """Have them settled again."""
    StaleRace.objects.bulk_create(
        StaleRace(race_id=pk, over_at=over_at) for pk, over_at in races.values_list("pk", "over_at")
    )


def follow_ending(challenge: Challenge, **_: object) -> None:
    if challenge.is_solo or (challenge.is_cancelled and not challenge.has_seal):
        return
    if challenge.is_assigned and challenge.puzzle.podium_of_id:
        return
    facts = {"kind": challenge.kind, "puzzle_id": challenge.puzzle_id, "over_at": challenge.over_at}
    race, _new = Race.objects.get_or_create(
        key=challenge.topic, defaults={"challenge": challenge, **facts}
    )
    StaleRace.objects.create(race=race, over_at=race.over_at)


def follow_entry(challenge: Challenge, run: Run, **_: object) -> None:
    if challenge.ended_at:
        reopen(Race.objects.filter(challenge=challenge))
    elif challenge.day and run.player_id:
        is_earned = run.status == Run.Status.RANKED
        _award(run.player_id, challenge.topic, challenge.day, points.DAILY, is_earned=is_earned)


def follow_verdict(run: Run, **_: object) -> None:
    """Every finish comes here, so only a player's win on a featured puzzle makes a query."""
    if run.sealed or not (run.won and run.player_id and run.finished_at):
        return
    # A game begun before midnight counts for the day on which it was featured.
    for day in {moment.astimezone(UTC).date() for moment in (run.opened_at, run.finished_at)}:
        if any(each.code == run.puzzle.code for each in featured.on_day(day)):
            that_day = Q(opened_at__date=day) | Q(finished_at__date=day)
            ranked = Run.objects.filter(
                that_day, player=run.player_id, puzzle=run.puzzle_id, status=Run.Status.RANKED
            )
            is_earned = run.status == Run.Status.RANKED or ranked.exists()
            source = f"featured:{day}:{run.puzzle_id}"
            _award(run.player_id, source, day, points.FEATURED, is_earned=is_earned)


def _award(player: int, source: str, day: date, value: int, *, is_earned: bool) -> None:
    """The caller holds the player's lock."""
    award = of_players(Award.objects.filter(day=day), [player], "source", source)
    if award.exists() == is_earned:
        return
    if is_earned:
        Award.objects.create(source=source, player_id=player, day=day, points=value)
    else:
        award.delete()
    StaleWeek.objects.create(player_id=player, week=points.week_of(day))


@transaction.atomic
def follow_standing(player: Player, **_: object) -> None:
    """Their scores go now, since a deletion would take them uncounted. Settling gives them back."""
    tables.withdraw(player)
    attempts = Run.objects.filter(player=player, sealed=True).values("puzzle")
    entered = Entry.objects.filter(run__player=player).values("challenge")
    reopen(Race.objects.filter(Q(puzzle__in=attempts, challenge=None) | Q(challenge__in=entered)))
    if player.is_active:
        weeks = set(map(points.week_of, player.awards.values_list("day", flat=True)))
        StaleWeek.objects.bulk_create(StaleWeek(player=player, week=week) for week in weeks)
