from django.db.models import QuerySet
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.decorators import api_view
from rest_framework.generics import ListAPIView
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.visitors import player_of, signed_in
from leaderboard.api import paging
from leaderboard.api.runs import OpenedRun
from leaderboard.api.serializers import OpenRunSerializer
from leaderboard.challenges import daily
from leaderboard.challenges.api import serializers
from leaderboard.models import Challenge
from leaderboard.viewpoints import viewpoint_of

_KIND = OpenApiParameter("kind_name", str, "path", enum=[s.kind.name for s in daily.sites()])


@extend_schema(
    summary="Today's daily, its results and my streak",
    parameters=[_KIND, *paging.BOARD_PARAMETERS],
    responses=serializers.DailySerializer,
)
@api_view(["GET"])
def today(request: Request, kind_name: str) -> Response:
    kind, player = daily.site_named(kind_name).kind, player_of(request)
    challenge = daily.current(kind, player)
    day = (challenge and challenge.day) or daily.today()
    fields = {
        "kind": kind.name,
        "day": day,
        "closes_at": daily.end_of(day),
        "challenge": challenge and challenge.pk,
        "streak": daily.streak_of(player, kind),
        **paging.page_of(daily.ranking(challenge, viewpoint_of(request)), request),
    }
    return Response(serializers.DailySerializer(fields).data)


@extend_schema(
    summary="Open or resume my one attempt at the daily",
    parameters=[_KIND],
    request=None,
    responses={201: OpenRunSerializer},
)
@api_view(["POST"])
def enter(request: Request, kind_name: str) -> Response:
    kind = daily.site_named(kind_name).kind
    return OpenedRun(request, daily.enter(signed_in(request), kind))


@extend_schema(summary="Past dailies, newest first", parameters=[_KIND])
class Archive(ListAPIView[Challenge]):
    serializer_class = serializers.ChallengeSummarySerializer

    def get_queryset(self) -> QuerySet[Challenge]:
        return daily.archive(daily.site_named(self.kwargs["kind_name"]).kind)
