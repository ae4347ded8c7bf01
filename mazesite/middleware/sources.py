"""Input that a request supplies, such as a word list, is stored only if the request succeeds."""

from http import HTTPStatus

from django.http import HttpRequest, HttpResponse

from mazesite.middleware import Handler
from mazesite.middleware.rates import _client_of
from puzzles import pending_sources


def keep_sources_on_success(get_response: Handler) -> Handler:
    def handle(request: HttpRequest) -> HttpResponse:
        with pending_sources.holding(_client_of(request)):
            response = get_response(request)
            if response.status_code < HTTPStatus.BAD_REQUEST:
                pending_sources.keep()
        return response

    return handle
