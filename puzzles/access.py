from django.http import HttpRequest

from accounts.models import Player
from accounts.visitors import player_of
from puzzles.engine.errors import SignInRequiredError


def signed_in(request: HttpRequest) -> Player:
    """The player. A guest who asked for a page is sent to sign in, and any other is refused."""
    player = player_of(request)
    if player is None:
        raise SignInRequiredError("Sign in to do this.")
    return player
