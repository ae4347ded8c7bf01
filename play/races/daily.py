from dataclasses import replace
from datetime import date, timedelta

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import cache_control
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

from accounts.models import Player
from accounts.visitors import player_of
from leaderboard import editions
from leaderboard.challenges import daily, entering
from leaderboard.challenges.pages import boards
from leaderboard.models import Challenge, Run
from leaderboard.standings import Standings
from leaderboard.tables import table_context
from leaderboard.viewpoints import viewpoint_of
from play.races.stages import sealed_stage
from play.stages import Stage
from puzzles.registry import KindSite


@require_safe
@ensure_csrf_cookie
@vary_on_headers("HX-Target")
@cache_control(private=True, no_store=True)
def page(request: HttpRequest, kind_name: str | None = None) -> HttpResponse:
    site = daily.site_named(kind_name) if kind_name else daily.sites()[0]
    player = player_of(request)
    challenge = daily.current(site.kind, player)
    attempt = entering.attempt_of(player, challenge) if challenge else None
    day = (challenge and challenge.day) or daily.today()
    has_moved_on = boards.has_moved_on(request, day.isoformat())
    edition = _edition(request, challenge) if day == daily.today() else None
    is_unchanged = edition and edition == request.GET.get("seen") and not has_moved_on
    if is_unchanged and boards.wants_panel(request):
        return HttpResponse(status=204)
    if has_moved_on and not attempt and (played := _day_on_screen(request, site, player)):
        challenge, day, edition = played, played.day or day, None
    context = {
        "site": site,
        "daily_sites": daily.sites(),
        "day": day,
        "phase": day.isoformat(),
        "edition": edition,
        "has_moved_on": has_moved_on,
        "is_past": day < daily.today(),
        "ends_at": daily.end_of(day),
        "challenge": challenge,
        "streak": daily.streak_of(player, site.kind),
        "board": table_context(request, daily.ranking(challenge, viewpoint_of(request))),
        "attempt": attempt,
    }
    if boards.wants_panel(request):
        return boards.render_panel(request, "play/races/daily_panel.html", context)
    context["stage"] = _stage(site, day, player, attempt)
    context["day_before"] = _attempt_before(day, site, player)
    return render(request, "play/races/daily.html", context)


def _attempt_before(day: date, site: KindSite, player: Player | None) -> Run | None:
    """A daily is rated after its day, so the next day's page says what it changed."""
    if player is None:
        return None
    before = Challenge.objects.filter(kind=site.kind.name, day=day - timedelta(days=1)).first()
    return entering.attempt_of(player, before) if before else None


def _edition(request: HttpRequest, challenge: Challenge | None) -> str | None:
    """While it is sealed, a daily's standings are its puzzle's own board."""
    puzzle = challenge.puzzle if challenge else None
    changes, code = Standings(puzzle).size.changes, puzzle.code if puzzle else ""
    return editions.edition(request, changes, code, viewpoint_of(request))


def _day_on_screen(request: HttpRequest, site: KindSite, player: Player | None) -> Challenge | None:
    """An earlier daily whose result the page may still show. Its standings stay beside it."""
    try:
        day = date.fromisoformat(boards.phase_shown(request) or "")
    except ValueError:
        return None
    challenge = Challenge.objects.filter(kind=site.kind.name, day=day).first()
    return challenge if challenge and entering.attempt_of(player, challenge) else None


def _stage(site: KindSite, day: date, player: Player | None, attempt: Run | None) -> Stage | None:
    if player is None or (attempt and not attempt.is_open):
        return None
    stage = sealed_stage(site, daily.asked_for(site.kind, day), f"daily/{site.kind.name}/runs/")
    return replace(stage, resumes=attempt is not None)
