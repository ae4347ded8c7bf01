from datetime import datetime

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext, pgettext_lazy

from accounts.links import full_url
from accounts.models import Guest, Player, PlayerGroup
from leaderboard.models.runs import Run
from puzzles import registry
from puzzles.ids import ID_LENGTH, new_id
from puzzles.models import StoredPuzzle

MAX_TITLE_LENGTH = 80


class Challenge(models.Model):
    """A race on one puzzle. Dailies and league games are sealed challenges too."""

    class Mode(models.TextChoices):
        OPEN = "open", pgettext_lazy("challenge mode", "Open")
        SEALED = "sealed", pgettext_lazy("challenge mode", "Sealed")
        FOG = "fog", pgettext_lazy("challenge mode", "Fog")

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)
    title = models.CharField(max_length=MAX_TITLE_LENGTH, blank=True, default="")
    mode = models.CharField(max_length=6, choices=Mode)
    kind = models.CharField(max_length=30)
    puzzle = models.ForeignKey(StoredPuzzle, models.PROTECT, related_name="challenges")
    creator = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="challenges"
    )
    guest_creator = models.ForeignKey(
        Guest, models.SET_NULL, null=True, blank=True, related_name="challenges"
    )
    creator_plays = models.BooleanField(default=True)
    group = models.ForeignKey(
        PlayerGroup, models.SET_NULL, null=True, blank=True, related_name="challenges"
    )
    members_only = models.BooleanField(default=False)
    is_assigned = models.BooleanField(
        default=False, db_default=False, help_text="One level of a task, for its invitees alone."
    )
    has_invited = models.BooleanField(
        default=False, help_text="It has named players, even if their accounts are gone."
    )
    invitees = models.ManyToManyField(
        settings.AUTH_USER_MODEL, blank=True, related_name="challenges_received"
    )
    to_beat = models.ForeignKey(Run, models.SET_NULL, null=True, blank=True, related_name="+")
    rematch_of = models.OneToOneField(
        "self", models.SET_NULL, null=True, blank=True, related_name="rematch"
    )
    day = models.DateField(null=True, blank=True, help_text="Set for a daily.")
    league = models.CharField(max_length=60, blank=True, help_text="Where its games count.")
    is_solo = models.BooleanField(default=False, help_text="A league game, for its creator alone.")

    created_at = models.DateTimeField(default=timezone.now)
    deadline = models.DateTimeField()
    closes_at = models.DateTimeField(help_text="The deadline, or sooner once everyone has played.")
    stopped_at = models.DateTimeField(
        null=True, blank=True, help_text="When its creator closed it."
    )
    is_cancelled = models.BooleanField(default=False)
    ended_at = models.DateTimeField(
        null=True, blank=True, help_text="When its result was recorded."
    )
    announced = models.ForeignKey(
        Run,
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="+",
        help_text="The winning run, as last announced.",
    )
    told_up_to = models.PositiveBigIntegerField(
        null=True, blank=True, help_text="While its ending is being told: the last player's id."
    )

    class Meta:
        indexes = [
            models.Index(
                fields=["closes_at"], condition=models.Q(ended_at=None), name="yet_to_end"
            ),
            models.Index(
                fields=["told_up_to"],
                condition=models.Q(told_up_to__isnull=False),
                name="yet_to_tell",
            ),
        ]
        # Led by the kind, this index would tempt SQLite away from each player's own rows.
        constraints = [models.UniqueConstraint(fields=["day", "kind"], name="one_daily_a_day")]

    def __str__(self) -> str:
        return self.title or self.label

    def get_absolute_url(self) -> str:
        return reverse("races:challenge", args=[self.pk])

    @property
    def label(self) -> str:
        """What sort of challenge it is."""
        kind = self.site.kind.label
        if self.day:
            return str(self.site.daily_label)
        if self.is_solo:
            return gettext("League game: %(kind)s") % {"kind": kind}
        if self.is_assigned:
            return gettext("Task: %(kind)s") % {"kind": kind}
        if self.mode == self.Mode.OPEN:
            return gettext("Open challenge: %(kind)s") % {"kind": kind}
        if self.mode == self.Mode.FOG:
            return gettext("Fog challenge: %(kind)s") % {"kind": kind}
        return gettext("Sealed challenge: %(kind)s") % {"kind": kind}

    def is_made_by(self, visitor: Player | Guest | None) -> bool:
        if isinstance(visitor, Guest):
            return visitor.pk == self.guest_creator_id
        return visitor is not None and visitor.pk == self.creator_id

    @property
    def topic(self) -> str:
        return f"challenge:{self.pk}"

    @property
    def link(self) -> str:
        return full_url(self.get_absolute_url())

    @property
    def site(self) -> registry.KindSite:
        return registry.site_named(self.kind)

    @property
    def game(self) -> str:
        """The kind in the middle of an English sentence, with a capital only if it is a name."""
        kind = self.site.kind
        return kind.noun if kind.noun == kind.label.lower() else kind.label

    @property
    def has_seal(self) -> bool:
        """Whether its puzzle was made under a seal, which may since have been lifted."""
        return self.mode != self.Mode.OPEN

    @property
    def is_friendly(self) -> bool:
        return self.day is None and not self.is_solo

    @property
    def is_closed(self) -> bool:
        """No new run can begin."""
        return self.closes_at <= timezone.now()

    @property
    def is_over(self) -> bool:
        """Closed, with no run left that could change the result."""
        return self.is_closed and not self.puzzle.is_sealed

    @property
    def over_at(self) -> datetime:
        """When it was over, or will be if nothing changes."""
        sealed_until = self.puzzle.sealed_until if self.has_seal else None
        return max(self.closes_at, sealed_until or self.closes_at)

    @property
    def status(self) -> str:
        return "over" if self.is_over else "closing" if self.is_closed else "running"


class Entry(models.Model):
    """A run that was made through a challenge, or that set its time to beat."""

    challenge = models.ForeignKey(Challenge, models.CASCADE, related_name="entries", db_index=False)
    run = models.ForeignKey(Run, models.CASCADE, related_name="entries")
    contends_in = models.CharField(
        max_length=100,
        blank=True,
        db_index=True,
        help_text="A league, while this run may be its player's best on one of the boards there.",
    )

    class Meta:
        verbose_name_plural = "entries"
        constraints = [models.UniqueConstraint(fields=["challenge", "run"], name="entered_once")]

    def __str__(self) -> str:
        return f"Run {self.run_id} in challenge {self.challenge_id}"
