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
    page = pagination.get_paginated_response([_fields(row) for row in rows]).data
    mine = board.mine()
    return {**page, "me": _fields(mine) if mine else None}


def _fields(row: Standing) -> Json:
    return {name: value for name, value in vars(row).items() if name != "login"}
