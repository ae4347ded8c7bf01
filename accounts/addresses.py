"""A player's e-mail address, and whether their inbox is copied to it."""

from allauth.account.models import EmailAddress
from django.db import transaction

from accounts.models import Player


@transaction.atomic
def change(player: Player, email: str) -> None:
    """A new address has not opted in, whatever the old one did."""
    if email.lower() == player.email.lower():
        return
    player.email, player.wants_email = email.lower(), False
    player.save(update_fields=["email", "wants_email"])
    # allauth keeps its own copy of the old one.
    EmailAddress.objects.filter(user=player).delete()


def choose_email(player: Player, *, wanted: bool) -> None:
    player.wants_email = wanted
    player.save(update_fields=["wants_email"])
