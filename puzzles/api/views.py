from drf_spectacular.utils import extend_schema
from rest_framework.decorators import api_view, parser_classes
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.visitors import ensure_visitor, visitor_of
from puzzles import catalogue, reveals
from puzzles.api import schema
from puzzles.descriptions import describe

_NEW_PUZZLE = schema.kind_request_schema()


@extend_schema(
    summary="Make a new puzzle",
    request={"application/json": _NEW_PUZZLE, "multipart/form-data": _NEW_PUZZLE},
    responses={201: schema.PUZZLE_SCHEMA},
)
@api_view(["POST"])
@parser_classes([*APIView.parser_classes, MultiPartParser])
def new_puzzle(request: Request) -> Response:
    visitor = ensure_visitor(request)
    puzzle = catalogue.new_puzzle(*catalogue.read_request(schema.fields_of(request), visitor))
    return Response(describe(puzzle, visitor), status=201)


@extend_schema(
    summary="The puzzle for a code",
    parameters=[schema.CODE_PARAMETER],
    responses={200: schema.PUZZLE_SCHEMA},
)
@api_view(["GET"])
def puzzle(request: Request, code: str) -> Response:
    return Response(describe(catalogue.find(code), visitor_of(request)))


@extend_schema(
    summary="The solution (a reveal)",
    parameters=[schema.CODE_PARAMETER],
    request=None,
    responses=schema.SolutionSerializer,
)
@api_view(["POST"])
def solution(request: Request, code: str) -> Response:
    found = catalogue.find(code)
    return Response({"solution": reveals.solution(ensure_visitor(request), found)})
