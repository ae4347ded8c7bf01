from typing import Any

from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.decorators import api_view
from rest_framework.generics import ListAPIView
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.visitors import signed_in
from leaderboard.api import paging
from leaderboard.api.runs import OpenedRun
from leaderboard.api.serializers import OpenRunSerializer
from leaderboard.challenges import entering, leagues
from leaderboard.challenges.api import serializers
from leaderboard.viewpoints import viewpoint_of

_BY = OpenApiParameter("by", str, description="`time`, or another of the league's `by`.")


@extend_schema(summary="Every league")
class Leagues(ListAPIView[Any]):
    serializer_class = serializers.LeagueSerializer

    def get_queryset(self) -> Any:
        return leagues.all_leagues()


@extend_schema(
    operation_id="leagues_board",
    summary="Each player's best sealed game in a league",
    parameters=[_BY, *paging.BOARD_PARAMETERS],
    responses=serializers.LeagueBoardSerializer,
)
@api_view(["GET"])
def board(request: Request, kind_name: str, name: str) -> Response:
    by = request.query_params.get("by") or leagues.BY_TIME
    ranking = leagues.find(kind_name, name).ranking(by, viewpoint_of(request))
    return Response(serializers.LeagueBoardSerializer(paging.page_of(ranking, request)).data)


@extend_schema(
    summary="Begin a sealed game of my own in a league",
    request=None,
    responses={201: OpenRunSerializer},
)
@api_view(["POST"])
def enter(request: Request, kind_name: str, name: str) -> Response:
    league, player = leagues.find(kind_name, name), signed_in(request)
    return OpenedRun(request, entering.enter(player, league.solo_game(player)))
