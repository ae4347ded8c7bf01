"""A task says who was given which puzzle. Results are read from runs, and are not copied here."""

from datetime import datetime, timedelta
from datetime import timezone as zone

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext

from accounts.links import full_url
from accounts.models import PlayerGroup
from leaderboard.models import Challenge
from leaderboard.models.challenges import MAX_TITLE_LENGTH
from printing.models import PrintOrder
from puzzles import registry
from puzzles.ids import ID_LENGTH, new_id
from puzzles.models import MAX_CODE_LENGTH

#: Besides a level, a task may use each pupil's own, or the options that its teacher chose.
EACH, OWN = "each", "own"
#: In minutes. No clock on Earth is further from UTC.
MOST_OFFSET = 14 * 60


class Task(models.Model):
    """A challenge for each level or, as homework, a different puzzle for each pupil."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)
    group = models.ForeignKey(PlayerGroup, models.CASCADE, related_name="tasks")
    title = models.CharField(max_length=MAX_TITLE_LENGTH, blank=True)
    kind = models.CharField(max_length=30)
    level = models.CharField(max_length=10)
    options = models.JSONField(help_text="By level, so that a latecomer gets the like.")
    is_homework = models.BooleanField(default=False)
    paper = models.CharField(max_length=10, blank=True, help_text="Of homework's sheets.")
    podium_only = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)
    due_at = models.DateTimeField()
    utc_offset = models.SmallIntegerField(help_text="Of the teacher's clock, in minutes.")

    class Meta:
        ordering = ["-created_at"]

    def __str__(self) -> str:
        if self.title:
            return self.title
        label = gettext("Homework: %(kind)s") if self.is_homework else gettext("Task: %(kind)s")
        return label % {"kind": self.site.kind.label}

    def get_absolute_url(self) -> str:
        return reverse("task", args=[self.pk])

    @property
    def link(self) -> str:
        return full_url(self.get_absolute_url())

    @property
    def site(self) -> registry.KindSite:
        return registry.site_named(self.kind)

    @property
    def is_due(self) -> bool:
        return self.due_at <= timezone.now()

    @property
    def due_in_class(self) -> datetime:
        return self.due_at.astimezone(zone(timedelta(minutes=self.utc_offset)))


class Assignment(models.Model):
    """One pupil's part of a task: a place in a challenge, or a puzzle of their own."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)
    task = models.ForeignKey(Task, models.CASCADE, related_name="assignments", db_index=False)
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="assignments")
    level = models.CharField(max_length=10)
    code = models.CharField(max_length=MAX_CODE_LENGTH)
    challenge = models.ForeignKey(
        Challenge, models.CASCADE, null=True, blank=True, related_name="assignments"
    )

    class Meta:
        constraints = [models.UniqueConstraint(fields=["task", "player"], name="assigned_once")]

    def __str__(self) -> str:
        return f"Task {self.task_id} for player {self.player_id}"

    def get_absolute_url(self) -> str:
        if self.challenge_id:
            return reverse("races:challenge", args=[self.challenge_id])
        return reverse("homework", args=[self.pk])


class Printout(models.Model):
    """An order of homework. It holds children's names, so it goes when any of them does."""

    task = models.ForeignKey(Task, models.CASCADE, related_name="printouts")
    order = models.OneToOneField(PrintOrder, models.SET_NULL, null=True, related_name="+")

    def __str__(self) -> str:
        return f"Sheets of task {self.task_id}"
