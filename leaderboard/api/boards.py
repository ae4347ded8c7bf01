from django.http import Http404, HttpRequest
from django.views.decorators.cache import cache_control
from django.views.decorators.http import etag
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from accounts import language
from accounts.visitors import player_of
from leaderboard import editions, podiums
from leaderboard.api.paging import BOARD_PARAMETERS, page_of
from leaderboard.api.serializers import BoardSerializer
from leaderboard.standings import Standings
from leaderboard.viewpoints import viewpoint_of
from puzzles import catalogue
from puzzles.api.schema import CODE_PARAMETER
from puzzles.engine.errors import RefusalError


def _entity_tag(request: HttpRequest, code: str) -> str | None:
    try:
        return editions.latest(request, catalogue.read_code(code)[1])
    except (RefusalError, Http404):
        return None  # The view says what is wrong.


# Outermost, so that an unchanged board is answered before anyone is looked up.
@language.follows_player_itself
@etag(_entity_tag)
@cache_control(private=True, no_cache=True)
@extend_schema(
    summary="Each player's best on a puzzle, and my own",
    description="Send the last answer's `ETag` as `If-None-Match` to get 304 if nothing changed.",
    parameters=[CODE_PARAMETER, *BOARD_PARAMETERS],
    responses={200: BoardSerializer, 304: None},
)
@api_view(["GET"])
def board(request: Request, code: str) -> Response:
    language.follow(player_of(request))
    standings, headers = Standings(catalogue.find_stored(code), viewpoint_of(request)), {}
    shown = podiums.shown_of(standings)
    viewpoint = shown.viewpoint
    if not (viewpoint.is_public or viewpoint.scope == request.query_params.get("scope")):
        # A pupil's class, which the tag that was worked out from the request does not follow.
        code = catalogue.read_code(code)[1]
        headers["ETag"] = f'"{editions.edition(request, standings.size.changes, code, viewpoint)}"'
    return Response(page_of(shown, request), headers=headers)
