"""The live part of a challenge, daily or league page."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django_htmx.http import trigger_client_event

from leaderboard.challenges.leagues import BY_TIME, League
from leaderboard.tables import table_context
from leaderboard.viewpoints import viewpoint_of
from puzzles.engine.kind import Json


def league_context(request: HttpRequest, league: League) -> Json:
    by = request.GET.get("by") or BY_TIME
    ranking = league.ranking(by, viewpoint_of(request))
    board = {**table_context(request, ranking), "measure": ranking.measure}
    return {"league": league, "by": by, "board": board}


def wants_panel(request: HttpRequest) -> bool:
    """Whether the page is asking for its live part alone."""
    return request.headers.get("HX-Target") == "standings"


def phase_shown(request: HttpRequest) -> str | None:
    """How things stood when the page that is asking for its live part was drawn."""
    return request.headers.get("Race-Phase")


def has_moved_on(request: HttpRequest, phase: str) -> bool:
    return phase_shown(request) not in (None, phase)


def render_panel(request: HttpRequest, template: str, context: Json) -> HttpResponse:
    """With `has_moved_on`, the rest of the page is out of date too, and is told so."""
    response = render(request, template, context)
    if context.get("has_moved_on"):
        trigger_client_event(response, "phase-changed")
    return response
