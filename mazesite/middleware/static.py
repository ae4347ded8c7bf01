"""Static files, cached for ever under their edition's address and compressed on first use."""

import gzip
import os
import re
from typing import Any

import brotli
from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.middleware.gzip import re_accepts_gzip
from whitenoise.middleware import WhiteNoiseMiddleware

from mazesite.middleware import Handler
from mazesite.middleware.compression import is_text

_OWN_FOLDER = f"{settings.STATICFILES_DIRS[0]}{os.sep}"
_ACCEPTS_BROTLI = re.compile(r"\bbr\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))")
#: Indentation, and a comment that has its lines to itself.
_ASIDE = re.compile(rb"^[ \t]*(?://.*$|/\*(?:(?!\*/)[\s\S])*\*/$)?", re.MULTILINE)


def without_comments(script: bytes) -> bytes:
    """Types and reasons are a quarter of a script's weight. Lines keep their numbers.

    No string in the site's scripts runs over a line's end, so none can be taken for a comment.
    """
    return _ASIDE.sub(lambda aside: b"\n" * aside[0].count(b"\n"), script)


class StaticFilesMiddleware(WhiteNoiseMiddleware):  # type: ignore[misc]
    def __init__(self, get_response: Handler) -> None:
        super().__init__(get_response)
        self.compressed: dict[tuple[str, str], bytes] = {}

    def immutable_file_test(self, path: str, url: str) -> bool:
        return not settings.DEBUG

    def serve(self, static_file: Any, request: HttpRequest) -> HttpResponseBase:
        response: HttpResponseBase = super().serve(static_file, request)
        if request.path_info.endswith("/service_worker.js"):
            response["Service-Worker-Allowed"] = "/"  # Otherwise it could serve only its folder.
        if settings.DEBUG or response.status_code != 200 or not is_text(response):
            return response
        response["Vary"] = "Accept-Encoding"
        accepted = request.headers.get("Accept-Encoding", "")
        if request.method == "GET" and _ACCEPTS_BROTLI.search(accepted):
            return self._compress(response, request.path_info, "br")
        if request.method == "GET" and re_accepts_gzip.search(accepted):
            return self._compress(response, request.path_info, "gzip")
        return response

    def _compress(self, plain: Any, path: str, encoding: str) -> HttpResponse:
        with plain.file_to_stream as file:
            if (path, encoding) not in self.compressed:
                is_own_script = path.endswith(".js") and file.name.startswith(_OWN_FOLDER)
                data = without_comments(file.read()) if is_own_script else file.read()
                packed = brotli.compress(data) if encoding == "br" else gzip.compress(data, mtime=0)
                self.compressed[path, encoding] = packed
        response = HttpResponse(self.compressed[path, encoding], headers=plain.headers)
        response["Content-Encoding"] = encoding
        response["Content-Length"] = len(response.content)
        # A file that is cached for ever is never asked about again, and a page has fifty of them.
        del response["ETag"], response["Last-Modified"]
        return response
