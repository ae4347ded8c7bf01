"""Refuses a request whose body is over the one size limit, or which the front door did not take."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from i18n.messages import phrase
from mazesite.error_pages import refusal
from mazesite.middleware import Handler
from puzzles.slow_work import BusyError

_MEGABYTE = 1024 * 1024
_MOST_DISCARDED_MB = 64


def refuse_large_bodies(get_response: Handler) -> Handler:
    def handle(request: HttpRequest) -> HttpResponse:
        limit = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
        length = str(request.META.get("CONTENT_LENGTH", ""))
        if length.isdecimal() and int(length) > limit:
            _discard_body(request)
            detail = phrase(
                "A request may hold at most %(most)s MB. Send something smaller.",
                most=limit // _MEGABYTE,
            )
            return refusal(request, "too_large", detail, 413)
        if error := request.META.get("mazesite.refusal"):
            response = refusal(request, error.code, error.detail, error.status)
            response["Retry-After"] = BusyError.retry_seconds
            return response
        return get_response(request)

    return handle


def _discard_body(request: HttpRequest) -> None:
    """A browser that is cut off while sending shows a network error instead of the answer."""
    for _ in range(_MOST_DISCARDED_MB):
        if not request.read(_MEGABYTE):
            return
