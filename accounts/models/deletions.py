from django.db import models

from accounts.models.players import Player
from background.leases import Leased

DELETION_TASK = "mazesite.tasks.resume_deletions"


class AccountDeletion(Leased):
    """An account that is closed, and whose rows are still being removed."""

    player = models.OneToOneField(Player, models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return f"Deletion of player {self.player_id}"
