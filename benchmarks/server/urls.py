from django.urls import path
from rest_framework.decorators import api_view, permission_classes
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response

from mazesite.urls import urlpatterns as site_patterns


@api_view(["GET"])
@permission_classes([IsAuthenticated])
def bare(request: Request) -> Response:
    return Response({"ok": True})


urlpatterns = [path("api/v1/bare/", bare), *site_patterns]
