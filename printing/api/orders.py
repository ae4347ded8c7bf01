from collections.abc import Callable
from typing import Any

from django.http import FileResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.base import PlayerView
from printing import orders
from printing.api.negotiation import AnyAccept
from printing.api.schema import code_list_schema, order_schema
from printing.api.serializers import (
    CodeListSerializer,
    PrintOrderSerializer,
    PrintOrderSummarySerializer,
)
from printing.downloads import CONTENT_TYPES, download_order
from printing.models import LONG_FIELDS, PrintOrder
from printing.wishes import read_code_list, read_wish
from puzzles.api.schema import fields_of

_NEW_ORDER = order_schema()
_CODE_LIST = code_list_schema()
_ACCEPTED = {202: PrintOrderSerializer}


def _describe_file(summary: str, extension: str) -> Callable[[Any], Any]:
    responses = {(200, CONTENT_TYPES[extension]): OpenApiTypes.BINARY}
    return extend_schema(summary=summary, responses=responses)


def _shown(order: PrintOrder, status: int = 200) -> Response:
    return Response(PrintOrderSerializer(order).data, status=status)


class Orders(PlayerView):
    serializer_class = PrintOrderSummarySerializer
    parser_classes = [*PlayerView.parser_classes, MultiPartParser]

    @extend_schema(summary="My print orders", responses=PrintOrderSummarySerializer(many=True))
    def get(self, request: Request) -> Response:
        return self.page_of(
            self.player.print_orders.defer(*LONG_FIELDS, "difficulties", "recipe_data")
        )

    @extend_schema(
        summary="Order a batch (a reveal with answers, or if its sheets give them away)",
        request={"application/json": _NEW_ORDER, "multipart/form-data": _NEW_ORDER},
        responses=_ACCEPTED,
    )
    def post(self, request: Request) -> Response:
        return _shown(orders.place(self.player, read_wish(self.player, fields_of(request))), 202)


class CodeListReading(PlayerView):
    parser_classes = Orders.parser_classes

    @extend_schema(
        summary="How a list of codes is read",
        request={"application/json": _CODE_LIST, "multipart/form-data": _CODE_LIST},
        responses=CodeListSerializer,
    )
    def post(self, request: Request) -> Response:
        return Response(CodeListSerializer(read_code_list(fields_of(request))).data)


@extend_schema(parameters=[OpenApiParameter("id", str, "path")])
class _OrderView(PlayerView):
    serializer_class = PrintOrderSerializer

    @property
    def order(self) -> PrintOrder:
        return orders.find(self.player, self.kwargs["id"])


class Order(_OrderView):
    @extend_schema(summary="One of my print orders")
    def get(self, request: Request, **_: str) -> Response:
        return _shown(self.order)

    @extend_schema(summary="Delete an order and its file")
    def delete(self, request: Request, **_: str) -> Response:
        orders.delete(self.order)
        return Response(status=204)


class Cancel(_OrderView):
    @extend_schema(summary="Cancel an unfinished order", request=None)
    def post(self, request: Request, **_: str) -> Response:
        return _shown(orders.cancel(self.order))


class Again(_OrderView):
    @extend_schema(summary="Place a new order like this one", request=None, responses=_ACCEPTED)
    def post(self, request: Request, **_: str) -> Response:
        return _shown(orders.order_again(self.order), 202)


class Render(_OrderView):
    @extend_schema(summary="Render an order that has no file", request=None, responses=_ACCEPTED)
    def post(self, request: Request, **_: str) -> Response:
        return _shown(orders.render_again(self.order), 202)


class _FileView(_OrderView):
    content_negotiation_class = AnyAccept


class Pdf(_FileView):
    @_describe_file("The order's PDF: 409 until it is done, 410 once it has expired", "pdf")
    def get(self, request: Request, **_: str) -> FileResponse:
        return download_order(self.order, "pdf")


class Zip(_FileView):
    @_describe_file("The SVGs of an order whose `format` is `zip`", "zip")
    def get(self, request: Request, **_: str) -> FileResponse:
        return download_order(self.order, "zip")


class Csv(_FileView):
    @_describe_file("The order's codes, difficulties and links", "csv")
    def get(self, request: Request, **_: str) -> FileResponse:
        return download_order(self.order, "csv")
