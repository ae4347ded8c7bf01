from typing import Any

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework import serializers
from rest_framework.generics import ListAPIView
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.visitors import signed_in
from play import shelf, under_way
from puzzles import catalogue
from puzzles.api.schema import CODE_PARAMETER
from puzzles.models import StoredPuzzle


class MyPuzzleSerializer(serializers.Serializer[StoredPuzzle]):
    code = serializers.CharField()
    kind = serializers.CharField()
    saved = serializers.BooleanField(source="is_saved")
    best_ms = serializers.IntegerField(allow_null=True)
    last_used = serializers.DateTimeField()


@extend_schema_view(get=extend_schema(summary="The puzzles that I have saved or played"))
class MyPuzzles(ListAPIView[StoredPuzzle]):
    serializer_class = MyPuzzleSerializer

    def get_queryset(self) -> QuerySet[StoredPuzzle]:
        return shelf.puzzles_of(signed_in(self.request))


@extend_schema(parameters=[CODE_PARAMETER], request=None, responses={204: None})
class SavedPuzzle(APIView):
    @extend_schema(summary="Save a puzzle")
    def put(self, request: Request, code: str) -> Response:
        shelf.save(signed_in(request), catalogue.find(code))
        return Response(status=204)

    @extend_schema(summary="Stop saving a puzzle")
    def delete(self, request: Request, code: str) -> Response:
        shelf.unsave(signed_in(request), catalogue.find(code))
        return Response(status=204)


class GameUnderWaySerializer(serializers.Serializer[under_way.GameUnderWay]):
    id = serializers.CharField()
    kind = serializers.CharField(source="kind.name")
    code = serializers.CharField(allow_null=True, help_text="Null while the puzzle is sealed.")
    challenge = serializers.CharField(allow_null=True)
    url = serializers.CharField(help_text="The page on which to carry on.")
    opened_at = serializers.DateTimeField()


@extend_schema_view(get=extend_schema(summary="My games to continue, latest first"))
class GamesUnderWay(ListAPIView[Any]):
    serializer_class = GameUnderWaySerializer

    def get_queryset(self) -> Any:
        return under_way.games_of(self.request)
