"""Proving a password again, and resetting one without e-mail."""

from allauth.account.forms import default_token_generator
from allauth.account.utils import user_pk_to_url_str
from django.contrib.auth import authenticate
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.urls import reverse

from accounts.links import full_url
from accounts.models import Player


def confirm(request: HttpRequest, player: Player, password: str) -> None:
    """People leave shared computers signed in, so grave changes ask for the password."""
    if authenticate(request, username=player.username, password=password) != player:
        raise ValidationError({"password": "That is not your password."})


def reset_link(player: Player) -> str:
    """Works once, for three days, and not after the player next signs in."""
    parts = {
        "uidb36": user_pk_to_url_str(player),
        "key": default_token_generator.make_token(player),
    }
    return full_url(reverse("account_reset_password_from_key", kwargs=parts))
