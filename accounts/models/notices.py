from django.db import models
from django.utils import timezone

from accounts.models.players import Player


class Notice(models.Model):
    """A line in someone's inbox: the sender's name, then the text."""

    recipient = models.ForeignKey(Player, models.CASCADE, related_name="notices")
    sender = models.ForeignKey(Player, models.CASCADE, related_name="notices_sent")
    text = models.TextField()
    url = models.TextField()
    is_read = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now, db_index=True)

    class Meta:
        ordering = ["-pk"]
        indexes = [models.Index(fields=["recipient", "is_read"])]

    def __str__(self) -> str:
        return f"{self.sender} {self.text}"
