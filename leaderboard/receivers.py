from accounts.models import Player
from leaderboard import boards


def withdraw_deleted_player(instance: Player, **_: object) -> None:
    """However an account is deleted, the admin included, board sizes must follow."""
    boards.withdraw(instance)
