from django.db.models import QuerySet
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework.decorators import api_view, parser_classes
from rest_framework.generics import ListAPIView
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.visitors import ensure_visitor, visitor_of
from crosswords import lists, making
from crosswords.api.fields import LIST_FIELDS
from crosswords.api.serializers import (
    JustSavedSerializer,
    ListSummarySerializer,
    ReadingSerializer,
    WordListSerializer,
)
from crosswords.models import MAX_NAME_LENGTH, SavedList
from crosswords.supply import read_supply
from puzzles.api.schema import CODE_PARAMETER, fields_of
from puzzles.engine.kind import Json

_PARSERS = [*APIView.parser_classes, MultiPartParser]
_NAME = {"name": {"type": "string", "minLength": 1, "maxLength": MAX_NAME_LENGTH}}


def _body(**schema: object) -> Json:
    return {
        media: {"type": "object", **schema} for media in ("application/json", "multipart/form-data")
    }


_LIST = _body(properties=LIST_FIELDS)
_NAMED_LIST = _body(required=["name"], properties=_NAME | LIST_FIELDS)


def _saved(request: Request, list_id: str | None = None) -> Json:
    saved, warnings = lists.save_with_warnings(visitor_of(request), fields_of(request), list_id)
    return JustSavedSerializer(saved, context={"warnings": warnings}).data


@extend_schema(summary="How a word list is read", request=_LIST, responses=ReadingSerializer)
@api_view(["POST"])
@parser_classes(_PARSERS)
def reading(request: Request) -> Response:
    return Response(ReadingSerializer(read_supply(fields_of(request)).reading).data)


@extend_schema_view(get=extend_schema(summary="My saved word lists, last changed first"))
class WordLists(ListAPIView[SavedList]):
    parser_classes = _PARSERS
    serializer_class = ListSummarySerializer
    queryset = SavedList.objects.none()

    def get_queryset(self) -> QuerySet[SavedList]:
        return lists.lists_of(lists.require_player(visitor_of(self.request)))

    @extend_schema(
        summary="Save a word list", request=_NAMED_LIST, responses={201: JustSavedSerializer}
    )
    def post(self, request: Request) -> Response:
        return Response(_saved(request), status=201)


class OneWordList(APIView):
    parser_classes = _PARSERS

    @extend_schema(summary="A saved word list", responses=WordListSerializer)
    def get(self, request: Request, list_id: str) -> Response:
        player = lists.require_player(visitor_of(request))
        return Response(WordListSerializer(lists.find(player, list_id)).data)

    @extend_schema(
        summary="Replace a word list", request=_NAMED_LIST, responses=JustSavedSerializer
    )
    def put(self, request: Request, list_id: str) -> Response:
        return Response(_saved(request, list_id))

    @extend_schema(summary="Delete a word list; its crosswords still work", responses={204: None})
    def delete(self, request: Request, list_id: str) -> Response:
        lists.delete(visitor_of(request), list_id)
        return Response(status=204)


@extend_schema(
    summary="A crossword as ipuz (a reveal)",
    parameters=[CODE_PARAMETER],
    request=None,
    responses=OpenApiTypes.OBJECT,
)
@api_view(["POST"])
def ipuz(request: Request, code: str) -> Response:
    return Response(making.export_ipuz(code, ensure_visitor(request)))
