"""What `leaderboard/challenges/ranking.html` needs."""

from typing import cast

from django.core.exceptions import ValidationError
from django.core.paginator import Paginator
from django.http import HttpRequest

from accounts import circles
from accounts.visitors import player_of
from leaderboard.challenges.leagues import BY_TIME, League
from leaderboard.challenges.rankings import Board, Viewpoint
from leaderboard.standings import EVERYONE, Standing
from puzzles.engine.errors import RefusalError
from puzzles.engine.kind import Json

ROWS_PER_PAGE = 20


def viewpoint_of(request: HttpRequest) -> Viewpoint:
    viewpoint = Viewpoint(player_of(request), request.GET.get("scope") or EVERYONE)
    if viewpoint.viewer and viewpoint.scope != EVERYONE:
        try:
            circles.members(viewpoint.viewer, viewpoint.scope)
        except ValidationError as error:
            raise RefusalError(error.messages[0]) from None
    return viewpoint


def ranking_context(request: HttpRequest, ranking: Board) -> Json:
    paginator = Paginator(cast("list[Standing]", ranking), ROWS_PER_PAGE)
    page = paginator.get_page(request.GET.get("page"))
    viewer, mine = ranking.viewer, ranking.mine()
    elsewhere = [mine] if mine and mine not in page.object_list else []
    return {
        "page": page,
        "rows": [*page.object_list, *elsewhere],
        "mine": mine,
        "scope": ranking.scope,
        "scopes": [(EVERYONE, "Everyone"), *circles.scopes(viewer)] if viewer else [],
    }


def league_context(request: HttpRequest, league: League) -> Json:
    by = request.GET.get("by") or BY_TIME
    ranking = league.ranking(by, viewpoint_of(request))
    board = {**ranking_context(request, ranking), "measure": ranking.measure}
    return {"league": league, "by": by, "board": board}


def wants_panel(request: HttpRequest) -> bool:
    """Whether the page is asking for its live part alone."""
    return request.headers.get("HX-Target") == "standings"
