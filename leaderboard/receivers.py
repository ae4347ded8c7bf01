from collections.abc import Collection

from accounts.models import Player
from leaderboard import boards, editions


def withdraw_deleted_player(instance: Player, **_: object) -> None:
    """However an account is deleted, the admin included, board sizes must follow."""
    boards.withdraw(instance)


def show_new_name(instance: Player, update_fields: Collection[str] | None, **_: object) -> None:
    """A moderator may be changing a name that open pages are showing."""
    if instance.pk and (update_fields is None or "username" in update_fields):
        stored = Player.objects.filter(pk=instance.pk)
        if stored.exclude(username=instance.username).exists():
            editions.renew_boards_of(instance)
