from typing import Any, cast

from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers
from rest_framework.decorators import api_view
from rest_framework.pagination import PageNumberPagination
from rest_framework.request import Request
from rest_framework.response import Response

from leaderboard.api.paging import BOARD_PARAMETERS
from leaderboard.viewpoints import viewpoint_of
from puzzles import registry
from puzzles.engine.kind import Json
from ratings import reading, settling, tables

_WEEK = OpenApiParameter(
    "week", str, description="Any day of it, as `YYYY-MM-DD`. By default, today."
)
_KIND = OpenApiParameter("kind_name", str, "path", enum=[s.kind.name for s in registry.sites()])


class PointsSerializer(serializers.Serializer[Any]):
    rank = serializers.IntegerField(help_text="Equals share one.")
    player = serializers.CharField()
    points = serializers.IntegerField(source="value")


class RatingSerializer(serializers.Serializer[Any]):
    rank = serializers.IntegerField(help_text="Equals share one.")
    player = serializers.CharField()
    rating = serializers.IntegerField(source="value")
    races = serializers.IntegerField()
    provisional = serializers.BooleanField(source="is_provisional")


class _PageSerializer(serializers.Serializer[Any]):
    count = serializers.IntegerField()
    next = serializers.URLField(allow_null=True)
    previous = serializers.URLField(allow_null=True)
    settled = serializers.BooleanField(help_text="False while some results are yet to be counted.")


class WeeklyTableSerializer(_PageSerializer):
    week = serializers.DateField(help_text="Its Monday.")
    results = PointsSerializer(many=True)
    me = PointsSerializer(allow_null=True)


class RatingTableSerializer(_PageSerializer):
    results = RatingSerializer(many=True)
    me = RatingSerializer(allow_null=True)


class PastWeekSerializer(serializers.Serializer[Any]):
    week = serializers.DateField(help_text="Its Monday.")
    winners = PointsSerializer(many=True)


class PastWeeksSerializer(serializers.Serializer[Any]):
    results = PastWeekSerializer(many=True)


def _page_of(table: tables.Table, request: Request) -> Json:
    settled, pagination = settling.catch_up(), PageNumberPagination()
    rows: list[tables.Row] = pagination.paginate_queryset(cast("Any", table), request) or []
    return {**pagination.get_paginated_response(rows).data, "me": table.mine(), "settled": settled}


@extend_schema(
    summary="A week's points, and my own",
    parameters=[_WEEK, *BOARD_PARAMETERS],
    responses=WeeklyTableSerializer,
)
@api_view(["GET"])
def weekly(request: Request) -> Response:
    monday = reading.week_asked(request.query_params.get("week")).monday
    page = _page_of(tables.weekly(monday, viewpoint_of(request)), request)
    return Response(WeeklyTableSerializer({"week": monday, **page}).data)


@extend_schema(
    summary=f"The winners of the {reading.PAST_WEEKS} weeks with points before a week",
    parameters=[_WEEK, BOARD_PARAMETERS[0]],
    responses=PastWeeksSerializer,
)
@api_view(["GET"])
def winners(request: Request) -> Response:
    week = reading.week_asked(request.query_params.get("week"))
    settling.catch_up()
    past = reading.winners_before(week, viewpoint_of(request))
    results = [{"week": each.monday, "winners": rows} for each, rows in past]
    return Response(PastWeeksSerializer({"results": results}).data)


@extend_schema(
    summary="A kind's ratings, with provisional players last, and my own",
    parameters=[_KIND, *BOARD_PARAMETERS],
    responses=RatingTableSerializer,
)
@api_view(["GET"])
def ratings(request: Request, kind_name: str) -> Response:
    table = tables.ratings(reading.site_named(kind_name).kind.name, viewpoint_of(request))
    return Response(RatingTableSerializer(_page_of(table, request)).data)
