"""A cookie that shows who has signed in on this browser before.

Such a browser has its own count of wrong passwords, so a classmate who guesses at a name
from the same address does not keep its owner out.
"""

import re
import secrets
from datetime import timedelta

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.crypto import constant_time_compare, salted_hmac

from accounts.models import Player

_COOKIE = "known_browser"
_MARK = re.compile("[0-9a-f]{8}-[0-9a-f]{24}")
_LIFETIME = timedelta(days=365)
#: A school's computer serves many pupils.
_MOST_PLAYERS = 40


def mark_of(request: HttpRequest, player: Player) -> str | None:
    """What this browser was given when the player last signed in on it."""
    for mark in _marks(request):
        if constant_time_compare(mark, _mark(player, mark.partition("-")[0])):
            return mark
    return None


def remember(request: HttpRequest, response: HttpResponse, player: Player) -> None:
    mine = mark_of(request, player) or _mark(player, secrets.token_hex(4))
    others = [mark for mark in _marks(request) if mark != mine]
    response.set_cookie(
        _COOKIE,
        ".".join([mine, *others][:_MOST_PLAYERS]),
        max_age=_LIFETIME,
        path=reverse("account"),
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )


def _marks(request: HttpRequest) -> list[str]:
    return _MARK.findall(request.COOKIES.get(_COOKIE, ""))[:_MOST_PLAYERS]


def _mark(player: Player, nonce: str) -> str:
    # A new password voids the marks that anyone gathered with the old one.
    proof = salted_hmac(__name__, f"{player.pk} {player.password} {nonce}", algorithm="sha256")
    return f"{nonce}-{proof.hexdigest()[:24]}"
