from django.conf import settings
from django.db import models
from django.utils import timezone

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
