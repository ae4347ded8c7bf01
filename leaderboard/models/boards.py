from typing import TypeVar

from django.conf import settings
from django.db import models

from leaderboard.models.runs import Run
from puzzles.models import StoredPuzzle

M = TypeVar("M", bound=models.Model)


class WithoutPupils(models.Manager[M]):
    """For a table with an `is_pupil` column, so that a query is public unless it asks otherwise."""

    def get_queryset(self) -> models.QuerySet[M]:
        return super().get_queryset().filter(is_pupil=False)


class Best(models.Model):
    """A player's best ranked run of a puzzle, so that a board is an index scan."""

    ORDER = ("time_ms", "finished_at", "player_id")

    puzzle = models.ForeignKey(StoredPuzzle, models.CASCADE, related_name="bests", db_index=False)
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="bests")
    run = models.ForeignKey(Run, models.CASCADE, related_name="+")
    time_ms = models.PositiveBigIntegerField()
    finished_at = models.DateTimeField()
    is_pupil = models.BooleanField(
        default=False, db_default=False, help_text="If so, no size or band counts it."
    )

    with_pupils = models.Manager()
    objects = WithoutPupils()

    class Meta:
        indexes = [
            models.Index(
                fields=["puzzle", "time_ms", "finished_at", "player"],
                condition=models.Q(is_pupil=False),
                name="public_bests",
            )
        ]
        constraints = [models.UniqueConstraint(fields=["puzzle", "player"], name="one_best_each")]

    def __str__(self) -> str:
        return f"{self.time_ms} ms by player {self.player_id}"


class BoardSize(models.Model):
    """How many players a board has. Counting them would make a long board's first page slow."""

    puzzle = models.OneToOneField(
        StoredPuzzle, models.CASCADE, primary_key=True, related_name="board_size"
    )
    players = models.PositiveIntegerField(default=0)
    changes = models.PositiveBigIntegerField(
        default=0, db_default=0, help_text="Grows with each change, so a refresh can be skipped."
    )
    is_banded = models.BooleanField(
        default=False, db_default=False, help_text="Whether it has `TimeBand` rows."
    )

    def __str__(self) -> str:
        return f"{self.players} players"


class TimeBand(models.Model):
    """How many bests on a long board lie in a narrow range of times, so that ranks are sums."""

    puzzle = models.ForeignKey(StoredPuzzle, models.CASCADE, related_name="+", db_index=False)
    from_ms = models.PositiveBigIntegerField()
    players = models.IntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["puzzle", "from_ms"], name="one_band_each")]

    def __str__(self) -> str:
        return f"{self.players} players from {self.from_ms} ms"
