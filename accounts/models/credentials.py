from django.db import models
from django.utils import timezone

from accounts.models.players import Player

MAX_TOKEN_NAME_LENGTH = 60


class ApiToken(models.Model):
    """A personal token. Only a hash of its secret is kept."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="api_tokens")
    name = models.CharField(max_length=MAX_TOKEN_NAME_LENGTH)
    digest = models.CharField(max_length=64, unique=True, editable=False)
    ending = models.CharField(max_length=4, editable=False, help_text="The secret's last letters.")
    created_at = models.DateTimeField(default=timezone.now)
    last_used_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["-pk"]
        verbose_name = "API token"

    def __str__(self) -> str:
        return self.name


class LoginCard(models.Model):
    """The key in the QR code of a pupil's latest card. Only its hash is kept."""

    player = models.OneToOneField(Player, models.CASCADE, related_name="login_card")
    digest = models.CharField(max_length=64, unique=True, editable=False)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Card of player {self.player_id}"


class Guess(models.Model):
    """A recent wrong password. Whose it was and where it came from are kept as keyed hashes."""

    name = models.CharField(max_length=64, db_index=True)
    source = models.CharField(max_length=64, db_index=True)
    created_at = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return f"Guess at {self.created_at}"
