from typing import Any, cast

from drf_spectacular.utils import OpenApiParameter
from rest_framework.pagination import PageNumberPagination
from rest_framework.request import Request

from accounts.visitors import player_of
from leaderboard.api.boards import SCOPE_PARAMETER
from leaderboard.challenges.rankings import Board, Viewpoint
from leaderboard.standings import EVERYONE, Standing
from puzzles.engine.kind import Json

BOARD_PARAMETERS = [SCOPE_PARAMETER, OpenApiParameter("page", int)]


def viewpoint_of(request: Request) -> Viewpoint:
    return Viewpoint(player_of(request), request.query_params.get("scope") or EVERYONE)


def page_of(ranking: Board, request: Request) -> Json:
    """The fields of a board, for the page that was asked for."""
    pagination = PageNumberPagination()
    rows: list[Standing] = pagination.paginate_queryset(cast("Any", ranking), request) or []
    return {**pagination.get_paginated_response(rows).data, "me": ranking.mine()}
