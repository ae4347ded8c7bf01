from django.http import FileResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.base import PlayerView
from printing import orders
from printing.api.negotiation import AnyAccept
from printing.covers import pictures
from printing.covers.models import CoverPicture
from printing.downloads import download_order
from puzzles.api.schema import fields_of

_UPLOAD = {
    "type": "object",
    "required": ["cover_picture"],
    "properties": {
        "cover_picture": {"type": "string", "format": "binary", "description": "PNG, JPEG or WebP."}
    },
}


class CoverPictureSerializer(serializers.ModelSerializer[CoverPicture]):
    class Meta:
        model = CoverPicture
        fields = ["id", "width", "height"]
        read_only_fields = fields


class CoverPictures(PlayerView):
    parser_classes = [*PlayerView.parser_classes, MultiPartParser]

    @extend_schema(
        summary="Upload a picture, whose `id` an order can give as `cover_picture`",
        request={"multipart/form-data": _UPLOAD},
        responses={201: CoverPictureSerializer},
    )
    def post(self, request: Request) -> Response:
        picture = pictures.store(self.player, fields_of(request).get("cover_picture"))
        return Response(CoverPictureSerializer(picture).data, status=201)


class Cover(PlayerView):
    content_negotiation_class = AnyAccept

    @extend_schema(
        summary="The cover of an order with a `printer`: 409 until it is done, 410 once expired",
        parameters=[OpenApiParameter("id", str, "path")],
        responses={(200, "application/pdf"): OpenApiTypes.BINARY},
    )
    def get(self, request: Request, **path: str) -> FileResponse:
        return download_order(orders.find(self.player, path["id"]), "cover")
