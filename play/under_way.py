"""“Continue”: the games that a visitor has begun and can still finish."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime

from django.db.models import Q
from django.http import HttpRequest
from django.urls import reverse

from accounts import visitors
from leaderboard.models import Challenge, Entry, Run
from leaderboard.runs import lapsed, opening
from puzzles import registry
from puzzles.catalogue import Puzzle
from puzzles.engine.kind import AnyKind


@dataclass(frozen=True)
class GameUnderWay:
    """It does not say how far the game has got, which would tell which entries are right."""

    id: str
    kind: AnyKind
    code: str | None
    challenge: str | None
    url: str
    opened_at: datetime


def games_of(request: HttpRequest) -> list[GameUnderWay]:
    """Latest first. A lapsed guest's are offered too, and pass to whoever chooses one."""
    runs = list(opening.games_under_way(visitors.owned_by(visitors.visitor_of(request))))
    if guests := visitors.past_guests(request):
        runs += opening.games_under_way(Q(guest__in=guests))
    entries = Entry.objects.filter(run__in=runs).select_related("challenge__puzzle")
    challenges = {entry.run_id: entry.challenge for entry in entries.order_by("pk")}
    return [_game(run, challenges.get(run.pk)) for run in runs]


def chosen(
    games: Iterable[GameUnderWay], puzzle: Puzzle, run_id: str | None
) -> GameUnderWay | None:
    return next((game for game in games if (game.id, game.code) == (run_id, puzzle.code)), None)


def _game(run: Run, challenge: Challenge | None) -> GameUnderWay:
    if challenge and not run.sealed and (challenge.is_closed or lapsed.is_lapsed(run)):
        challenge = None
    if challenge:
        url = challenge.get_absolute_url()
    else:
        query = {"run": run.pk} if lapsed.is_lapsed(run) else None
        url = reverse("play:puzzle", args=[run.puzzle.code], query=query)
    kind = registry.site_named(run.puzzle.kind).kind
    challenge_id = challenge.pk if challenge else None
    return GameUnderWay(run.pk, kind, run.puzzle.public_code, challenge_id, url, run.opened_at)
