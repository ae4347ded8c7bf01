from typing import Any, cast

from drf_spectacular.utils import OpenApiParameter
from rest_framework.pagination import PageNumberPagination
from rest_framework.request import Request

from leaderboard.standings import Board, Standing
from puzzles.engine.kind import Json

BOARD_PARAMETERS = [
    OpenApiParameter("scope", str, description="`all`, `friends` or `group:ID`."),
    OpenApiParameter("page", int),
]


def page_of(board: Board, request: Request) -> Json:
    """The fields of a board, for the page that was asked for."""
    pagination = PageNumberPagination()
    rows: list[Standing] = pagination.paginate_queryset(cast("Any", board), request) or []
    page = pagination.get_paginated_response([vars(row) for row in rows]).data
    mine = board.mine()
    return {**page, "me": vars(mine) if mine else None}
