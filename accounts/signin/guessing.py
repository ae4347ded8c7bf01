"""Slows password guessing without letting a guesser lock anyone else out.

Wrong passwords are counted in the database, so the count holds across processes and while
the cache is down. No limit ever closes an address: a school has only one.
"""

import math
from datetime import timedelta

from allauth.core.internal.ratelimit import get_ip
from django.conf import settings
from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import salted_hmac

from accounts import cards, names
from accounts.models import Guess, Player
from accounts.signin import known_browsers
from i18n.messages import counted_phrase, phrase

WINDOW = timedelta(minutes=5)
#: At one name, from one address or known browser.
TRIES = 5
#: At one name, from anywhere. The player's known browsers are exempt.
TRIES_FROM_ANYWHERE = 25
#: An address with this many wrong passwords gets one try at each name.
SUSPICIOUS = 100
TOO_MANY = "too_many_login_attempts"


class Attempt:
    """One try at the password of a name, which may be nobody's."""

    def __init__(self, request: HttpRequest, name: str, player: Player | None) -> None:
        browser = known_browsers.mark_of(request, player) if player else None
        self._is_known = browser is not None
        source = browser or get_ip(request)
        if not browser and cards.is_login(name):
            # Classmates know each other's logins and share an address, so each browser has its
            # own tries. A guesser who drops the cookie still meets the limit from anywhere.
            source += request.COOKIES.get(settings.CSRF_COOKIE_NAME, "")
        self._name = _disguise(player.name_key if player else names.name_key(name))
        self._source = _disguise(source)

    def admit(self) -> None:
        """Refuse, before the password is looked at, if too many were wrong."""
        recent = Guess.objects.filter(created_at__gt=timezone.now() - WINDOW)
        at_name = recent.filter(name=self._name)
        suspicious = recent.filter(source=self._source).count() >= SUSPICIOUS
        _refuse_beyond(at_name.filter(source=self._source), 1 if suspicious else TRIES)
        if not self._is_known:
            _refuse_beyond(at_name, TRIES_FROM_ANYWHERE)

    def failed(self) -> None:
        Guess.objects.filter(created_at__lte=timezone.now() - WINDOW).delete()
        Guess.objects.create(name=self._name, source=self._source)


def forgive(player: Player) -> None:
    """Guesses at an old password say nothing about a new one."""
    Guess.objects.filter(name=_disguise(player.name_key)).delete()


def _refuse_beyond(guesses: QuerySet[Guess], limit: int) -> None:
    # There is room again when the oldest of the last `limit` guesses leaves the window.
    for oldest in guesses.order_by("-created_at")[limit - 1 : limit]:
        minutes = math.ceil((oldest.created_at + WINDOW - timezone.now()) / timedelta(minutes=1))
        problem = phrase("Too many failed attempts. Try again in a minute.")
        if minutes > 1:
            problem = counted_phrase(
                "Too many failed attempts. Try again in %(count)s minute.",
                "Too many failed attempts. Try again in %(count)s minutes.",
                minutes,
            )
        raise ValidationError(problem, TOO_MANY)


def _disguise(text: str) -> str:
    # People sometimes type their password into the name field.
    return salted_hmac(__name__, text.encode(errors="replace"), algorithm="sha256").hexdigest()
