"""A player's language, which comes before their browser's."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from django.conf import settings
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.utils import translation
from django.utils.deprecation import MiddlewareMixin

from accounts.models import Player
from accounts.visitors import player_of
from i18n import languages
from i18n.middleware import is_english_only

View = TypeVar("View", bound=Callable[..., Any])


def follow(player: Player | None) -> None:
    """Speak the language that the player chose, if they chose one."""
    if player and player.language and (language := languages.spoken(player.language)):
        translation.activate(language)


def for_mail_to(player: Player) -> str:
    return languages.spoken(player.language or player.browser_language) or languages.ENGLISH


def choose(player: Player, language: str) -> None:
    """An empty `language` goes back to following the browser."""
    player.language = language
    player.save(update_fields=["language"])


def remember_in(response: HttpResponse, language: str) -> None:
    response.set_cookie(
        settings.LANGUAGE_COOKIE_NAME,
        language,
        max_age=settings.LANGUAGE_COOKIE_AGE,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )


def note_on_sign_in(request: HttpRequest, user: Player, **_: object) -> None:
    """A choice made as a guest carries into an account that has none."""
    language = user.language or languages.chosen_in(request) or ""
    browser_language = languages.accepted_by(request) or user.browser_language
    if (language, browser_language) != (user.language, user.browser_language):
        user.language, user.browser_language = language, browser_language
        user.save(update_fields=["language", "browser_language"])


def follows_player_itself(view: View) -> View:
    """For a view that can often answer without looking the player up, and calls `follow` if not."""
    view.follows_player_itself = True  # type: ignore[attr-defined]
    return view


class PlayerLanguageMiddleware(MiddlewareMixin):
    def process_view(self, request: HttpRequest, view: object, *_: object) -> None:
        if not hasattr(view, "follows_player_itself") and not is_english_only(request):
            # An error here would be a 500. The view meets the outage too, and answers with a 503.
            with suppress(OperationalError, InterfaceError):
                follow(player_of(request))
