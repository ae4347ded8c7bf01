"""Log lines without secrets."""

import logging
import re

from django.http import HttpRequest
from django.urls import Resolver404, resolve

_URL_PASSWORD = re.compile(r"(://[^\s:/@]*:)\S+@")


class DiscreetFormatter(logging.Formatter):
    """Hides passwords in service addresses, and paths, which may hold reset or invitation keys."""

    def __init__(self) -> None:
        super().__init__("{asctime} {levelname} {name}: {message}", style="{")

    def format(self, record: logging.LogRecord) -> str:
        line = super().format(record)
        request = getattr(record, "request", None)
        if isinstance(request, HttpRequest) and request.path != "/":
            line = line.replace(request.path, _route_of(request))
        return _URL_PASSWORD.sub(r"\1[hidden]@", line)


def _route_of(request: HttpRequest) -> str:
    try:
        return f"/{resolve(request.path_info).route}"
    except Resolver404:
        return "an unknown path"
