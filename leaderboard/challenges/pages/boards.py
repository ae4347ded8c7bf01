"""The live part of a challenge, daily or league page."""

from django.http import HttpRequest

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
