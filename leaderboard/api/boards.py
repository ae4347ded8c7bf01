from typing import Any, cast

from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.decorators import api_view
from rest_framework.pagination import PageNumberPagination
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.visitors import player_of
from leaderboard.api.serializers import BoardSerializer
from leaderboard.standings import Standing, Standings
from puzzles import catalogue
from puzzles.api.schema import CODE_PARAMETER

SCOPE_PARAMETER = OpenApiParameter("scope", str, description="`all`, `friends` or `group:ID`.")


@extend_schema(
    summary="Each player's best on a puzzle, and my own",
    parameters=[CODE_PARAMETER, SCOPE_PARAMETER, OpenApiParameter("page", int)],
    responses=BoardSerializer,
)
@api_view(["GET"])
def board(request: Request, code: str) -> Response:
    scope = request.query_params.get("scope", "")
    standings = Standings(catalogue.find_stored(code), player_of(request), scope)
    pagination = PageNumberPagination()
    rows: list[Standing] = pagination.paginate_queryset(cast("Any", standings), request) or []
    response = pagination.get_paginated_response([vars(row) for row in rows])
    mine = standings.mine()
    response.data["me"] = vars(mine) if mine else None
    return response
