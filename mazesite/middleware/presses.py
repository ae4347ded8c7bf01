"""One press, one effect: a form that is sent twice acts once, and both get the same answer.

A press is known by everything that it sends. A page's CSRF token is masked afresh each time the
page is drawn, so it tells one copy of a form from the next, with no field of our own. Where
scripts run, `presses.js` gives an id instead, which also changes when the visitor goes Back.

The answer is kept with its cookies, because a browser drops the first answer to a double click,
and with it the new session. It may hold a secret, so it is encrypted with a key that only the
same request can give.
"""

import base64
import hashlib
import json
import pickle
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from http import HTTPStatus
from typing import Any, Self

from cryptography.fernet import Fernet
from django.conf import settings
from django.contrib import messages
from django.core.cache import cache
from django.core.files.uploadedfile import UploadedFile
from django.db import connection
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.crypto import salted_hmac

from accounts.models import Guess
from i18n import languages
from i18n.messages import phrase
from mazesite.error_pages import refusal
from mazesite.middleware import Handler

ID_FIELD, ID_HEADER = "press-id", "X-Press-Id"
_TOKEN_FIELD, _TOKEN_HEADER = "csrfmiddlewaretoken", "X-CSRFToken"

#: For how long after its answer the same request is the same press. The less surely a repeat can
#: be told from a second, deliberate press, the shorter.
SECONDS_WITH_ID = 120
SECONDS_FROM_PAGE = 10
SECONDS_FROM_PROGRAM = 2
#: A repeat waits this long for the first to end.
WAIT_SECONDS = 30
#: A press whose process was killed can be made again after this long.
_LOCK_SECONDS = 60
_POLL_SECONDS = 0.05
_LARGEST_ANSWER = 250_000
_IS_RESENT = "mazesite.is_resent"
_ASKED_IN = "asked_in_language"
_ALREADY_SENT = phrase("You have already sent that form, so nothing was done again.")
_GUESSES = f'"{Guess._meta.db_table}"'
_COOKIES = (settings.CSRF_COOKIE_NAME, settings.SESSION_COOKIE_NAME)


@dataclass(frozen=True)
class Press:
    #: A digest of the address, the fields, the files and the id or CSRF token.
    content: str
    #: The browser's CSRF and session cookies. Nobody else is given its answers.
    cookies: Mapping[str, str]
    has_id: bool
    is_from_page: bool

    @classmethod
    def of(cls, request: HttpRequest) -> Self | None:
        """None for a request that is no form's, or that will fail the CSRF check."""
        if request.method != "POST" or request.path_info.startswith("/api/"):
            return None
        press_id = request.headers.get(ID_HEADER) or request.POST.get(ID_FIELD)
        page_mark = press_id or request.POST.get(_TOKEN_FIELD)
        mark = page_mark or request.headers.get(_TOKEN_HEADER)
        if not mark or settings.CSRF_COOKIE_NAME not in request.COOKIES:
            return None
        cookies = {name: request.COOKIES.get(name, "") for name in _COOKIES}
        return cls(_digest_of(request, mark), cookies, bool(press_id), bool(page_mark))

    def after(self, response: HttpResponse) -> Self:
        """The same press, from the browser once it has taken the answer's cookies."""
        changed = {
            name: response.cookies[name].value for name in response.cookies.keys() & _COOKIES
        }
        return replace(self, cookies={**self.cookies, **changed})

    def key(self, purpose: str) -> str:
        return f"press:{purpose}:{self._derive(purpose, self.content).hex()}"

    def recall(self) -> HttpResponse | None:
        sealed = cache.get(self.key("answer"))
        return pickle.loads(self._cipher.decrypt(sealed)) if sealed else None

    def remember(self, response: HttpResponse) -> None:
        seconds = self._seconds
        if _is_shown_once(response) and self.is_from_page:
            seconds = SECONDS_FROM_PAGE
            cache.set(self.key("receipt"), True, settings.SESSION_COOKIE_AGE)
        cache.set(self._latest_key, self.key("answer"), seconds)
        cache.set(self.key("answer"), self._cipher.encrypt(pickle.dumps(response)), seconds)

    def is_superseded(self) -> bool:
        """Save, unsave and save again are three presses, though two of them look alike."""
        return not self.has_id and cache.get(self._latest_key) != self.key("answer")

    @property
    def _seconds(self) -> int:
        if self.has_id:
            return SECONDS_WITH_ID
        return SECONDS_FROM_PAGE if self.is_from_page else SECONDS_FROM_PROGRAM

    @property
    def _latest_key(self) -> str:
        return f"press:latest:{self._derive('latest').hex()}"

    @cached_property
    def _cipher(self) -> Fernet:
        return Fernet(base64.urlsafe_b64encode(self._derive("cipher", self.content)))

    def _derive(self, purpose: str, content: str = "") -> bytes:
        # The server stores the CSRF cookie nowhere, so its own files cannot give these keys.
        value = json.dumps([self.cookies, content])
        return salted_hmac(f"mazesite.press.{purpose}", value, algorithm="sha256").digest()


class OnePressMiddleware:
    """Stands outside the session and CSRF middleware, to see the cookies that they set."""

    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if (press := Press.of(request)) is None:
            return self.get_response(request)
        lock, has_waited = press.key("lock"), False
        deadline = time.monotonic() + WAIT_SECONDS
        while not cache.add(lock, True, _LOCK_SECONDS):
            if time.monotonic() > deadline:
                return _still_under_way(request)
            time.sleep(_POLL_SECONDS)
            has_waited = True
        try:
            if (answer := press.recall()) and (has_waited or not press.is_superseded()):
                return answer if _can_be_read(request, answer) else _already_sent(request)
            return self._act(request, press)
        finally:
            cache.delete(lock)

    def process_view(self, request: HttpRequest, *_: object) -> HttpResponse | None:
        """A reload can send a form again days later. This hook is where messages can be left."""
        if not request.META.get(_IS_RESENT):
            return None
        messages.info(request, _ALREADY_SENT)
        return HttpResponseRedirect(request.get_full_path(), status=HTTPStatus.SEE_OTHER)

    def _act(self, request: HttpRequest, press: Press) -> HttpResponse:
        if cache.get(press.key("receipt")):
            request.META[_IS_RESENT] = True
            return self.get_response(request)
        writes = _WriteWatcher()
        with connection.execute_wrapper(writes):
            response = self.get_response(request)
        # A form that changed nothing, such as one with a mistake in it, can simply be read again.
        has_acted = writes.seen or (press.is_from_page and _is_redirect(response))
        if has_acted and _can_be_kept(response):
            response.setdefault("Content-Language", languages.active())
            vars(response)[_ASKED_IN] = languages.of_browser(request)
            press.remember(response)
            if (later := press.after(response)) != press:
                later.remember(response)
        return response


class _WriteWatcher:
    seen = False

    def __call__(self, execute: Callable[..., Any], sql: str, *arguments: object) -> Any:
        # Counting a wrong password is part of refusing a form, and a refused form is run again.
        if sql.lstrip().startswith(("INSERT", "UPDATE", "DELETE")) and _GUESSES not in sql:
            self.seen = True
        return execute(sql, *arguments)


def _digest_of(request: HttpRequest, mark: str) -> str:
    """Of the parsed form, since a browser encodes the same files differently each time."""
    fields = [field for field in request.POST.lists() if field[0] != _TOKEN_FIELD]
    files = [(name, [*map(_describe, uploads)]) for name, uploads in request.FILES.lists()]
    is_htmx = "HX-Request" in request.headers
    content = json.dumps([mark, request.get_full_path(), is_htmx, fields, files])
    return hashlib.sha256(content.encode()).hexdigest()


def _describe(upload: "UploadedFile[bytes]") -> tuple[str | None, str]:
    digest = hashlib.sha256()
    for chunk in upload.chunks():
        digest.update(chunk)
    upload.seek(0)
    return upload.name, digest.hexdigest()


def _is_redirect(response: HttpResponse) -> bool:
    return "Location" in response or "HX-Redirect" in response


def _can_be_kept(response: HttpResponse) -> bool:
    """A large download is made again: all that it stores is a reveal, and only the first."""
    return (
        response.status_code < HTTPStatus.BAD_REQUEST
        and not response.streaming
        and len(response.content) <= _LARGEST_ANSWER
    )


def _is_shown_once(response: HttpResponse) -> bool:
    """A page that answers a form with no redirect, and must not be stored: a new token's."""
    return (
        "no-store" in response.get("Cache-Control", "")
        and response.content[:9].lower() == b"<!doctype"
    )


def _can_be_read(request: HttpRequest, answer: HttpResponse) -> bool:
    """Not if the language has been switched since. The press is still the same one."""
    return _is_redirect(answer) or vars(answer).get(_ASKED_IN) == languages.of_browser(request)


def _already_sent(request: HttpRequest) -> HttpResponse:
    return refusal(request, "conflict", _ALREADY_SENT, HTTPStatus.CONFLICT)


def _still_under_way(request: HttpRequest) -> HttpResponse:
    detail = phrase(
        "The site is still working on your first press. Wait a moment, then reload the page."
    )
    return refusal(request, "conflict", detail, HTTPStatus.CONFLICT)
