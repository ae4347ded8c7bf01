from django.db import models
from django.urls import reverse
from django.utils import timezone

from accounts.links import new_link_key
from accounts.models.players import Player

MAX_GROUP_NAME_LENGTH = 60


class PlayerGroup(models.Model):
    """A club, or a class if it has `pupils`. Its owner is a member too."""

    name = models.CharField(max_length=MAX_GROUP_NAME_LENGTH)
    owner = models.ForeignKey(Player, models.CASCADE, related_name="owned_groups")
    members = models.ManyToManyField(Player, through="Membership", related_name="player_groups")
    invitation_key = models.CharField(
        max_length=24, unique=True, default=new_link_key, editable=False
    )
    language = models.CharField(
        max_length=20, blank=True, default="", db_default="", help_text="Of a class."
    )
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["name", "pk"]
        verbose_name = "group of players"
        verbose_name_plural = "groups of players"

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("group", args=[self.pk])

    @property
    def scope(self) -> str:
        """What selects this group's view of a board."""
        return f"group:{self.pk}"


class Membership(models.Model):
    group = models.ForeignKey(PlayerGroup, models.CASCADE, related_name="memberships")
    player = models.ForeignKey(Player, models.CASCADE, related_name="memberships")
    is_teacher = models.BooleanField(
        default=False, db_default=False, help_text="Besides the owner, who always teaches."
    )
    level = models.CharField(
        max_length=10, blank=True, default="", db_default="", help_text="As a teacher last set it."
    )
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["group", "player"], name="membership_once")]

    def __str__(self) -> str:
        return f"{self.player} in {self.group}"
