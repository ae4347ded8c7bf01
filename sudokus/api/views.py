from drf_spectacular.utils import extend_schema
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.visitors import ensure_visitor
from sudokus.api.serializers import SudokuAnalysisSerializer, SudokuGridSerializer, describe
from sudokus.solving import solve_grid


@extend_schema(
    summary="Check, grade and solve a grid (a reveal)",
    request=SudokuGridSerializer,
    responses=SudokuAnalysisSerializer,
)
@api_view(["POST"])
def analysis(request: Request) -> Response:
    body = SudokuGridSerializer(data=request.data)
    body.is_valid(raise_exception=True)
    return Response(describe(solve_grid(ensure_visitor(request), body.validated_data["grid"])))
