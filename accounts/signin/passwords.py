"""Proving a password again, and resetting one."""

from allauth.account.forms import default_token_generator
from allauth.account.utils import user_pk_to_url_str
from django.contrib.auth import authenticate
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.urls import reverse
from django.utils import translation

from accounts import mailing
from accounts.links import full_url
from accounts.models import Player
from i18n import languages
from i18n.messages import phrase

_MOST_LINKS_IN_A_MAIL = 200


def confirm(request: HttpRequest, player: Player, password: str) -> None:
    """People leave shared computers signed in, so grave changes ask for the password."""
    if authenticate(request, username=player.username, password=password) != player:
        raise ValidationError({"password": phrase("That is not your password.")})


def reset_link(player: Player) -> str:
    """Works once, for three days, and not after the player next signs in."""
    parts = {
        "uidb36": user_pk_to_url_str(player),
        "key": default_token_generator.make_token(player),
    }
    return full_url(reverse("account_reset_password_from_key", kwargs=parts))


def mail_reset_links(email: str) -> None:
    """One mail, however many players share the address, and none if nobody has it.

    It is in the language that the account chose, or else in that of whoever is asking.
    """
    players = Player.objects.filter(email__iexact=email, is_active=True).order_by("pk")
    if links := {player: reset_link(player) for player in players[:_MOST_LINKS_IN_A_MAIL]}:
        chosen = (languages.spoken(player.language) for player in links if player.language)
        with translation.override(next(chosen, None) or languages.active()):
            subject = phrase("Reset your password")
            mailing.send(next(iter(links)).email, subject, "reset", {"links": links})
