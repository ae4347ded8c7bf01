"""Static files, cached for ever under their edition's address and compressed on first use."""

import gzip
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.middleware.gzip import re_accepts_gzip
from whitenoise.middleware import WhiteNoiseMiddleware

from mazesite.middleware import Handler
from mazesite.middleware.compression import is_text


class StaticFilesMiddleware(WhiteNoiseMiddleware):  # type: ignore[misc]
    def __init__(self, get_response: Handler) -> None:
        super().__init__(get_response)
        self.compressed: dict[str, bytes] = {}

    def immutable_file_test(self, path: str, url: str) -> bool:
        return not settings.DEBUG

    def serve(self, static_file: Any, request: HttpRequest) -> HttpResponseBase:
        response: HttpResponseBase = super().serve(static_file, request)
        if settings.DEBUG or response.status_code != 200 or not is_text(response):
            return response
        response["Vary"] = "Accept-Encoding"
        accepted = request.headers.get("Accept-Encoding", "")
        if request.method == "GET" and re_accepts_gzip.search(accepted):
            return self._compress(response, request.path_info)
        return response

    def _compress(self, plain: Any, path: str) -> HttpResponse:
        with plain.file_to_stream as file:
            if path not in self.compressed:
                self.compressed[path] = gzip.compress(file.read(), mtime=0)
        response = HttpResponse(self.compressed[path], headers=plain.headers)
        response["Content-Encoding"] = "gzip"
        response["Content-Length"] = len(response.content)
        response["ETag"] = f"W/{plain['ETag']}"
        return response
