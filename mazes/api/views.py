from typing import Any

from django.http import HttpResponse
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.visitors import ensure_visitor
from i18n.messages import worded
from mazes import comparison, experiments, exports
from mazes.api import serializers
from mazes.engine.looks import for_browser
from mazes.engine.mice import MICE
from mazes.formats import FORMATS
from mazes.lookup import find_maze
from puzzles.api.schema import CODE_PARAMETER, fields_of


@extend_schema(
    summary="The maze algorithms, with their measured figures",
    parameters=[
        OpenApiParameter(
            "size", int, enum=list(comparison.SAMPLES), default=comparison.DEFAULT_SIDE
        )
    ],
    responses=serializers.ComparisonSerializer,
)
@api_view(["GET"])
def algorithms(request: Request) -> Response:
    found = comparison.compare_algorithms(request.query_params.get("size"))
    return Response(serializers.ComparisonSerializer(found).data)


@extend_schema(
    summary="The wall styles and the pictures for a maze's ends, as SVG path data",
    responses={200: {"type": "object", "additionalProperties": True}},
)
@api_view(["GET"])
def looks(request: Request) -> Response:
    return Response(worded(for_browser()))


class ExportView(APIView):
    def perform_content_negotiation(self, request: Request, force: bool = False) -> Any:
        # The body names the format, so a client that accepts only that is not refused.
        return super().perform_content_negotiation(request, force=True)

    @extend_schema(
        summary="A maze as a file (with the solution, a reveal)",
        parameters=[CODE_PARAMETER],
        request=serializers.ExportSerializer,
        responses={(200, each.media_type.partition(";")[0]): bytes for each in FORMATS.values()},
    )
    def post(self, request: Request, code: str) -> HttpResponse:
        puzzle = find_maze(code)
        return exports.export(ensure_visitor(request), puzzle, fields_of(request))


@extend_schema(
    operation_id="puzzles_mice_compare",
    summary="Every mouse's steps over seeded trials in a maze (a reveal)",
    parameters=[CODE_PARAMETER],
    request=serializers.MiceSerializer,
    responses=serializers.ExperimentSerializer,
)
@api_view(["POST"])
def mice(request: Request, code: str) -> Response:
    puzzle, given = find_maze(code), serializers.MiceSerializer(data=request.data)
    given.is_valid(raise_exception=True)
    found = experiments.compare_mice(ensure_visitor(request), puzzle, **given.validated_data)
    return Response(serializers.ExperimentSerializer(found).data)


@extend_schema(
    operation_id="puzzles_mice_watch",
    summary="Where one mouse goes in one trial (a reveal)",
    parameters=[CODE_PARAMETER, OpenApiParameter("mouse", str, "path", enum=list(MICE))],
    request=serializers.MouseSerializer,
    responses=serializers.OutingSerializer,
)
@api_view(["POST"])
def mouse(request: Request, code: str, mouse: str) -> Response:
    puzzle, given = find_maze(code), serializers.MouseSerializer(data=request.data)
    given.is_valid(raise_exception=True)
    outing = experiments.watch_mouse(ensure_visitor(request), puzzle, mouse, **given.validated_data)
    return Response(serializers.OutingSerializer(outing).data)
