"""Rate limits for each client address, sized for a class of 40 that shares one."""

import time
from ipaddress import IPv6Network

from django.http import HttpRequest, HttpResponse
from django.urls import Resolver404, resolve

from i18n.messages import phrase, sentences
from mazesite.error_pages import refusal
from mazesite.middleware import Handler
from mazesite.quotas import Quota
from puzzles import slow_work

REQUESTS_A_MINUTE = 12_000
#: In fog and in Minesweeper each player sends up to 20 a second, and a full room sends 1,200.
MOVES_A_MINUTE = 120_000
#: Slow work, such as making a hard Sudoku, is limited by the processor time that it takes.
SLOW_MS = 100
SLOW_MS_IN_FIVE_MINUTES = 150_000


def quota_of_moves() -> Quota:
    return Quota("moves", MOVES_A_MINUTE, seconds=60)


class RateLimitMiddleware:
    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response
        self.requests = Quota("requests", REQUESTS_A_MINUTE, seconds=60)
        self.moves = quota_of_moves()
        self.slow_work = Quota("slow", SLOW_MS_IN_FIVE_MINUTES, seconds=300)

    def __call__(self, request: HttpRequest) -> HttpResponse:
        client = _client_of(request)
        quota = self.moves if request.path.endswith("/moves/") else self.requests
        quota.spend(client)
        if client in quota.exhausted():
            return _too_many(request, quota, is_slow=False)
        spent = self.slow_work.exhausted()
        if spent and _client_and_route(request) in spent:
            return _too_many(request, self.slow_work, is_slow=True)
        slow_work.account.client, slow_work.account.was_refused = client, False
        response = self._metered(request)
        if slow_work.account.was_refused:
            # Also where a form has caught the refusal, to show it beside what was typed.
            response.status_code = slow_work.BusyError.status
            response["Retry-After"] = slow_work.BusyError.retry_seconds
        return response

    def _metered(self, request: HttpRequest) -> HttpResponse:
        began = _processor_seconds()
        response = self.get_response(request)
        if (spent_ms := int((_processor_seconds() - began) * 1000)) >= SLOW_MS:
            self.slow_work.spend(_client_and_route(request), spent_ms)
        return response


def _processor_seconds() -> float:
    """This thread's, with the work that other processes did for it."""
    return time.thread_time() + slow_work.account.seconds


def _client_of(request: HttpRequest) -> str:
    return client_at(request.META.get("REMOTE_ADDR", ""))


def client_at(address: str) -> str:
    if ":" not in address or "." in address:
        return address
    # One IPv6 subscriber has a whole /64 to choose from.
    return str(IPv6Network((address.partition("%")[0], 64), strict=False))


def _client_and_route(request: HttpRequest) -> str:
    """Each route has its own allowance, so making puzzles never blocks finishing one."""
    try:
        route = resolve(request.path_info).route
    except Resolver404:
        route = ""
    return f"{_client_of(request)}/{route}"


def _too_many(request: HttpRequest, quota: Quota, *, is_slow: bool) -> HttpResponse:
    wait = quota.seconds_left()
    if is_slow:
        cause = phrase("Too many slow requests of this sort have come from your network.")
    else:
        cause = phrase("Too many requests have come from your network.")
    detail = sentences([cause, phrase("Try again in %(seconds)s s.", seconds=wait)])
    response = refusal(request, "throttled", detail, 429)
    response["Retry-After"] = wait
    return response
