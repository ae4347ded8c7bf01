"""Compression of pages and API answers, where it is safe and saves a packet."""

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.middleware.gzip import GZipMiddleware

_ONE_PACKET = 1400
_TEXT_TYPES = ("text/", "application/json", "application/vnd.oai.openapi", "image/svg+xml")
# The compressed size of a page can betray a secret on it (BREACH). Django masks its CSRF token
# and pads what it compresses; pages that show tokens or reset links are left alone as well.
_PATHS_WITH_SECRETS = ("/accounts/", "/admin/")


def is_text(response: HttpResponseBase) -> bool:
    return response.get("Content-Type", "").startswith(_TEXT_TYPES)


class CompressionMiddleware(GZipMiddleware):
    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        is_long = isinstance(response, HttpResponse) and len(response.content) > _ONE_PACKET
        if is_long and is_text(response) and not request.path.startswith(_PATHS_WITH_SECRETS):
            return super().process_response(request, response)
        return response
