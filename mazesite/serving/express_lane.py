"""A short way in for starts and moves, from a browser that has only just come the long way.

Finding out who is asking costs several times what a move does. So once Django has let a request
through to one of its sender's runs, the very same credentials hold a pass for a few seconds.
Anything but a plain success is left to Django, which is safe because moves can be repeated.
"""

import json
import random
import re
import time
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from django.conf import settings
from django.db import Error as DatabaseError
from django.db import connection

from accounts.visitors import Visitor, is_idle
from leaderboard.api.runs import RUNNER
from leaderboard.models import Run
from leaderboard.runs import moves, opening
from leaderboard.runs.logs import MAX_MOVES, read_log
from mazesite.middleware.rates import client_at, quota_of_moves
from puzzles.engine.errors import RefusalError

#: So long after signing out or being suspended, a player's moves may still be taken.
PASS_SECONDS = 20
#: A few moves, as a page sends them. A longer list would keep the others waiting.
FEW_MOVES_BYTES = 2048
_MOST_PASSES = 10_000
_ROUTE = re.compile(r"/api/v1/runs/([a-z0-9]{1,40})/(start|moves)/")
#: All that the checks of host, address, sign-in and CSRF look at.
_CREDENTIALS = (
    "HTTP_COOKIE", "HTTP_AUTHORIZATION", "HTTP_X_CSRFTOKEN", "HTTP_ORIGIN", "HTTP_REFERER",
    "HTTP_HOST", "REMOTE_ADDR", "HTTP_X_FORWARDED_FOR", "HTTP_X_FORWARDED_PROTO", "HTTP_ACCEPT",
)  # fmt: skip
_HEADERS = [("Content-Type", "application/json"), ("X-Content-Type-Options", "nosniff")]


@dataclass(frozen=True)
class _Pass:
    visitor: Visitor
    client: str
    lapses_at: float
    #: As their last move left them, by id.
    runs: dict[str, Run] = field(default_factory=dict)


class ExpressLane:
    def __init__(self, application: WSGIApplication) -> None:
        self._application = application
        self._passes: dict[tuple[object, ...], _Pass] = {}
        self._quota = quota_of_moves()

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if environ["REQUEST_METHOD"] != "POST":
            return self._application(environ, start_response)
        credentials = tuple(map(environ.get, _CREDENTIALS))
        held = self._passes.get(credentials)
        if held and (body := self._try(environ, held)) is not None:
            headers = [*_HEADERS, ("Content-Length", str(len(body)))] if body else []
            start_response("200 OK" if body else "204 No Content", headers)
            return [body]

        def note_pass(status: str, headers: list[tuple[str, str]], *rest: Any) -> Any:
            if status.startswith("2") and (visitor := environ.get(RUNNER)):
                self._issue(credentials, visitor, environ, headers)
            return start_response(status, headers, *rest)

        return self._application(environ, note_pass)

    def _issue(
        self,
        credentials: tuple[object, ...],
        visitor: Visitor,
        environ: WSGIEnvironment,
        headers: list[tuple[str, str]],
    ) -> None:
        # A new guest is not who those credentials name: they are about to get their own.
        if any(
            value.lstrip().startswith(f"{settings.SESSION_COOKIE_NAME}=") for _, value in headers
        ):
            return
        if len(self._passes) >= _MOST_PASSES:
            self._passes.clear()
        client = client_at(environ["REMOTE_ADDR"])
        # A room's racers get their passes together, and must not all come the long way together.
        lapses_at = time.monotonic() + PASS_SECONDS * random.uniform(0.5, 1)
        self._passes[credentials] = _Pass(visitor, client, lapses_at)

    def _try(self, environ: WSGIEnvironment, held: _Pass) -> bytes | None:
        route = _ROUTE.fullmatch(environ["PATH_INFO"])
        is_short = int(environ.get("CONTENT_LENGTH") or 0) <= FEW_MOVES_BYTES
        if not (route and is_short) or "mazesite.refusal" in environ or not self._admits(held):
            return None
        try:
            with suppress(RefusalError):
                return _answer(held, route[1], route[2], environ)
        except DatabaseError:
            connection.close()
        return None

    def _admits(self, held: _Pass) -> bool:
        if time.monotonic() >= held.lapses_at or is_idle(held.visitor):
            return False
        self._quota.spend(held.client)
        return held.client not in self._quota.exhausted()


def _answer(held: _Pass, run_id: str, action: str, environ: WSGIEnvironment) -> bytes | None:
    arrived_at = environ["mazesite.arrived_at"]
    if action == "start":
        return b"" if opening.start(held.visitor, run_id, arrived_at) else None
    match _fields(environ):
        case {"from": int(first), "moves": list(raw), "delta": bool(wants_delta), **unknown} if (
            not unknown and type(first) is int and 0 <= first <= MAX_MOVES
        ):
            log = read_log(raw, times_optional=True)
            run = _run_for(held, run_id, first if log else None)
            answer = moves.answer(run, first, log, arrived_at, wants_delta=wants_delta)
            held.runs[run_id] = run
            return json.dumps(answer, separators=(",", ":")).encode()
    return None


def _run_for(held: _Pass, run_id: str, first_new_move: int | None) -> Run:
    """New moves need no fresh copy, since they are kept only if the row has not moved on."""
    run = held.runs.pop(run_id, None)
    # A seal that seems to have lifted may have been made longer meanwhile.
    is_sure = run and (run.puzzle.is_sealed or run.puzzle.sealed_until is None)
    if run and is_sure and run.moves_received == first_new_move and not run.ended_at:
        return run
    return opening.own_run(held.visitor, run_id)


def _fields(environ: WSGIEnvironment) -> object:
    if environ.get("CONTENT_TYPE") == "application/json":
        with suppress(ValueError, TypeError, RecursionError):
            return {"delta": False, **json.loads(environ["wsgi.input"].getvalue())}
    return None
