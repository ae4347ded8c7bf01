from datetime import datetime

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import pgettext_lazy

from accounts.models import Owned
from leaderboard.reasons import ReasonField
from puzzles.ids import ID_LENGTH, new_id
from puzzles.models import StoredPuzzle


class Run(Owned):
    """One game of one puzzle, from when it was shown to its verdict."""

    class Status(models.TextChoices):
        OPEN = "open", pgettext_lazy("run status", "Open")
        #: Never finished, and kept only because it used up an attempt.
        ABANDONED = "abandoned", pgettext_lazy("run status", "Abandoned")
        RANKED = "ranked", pgettext_lazy("run status", "Ranked")
        UNRANKED = "unranked", pgettext_lazy("run status", "Unranked")
        HELD = "held", pgettext_lazy("run status", "Held")
        ASSISTED = "assisted", pgettext_lazy("run status", "Assisted")

    class Doubt(models.TextChoices):
        AHEAD_OF_CLOCK = "ahead", "The moves claim more time than had passed"
        TOO_FAST = "fast", "The moves came faster than a person can play"

    class Ruling(models.TextChoices):
        RESTORED = "restored"
        REMOVED = "removed"

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)
    puzzle = models.ForeignKey(StoredPuzzle, models.PROTECT, related_name="runs")
    sealed = models.BooleanField(default=False)
    fog = models.BooleanField(default=False)
    is_attempt = models.BooleanField(
        default=False, help_text="Timed from its opening, resumed, and never given back."
    )

    opened_at = models.DateTimeField(default=timezone.now)
    started_at = models.DateTimeField(null=True, blank=True)
    solution_shown = models.BooleanField(default=False)
    # Where the server answers each move: the game so far, so that no move needs a replay.
    state = models.JSONField(null=True, blank=True)
    moves_received = models.PositiveIntegerField(default=0)
    latest_moves = models.JSONField(
        null=True, blank=True, help_text="The answered moves that follow those in `sent_moves`."
    )
    ended_at = models.DateTimeField(
        null=True, blank=True, help_text="When the answered move that ended the game arrived."
    )
    draft = models.JSONField(
        null=True, blank=True, help_text="An attempt's moves and notes, for other devices."
    )
    draft_saves = models.PositiveIntegerField(default=0, db_default=0)
    progress = models.FloatField(
        null=True, blank=True, help_text="What others are shown, if they follow the run live."
    )
    spot = models.JSONField(null=True, blank=True, help_text="Where a live run's dot is.")

    finished_at = models.DateTimeField(null=True, blank=True)
    log = models.JSONField(null=True, blank=True)
    won = models.BooleanField(default=False)
    log_ms = models.PositiveBigIntegerField(null=True, blank=True)
    server_ms = models.PositiveBigIntegerField(null=True, blank=True)
    time_ms = models.PositiveBigIntegerField(null=True, blank=True)
    measures = models.JSONField(default=dict, blank=True)
    doubt = models.CharField(max_length=5, choices=Doubt, blank=True)
    outlasted_seal = models.BooleanField(default=False)
    ruling = models.CharField(max_length=8, choices=Ruling, blank=True)

    status = models.CharField(max_length=9, choices=Status, default=Status.OPEN)
    reason = ReasonField(blank=True)
    is_clean = models.BooleanField(default=False, help_text="Ranked, or would be if signed in.")
    rank = models.PositiveIntegerField(
        null=True, blank=True, help_text="The player's place when the run was judged."
    )

    #: Set on the instance that opened the run, and not on one that resumes it.
    is_new = False

    class Meta(Owned.Meta):
        indexes = [
            models.Index(fields=["player", "puzzle", "-finished_at"]),
            models.Index(fields=["player", "-finished_at"]),
            models.Index(
                fields=["player", "opened_at"], condition=models.Q(status="open"), name="open_runs"
            ),
            models.Index(
                fields=["finished_at"], condition=models.Q(status="held"), name="held_runs"
            ),
        ]
        constraints = [
            *Owned.Meta.constraints,
            models.UniqueConstraint(
                fields=["puzzle", "player"],
                condition=models.Q(sealed=True),
                name="one_sealed_attempt",
            ),
        ]

    def __str__(self) -> str:
        return f"Run {self.pk}"

    @property
    def is_open(self) -> bool:
        return self.status == self.Status.OPEN

    @property
    def is_live(self) -> bool:
        return self.progress is not None

    @property
    def is_in_play(self) -> bool:
        return self.is_open and (self.is_attempt or self.started_at is not None)

    @property
    def public_measures(self) -> dict[str, float]:
        """Measures such as the shortest path are statistics, which a seal keeps back."""
        return {} if self.puzzle.is_sealed else dict(self.measures)

    @property
    def clock_start(self) -> datetime:
        return self.opened_at if self.is_attempt else self.started_at or self.opened_at


class SentMove(models.Model):
    """A move that the server has answered. The finish must agree with these, and replaces them."""

    run = models.ForeignKey(Run, models.CASCADE, related_name="sent_moves", db_index=False)
    index = models.PositiveIntegerField()
    at_ms = models.PositiveBigIntegerField()
    move = models.TextField()
    followed_by = models.JSONField(
        null=True, blank=True, help_text="The next moves, which share this row to be written fast."
    )

    class Meta:
        ordering = ["index"]
        constraints = [models.UniqueConstraint(fields=["run", "index"], name="one_move_per_index")]

    def __str__(self) -> str:
        return self.move


class Report(models.Model):
    """A player's request that staff look at a run. A ruling on the run deletes it."""

    run = models.ForeignKey(Run, models.CASCADE, related_name="reports")
    reporter = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="reports")
    note = models.CharField(max_length=500, blank=True)
    made_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["run", "reporter"], name="one_report_each")]

    def __str__(self) -> str:
        return f"Report of run {self.run_id}"
