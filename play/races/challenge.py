"""A challenge's page: the game, and standings that keep themselves up to date."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import cache_control
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

from accounts.links import full_url
from accounts.visitors import owned_by, player_of, visitor_of
from leaderboard.challenges import creating, entering, leagues, previews, results
from leaderboard.challenges.pages import boards
from leaderboard.models import Challenge
from leaderboard.tables import table_context
from leaderboard.viewpoints import viewpoint_of
from play.races.stages import challenge_stage
from puzzles.engine.kind import Json

MOST_NAMES_SHOWN = 40


@require_safe
@ensure_csrf_cookie
@vary_on_headers("HX-Target")
@cache_control(private=True, no_store=True)
def page(request: HttpRequest, challenge_id: str) -> HttpResponse:
    challenge, visitor = entering.find(challenge_id), visitor_of(request)
    context = _league_panel(request, challenge) if challenge.is_solo else _panel(request, challenge)
    if boards.wants_panel(request):
        return render(request, context["panel"], context)
    attempt = entering.attempt_of(visitor, challenge) if challenge.has_seal else None
    context |= {
        "challenge": challenge,
        "site": challenge.site,
        "attempt": attempt,
        "stage": challenge_stage(challenge, visitor, attempt),
        "preview": previews.preview_of(challenge),
        "picture": full_url(reverse("challenges:picture", args=[challenge.pk])),
    }
    return render(request, "play/races/challenge.html", context)


def _panel(request: HttpRequest, challenge: Challenge) -> Json:
    ranking = results.ranking(challenge, viewpoint_of(request))
    has_played = results.counted_runs(challenge).filter(owned_by(visitor_of(request))).exists()
    is_done = has_played or challenge.is_closed
    waiting = results.yet_to_finish(challenge)
    return {
        "panel": "play/races/challenge_panel.html",
        "challenge": challenge,
        "board": table_context(request, ranking),
        "winner": results.winner(challenge),
        "waiting": waiting[:MOST_NAMES_SHOWN],
        "more_waiting": max(0, waiting.count() - MOST_NAMES_SHOWN),
        "offers_rematch": is_done and creating.may_rematch(player_of(request), challenge),
    }


def _league_panel(request: HttpRequest, challenge: Challenge) -> Json:
    league = leagues.find(challenge.kind, challenge.league)
    return {
        "panel": "leaderboard/challenges/league_panel.html",
        **boards.league_context(request, league),
    }
