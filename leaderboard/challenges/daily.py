"""A sealed challenge for everyone, one for each UTC day and each kind that declares one."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta

from django.db import IntegrityError
from django.db.models import Func, IntegerField, OuterRef, QuerySet, Subquery
from django.utils import timezone

from accounts.models import Player
from i18n.messages import phrase
from leaderboard.challenges import ending, entering, results, sealing, seals
from leaderboard.challenges.rankings import Ranking
from leaderboard.models import Challenge, Run
from leaderboard.standings import Board
from leaderboard.viewpoints import ANYONE, Viewpoint
from puzzles import registry
from puzzles.engine.errors import NotFoundError
from puzzles.engine.kind import AnyKind
from puzzles.engine.options import Options
from puzzles.registry import KindSite

_DAY = timedelta(days=1)


@dataclass(frozen=True)
class Streak:
    current: int = 0
    longest: int = 0


def sites() -> list[KindSite]:
    return [site for site in registry.sites() if site.kind.daily is not None]


def site_named(name: str) -> KindSite:
    for site in sites():
        if site.kind.name == name:
            return site
    raise NotFoundError(phrase("There is no daily puzzle of that kind."))


def asked_for(kind: AnyKind, day: date) -> Options:
    """The options that the kind names for that day, without the defaults."""
    return kind.varied(kind.daily or {}, day.toordinal())


def options_for(kind: AnyKind, day: date | None = None) -> Options:
    return kind.read_options(asked_for(kind, day or today()))


def today() -> date:
    return timezone.now().astimezone(UTC).date()


def end_of(day: date) -> datetime:
    return datetime.combine(day + _DAY, time.min, UTC)


def current(kind: AnyKind, player: Player | None) -> Challenge | None:
    """Today's, if anyone has begun it; but yesterday's for a player who is still in the middle."""
    dailies = Challenge.objects.filter(kind=kind.name).select_related("puzzle")
    now = timezone.now()
    unfinished = (
        player
        and dailies.filter(
            day=today() - _DAY,
            puzzle__sealed_until__gt=now,
            entries__run__player=player,
            entries__run__status=Run.Status.OPEN,
            entries__run__opened_at__gt=now - seals.WALKED_AWAY,
        ).first()
    )
    return unfinished or dailies.filter(day=today()).first()


def enter(player: Player, kind: AnyKind) -> Run:
    return entering.enter(player, current(kind, player) or _make(kind, today()))


def _make(kind: AnyKind, day: date) -> Challenge:
    puzzle = sealing.secret_puzzle(kind, options_for(kind, day))
    draft = Challenge(mode=Challenge.Mode.SEALED, day=day, deadline=end_of(day))
    try:
        return sealing.seal(puzzle, draft)
    except IntegrityError:  # Another player began the day at the same moment.
        return Challenge.objects.get(kind=kind.name, day=day)


def ranking(challenge: Challenge | None, viewpoint: Viewpoint) -> Board:
    """The results of a daily, which has no row until someone has begun it."""
    if challenge is None:
        return Ranking(Run.objects.none(), viewpoint)
    return results.ranking(challenge, viewpoint)


def streak_of(player: Player | None, kind: AnyKind) -> Streak:
    """Days in a row with a ranked run. A streak lives until a whole day has been missed."""
    return streak_in(days_won(player).get(kind.name, ())) if player else Streak()


def days_won(player: Player) -> dict[str, list[date]]:
    """By kind, the days on which they have a ranked run in the daily."""
    ranked = Run.objects.filter(player=player, sealed=True, status=Run.Status.RANKED)
    challenges = Challenge.objects.filter(puzzle__in=ranked.values("puzzle"))
    days: dict[str, list[date]] = {}
    for kind, day in challenges.values_list("kind", "day"):
        if day:
            days.setdefault(kind, []).append(day)
    return days


def streak_in(days: Iterable[date]) -> Streak:
    lengths: dict[date, int] = {}
    for day in sorted(days):
        lengths[day] = lengths.get(day - _DAY, 0) + 1
    current_length = lengths.get(today()) or lengths.get(today() - _DAY, 0)
    return Streak(current_length, max(lengths.values(), default=0))


def archive(kind: AnyKind) -> QuerySet[Challenge]:
    """Past dailies whose seals have lifted, newest first, each with its number of `players`."""
    for unended in Challenge.objects.filter(kind=kind.name, day=today() - _DAY, ended_at=None):
        ending.end_if_due(unended)
    # A subquery, so that only the days on the page are counted.
    ranked = ANYONE.narrow(Run.objects.all()).filter(
        puzzle=OuterRef("puzzle"), sealed=True, status=Run.Status.RANKED, player__is_active=True
    )
    players = ranked.values(count=Func("pk", function="COUNT", output_field=IntegerField()))
    return (
        Challenge.objects.filter(kind=kind.name, day__lt=today())
        .filter(puzzle__sealed_until__lte=timezone.now())
        .annotate(players=Subquery(players))
        .select_related("puzzle")
        .defer("puzzle__content")
        .order_by("-day")
    )
