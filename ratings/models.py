"""Races and runs are the truth. Results and awards are the ledger, and scores are its sums."""

from collections.abc import Collection
from typing import TypeVar

from django.conf import settings
from django.db import models
from django.db.models.functions import Concat
from django.db.models.lookups import Exact

from background.leases import Leased
from leaderboard.models import Challenge
from leaderboard.models.boards import WithoutPupils
from puzzles.models import StoredPuzzle

M = TypeVar("M", bound=models.Model)


def of_players(
    rows: models.QuerySet[M], players: Collection[int], column: str, value: object
) -> models.QuerySet[M]:
    """Their rows with that value in a column, found by player and never by the column's index.

    A planner takes a race or a week that it has no statistics for to be tiny, and would read all of
    it for each batch of players.
    """
    as_text = Concat(column, models.Value(""), output_field=models.TextField())
    is_equal = Exact(as_text, str(value))
    return rows.filter(is_equal, player__in=players)


class Race(models.Model):
    """A daily, a challenge or a room's round that is over."""

    key = models.CharField(max_length=40, unique=True)
    kind = models.CharField(max_length=30)
    puzzle = models.ForeignKey(StoredPuzzle, models.PROTECT, related_name="+")
    challenge = models.OneToOneField(Challenge, models.PROTECT, null=True, related_name="+")
    order = models.JSONField(
        null=True, help_text="Without a challenge: the ids of the runs in each place, best first."
    )
    over_at = models.DateTimeField(help_text="Races are rated in this order, and then by id.")

    def __str__(self) -> str:
        return self.key


class Result(models.Model):
    """What one race made of one player's rating."""

    race = models.ForeignKey(Race, models.CASCADE, related_name="results", db_index=False)
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, db_index=False)
    kind = models.CharField(max_length=30)
    over_at = models.DateTimeField()
    mu = models.FloatField()
    sigma = models.FloatField()
    races = models.PositiveIntegerField(help_text="The player's rated races, up to this one.")
    rating = models.IntegerField()
    change = models.IntegerField()

    class Meta:
        default_related_name = "race_results"
        indexes = [models.Index(fields=["player", "kind", "over_at", "race"])]
        constraints = [models.UniqueConstraint(fields=["race", "player"], name="one_result_each")]

    def __str__(self) -> str:
        return f"{self.change:+} for player {self.player_id}"


class Award(models.Model):
    """Weekly points for one race or featured puzzle."""

    source = models.CharField(max_length=40)
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="awards", db_index=False
    )
    day = models.DateField()
    points = models.PositiveSmallIntegerField()
    is_capped = models.BooleanField(default=False, help_text="A day has a limit on such points.")

    class Meta:
        indexes = [models.Index(fields=["player", "day"])]
        constraints = [models.UniqueConstraint(fields=["source", "player"], name="one_award_each")]

    def __str__(self) -> str:
        return f"{self.points} points for player {self.player_id}"


class Score(models.Model):
    """A player's row in one week's table, or in one kind's ratings."""

    table = models.CharField(max_length=40)
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="scores", db_index=False
    )
    value = models.IntegerField()
    races = models.PositiveIntegerField(default=0)
    merit = models.IntegerField(help_text="What the table is sorted by, highest first.")
    is_pupil = models.BooleanField(
        default=False, db_default=False, help_text="If so, no tally counts it."
    )

    with_pupils = models.Manager()
    objects = WithoutPupils()

    class Meta:
        indexes = [
            models.Index(
                fields=["table", "-merit", "player"],
                condition=models.Q(is_pupil=False),
                name="public_scores",
            )
        ]
        constraints = [models.UniqueConstraint(fields=["player", "table"], name="one_score_each")]

    def __str__(self) -> str:
        return f"{self.value} for player {self.player_id}"


class Tally(models.Model):
    """How many players in a table have one merit, so that its size and a rank are short sums."""

    table = models.CharField(max_length=40)
    merit = models.IntegerField()
    players = models.PositiveIntegerField()

    class Meta:
        verbose_name_plural = "tallies"
        constraints = [models.UniqueConstraint(fields=["table", "merit"], name="one_tally_each")]

    def __str__(self) -> str:
        return f"{self.players} players at {self.merit}"


class StaleRace(models.Model):
    """A race to settle, perhaps again. Asking only ever adds a row, so it waits for nobody."""

    race = models.ForeignKey(Race, models.CASCADE, related_name="+")
    over_at = models.DateTimeField()

    class Meta:
        indexes = [models.Index(fields=["over_at", "race"])]

    def __str__(self) -> str:
        return f"Race {self.race_id}"


class StaleWeek(models.Model):
    """A player's week whose awards must be added up again."""

    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    week = models.DateField()

    def __str__(self) -> str:
        return f"Week of {self.week} for player {self.player_id}"


class Ledger(Leased):
    """The one row whose lease lets a process write results and scores."""

    def __str__(self) -> str:
        return "The ledger"
