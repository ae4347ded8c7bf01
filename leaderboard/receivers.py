from collections.abc import Collection

from accounts.models import Player
from leaderboard import boards, editions


def withdraw_deleted_player(instance: Player, **_: object) -> None:
    """However an account is deleted, the admin included, board sizes must follow."""
    boards.withdraw(instance)


def show_new_name(
    instance: Player, created: bool, update_fields: Collection[str] | None, **_: object
) -> None:
    """A moderator may have changed a name that open pages are showing."""
    if not created and (update_fields is None or "username" in update_fields):
        editions.renew_boards_of(instance)
