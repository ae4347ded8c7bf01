from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework import serializers
from rest_framework.generics import ListAPIView
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.visitors import signed_in
from play import shelf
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
