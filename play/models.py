from django.conf import settings
from django.db import models
from django.utils import timezone

from accounts.models import Guest
from puzzles.models import StoredPuzzle


class SavedPuzzle(models.Model):
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="saved_puzzles"
    )
    puzzle = models.ForeignKey(StoredPuzzle, models.CASCADE, related_name="saves")
    saved_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "puzzle"], name="saved_once")]

    def __str__(self) -> str:
        return str(self.puzzle)


class Claim(models.Model):
    """A guest's history on its way into an account. It goes when the guest has nothing left."""

    guest = models.OneToOneField(Guest, models.CASCADE, related_name="+")
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return f"Claim of guest {self.guest_id}"


class Listing(models.Model):
    """A player's choice to let a puzzle of their own picture or words appear in public lists."""

    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="listings")
    puzzle = models.ForeignKey(StoredPuzzle, models.CASCADE, related_name="listings")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["puzzle", "player"], name="listed_once")]

    def __str__(self) -> str:
        return str(self.puzzle)
