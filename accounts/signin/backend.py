from contextlib import suppress
from typing import Any

from allauth.account.auth_backends import AuthenticationBackend
from django.http import HttpRequest

import plainsql
from accounts.models import Player
from accounts.signin.guessing import Attempt


class NameBackend(AuthenticationBackend):  # type: ignore[misc]
    """Reads names tolerantly and slows guessing, for the site's forms and the admin's alike."""

    def authenticate(
        self, request: HttpRequest | None, username: str = "", **credentials: Any
    ) -> Player | None:
        named = None
        with suppress(Player.DoesNotExist):
            named = Player.objects.get_by_natural_key(username)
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
