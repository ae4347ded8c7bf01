from drf_spectacular.utils import extend_schema
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from minesweeper.api.serializers import MAX_MEASURED_SIDE, BbbvSerializer, BoardSerializer
from minesweeper.engine.bbbv import score
from minesweeper.engine.grid import Topology
from minesweeper.engine.pasting import read_rows


@extend_schema(
    summary="The 3BV of a Minesweeper board", request=BoardSerializer, responses=BbbvSerializer
)
@api_view(["POST"])
def bbbv(request: Request) -> Response:
    given = BoardSerializer(data=request.data)
    given.is_valid(raise_exception=True)
    rows, topology = given.validated_data["board"], Topology(given.validated_data["topology"])
    return Response(BbbvSerializer(score(read_rows(rows, topology, MAX_MEASURED_SIDE))).data)
