from typing import Any, cast

from django.db.models import QuerySet
from rest_framework.generics import GenericAPIView
from rest_framework.permissions import IsAuthenticated
from rest_framework.response import Response

from accounts.models import Player
from accounts.name_order import InNameOrder
from accounts.visitors import signed_in


class PlayerView(GenericAPIView[Any]):
    """A route for signed-in players, whose `serializer_class` reads bodies and writes lists."""

    permission_classes = [IsAuthenticated]
    # OPTIONS would look for a queryset, and the schema describes these routes better.
    metadata_class = None

    @property
    def player(self) -> Player:
        return signed_in(self.request)

    def body(self) -> dict[str, Any]:
        serializer = self.get_serializer(data=self.request.data)
        serializer.is_valid(raise_exception=True)
        return dict(serializer.validated_data)

    def page_of(self, rows: QuerySet[Any]) -> Response:
        page = self.paginate_queryset(rows)
        return self.get_paginated_response(self.get_serializer(page, many=True).data)

    def page_by_name(self, rows: QuerySet[Any], field: str = "username") -> Response:
        return self.page_of(cast("QuerySet[Any]", InNameOrder(rows, field)))
