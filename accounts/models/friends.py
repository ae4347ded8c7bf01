from django.db import models
from django.db.models import F, Q
from django.utils import timezone

from accounts.models.players import Player


def _one_row_a_pair(table: str, first: str, second: str) -> list[models.BaseConstraint]:
    return [
        models.UniqueConstraint(fields=[first, second], name=f"{table}_once"),
        models.CheckConstraint(condition=~Q(**{first: F(second)}), name=f"{table}_of_another"),
    ]


class FriendRequest(models.Model):
    sender = models.ForeignKey(Player, models.CASCADE, related_name="requests_sent")
    recipient = models.ForeignKey(Player, models.CASCADE, related_name="requests_received")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = _one_row_a_pair("friend_request", "sender", "recipient")

    def __str__(self) -> str:
        return f"{self.sender} asked {self.recipient}"


class Friendship(models.Model):
    """Stored once from each side, so that a player's friends are one index range."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="friendships")
    friend = models.ForeignKey(Player, models.CASCADE, related_name="befriended")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = _one_row_a_pair("friendship", "player", "friend")

    def __str__(self) -> str:
        return f"{self.player} and {self.friend}"


class Block(models.Model):
    player = models.ForeignKey(Player, models.CASCADE, related_name="blocks")
    blocked = models.ForeignKey(Player, models.CASCADE, related_name="blocked_by")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = _one_row_a_pair("block", "player", "blocked")

    def __str__(self) -> str:
        return f"{self.player} blocked {self.blocked}"
