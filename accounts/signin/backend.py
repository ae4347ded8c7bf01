from contextlib import suppress
from typing import Any

from allauth.account.auth_backends import AuthenticationBackend
from django.http import HttpRequest

import plainsql
from accounts import cards
from accounts.models import Player
from accounts.signin.guessing import Attempt


class NameBackend(AuthenticationBackend):  # type: ignore[misc]
    """Reads names tolerantly and slows guessing, for the site's forms and the admin's alike."""

    def authenticate(
        self, request: HttpRequest | None, username: str = "", **credentials: Any
    ) -> Player | None:
        named = _named(username)
        if typed := cards.as_printed(username, credentials.get("password") or ""):
            pupil = Player.objects.filter(username=typed.login, is_pupil=True).first()
            if pupil or not named:
                named, username, credentials["password"] = pupil, typed.login, typed.password
        attempt = Attempt(request, username, named) if request else None
        if attempt:
            attempt.admit()
        name = named.username if named else ""
        player: Player | None = super().authenticate(request, username=name, **credentials)
        if attempt and player is None:
            attempt.failed()
        return player

    def get_user(self, user_id: int) -> Player | None:
        player = plainsql.one(Player, pk=user_id)
        return player if player and self.user_can_authenticate(player) else None


def _named(name: str) -> Player | None:
    with suppress(Player.DoesNotExist):
        return Player.objects.get_by_natural_key(name)
    return None
