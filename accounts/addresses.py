"""A player's e-mail address, and whether their inbox is copied to it."""

from allauth.account.models import EmailAddress
from django.db import transaction

from accounts.models import Player


@transaction.atomic
def change(player: Player, email: str) -> None:
    if email.lower() != player.email.lower():
        forget_old_address(player)
        player.email = email.lower()
        player.save(update_fields=["email"])


def forget_old_address(player: Player) -> None:
    """A new address has not opted in, whatever the old one did. allauth has a copy, too."""
    choose_email(player, wanted=False)
    EmailAddress.objects.filter(user=player).delete()


def choose_email(player: Player, *, wanted: bool) -> None:
    player.wants_email = wanted
    player.save(update_fields=["wants_email"])
