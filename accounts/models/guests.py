from typing import ClassVar

from django.conf import settings
from django.db import models
from django.utils import timezone


class Guest(models.Model):
    """Someone who plays without signing in, known by their session."""

    last_active = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return f"Guest {self.pk}"


class Owned(models.Model):
    """A row that belongs to a player or a guest. A guest's rows follow them when they sign in."""

    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, blank=True, related_name="%(class)ss"
    )
    guest = models.ForeignKey(
        Guest, models.CASCADE, null=True, blank=True, related_name="%(class)ss"
    )

    class Meta:
        abstract = True
        constraints: ClassVar[list[models.BaseConstraint]] = [
            models.CheckConstraint(
                name="%(app_label)s_%(class)s_has_one_owner",
                condition=models.Q(player__isnull=True, guest__isnull=False)
                | models.Q(player__isnull=False, guest__isnull=True),
            )
        ]
