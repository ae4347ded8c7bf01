from drf_spectacular.utils import extend_schema
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from leaderboard.api.paging import BOARD_PARAMETERS, page_of
from leaderboard.api.serializers import BoardSerializer
from leaderboard.standings import Standings
from leaderboard.viewpoints import viewpoint_of
from puzzles import catalogue
from puzzles.api.schema import CODE_PARAMETER


@extend_schema(
    summary="Each player's best on a puzzle, and my own",
    parameters=[CODE_PARAMETER, *BOARD_PARAMETERS],
    responses=BoardSerializer,
)
@api_view(["GET"])
def board(request: Request, code: str) -> Response:
    return Response(page_of(Standings(catalogue.find_stored(code), viewpoint_of(request)), request))
