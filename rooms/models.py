"""A room's phase is never stored. It follows from its rounds' times, so it survives a restart."""

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from accounts.links import full_url
from accounts.models import Guest, PlayerGroup
from leaderboard.models import Run
from puzzles import registry
from puzzles.ids import ID_LENGTH, new_id
from puzzles.models import StoredPuzzle

PIN_LENGTH = 6


class Room(models.Model):
    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)
    pin = models.CharField(  # noqa: DJ001 (many closed rooms have none, and a PIN is unique)
        max_length=PIN_LENGTH, unique=True, null=True, help_text="Null once the room has closed."
    )
    host = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="rooms_hosted")
    group = models.ForeignKey(
        PlayerGroup, models.SET_NULL, null=True, blank=True, related_name="rooms"
    )
    language = models.CharField(max_length=20, help_text="Of the names that it hands out.")

    kind = models.CharField(max_length=30)
    options = models.JSONField()
    level_options = models.JSONField(
        null=True, blank=True, help_text="By level, if each racer has a puzzle of their own level."
    )
    fog = models.BooleanField(default=False)
    round_count = models.PositiveSmallIntegerField()
    grows_harder = models.BooleanField(default=False)
    time_limit = models.PositiveIntegerField(help_text="Of a round, in seconds.")

    host_plays = models.BooleanField(default=True)
    is_locked = models.BooleanField(default=False)
    friendly_names = models.BooleanField(default=False)
    podium_only = models.BooleanField(
        default=False, db_default=False, help_text="Racers see the podium and their own result."
    )
    shows_puzzle = models.BooleanField(default=False, help_text="On the big screen, in a round.")

    game = models.PositiveIntegerField(default=1, help_text="Points start again with each game.")
    created_at = models.DateTimeField(default=timezone.now)
    active_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-created_at"]

    def __str__(self) -> str:
        return f"Room {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("rooms:room", args=[self.pk])

    @property
    def link(self) -> str:
        return full_url(self.get_absolute_url())

    @property
    def topic(self) -> str:
        return f"room:{self.pk}"

    @property
    def site(self) -> registry.KindSite:
        return registry.site_named(self.kind)

    @property
    def is_closed(self) -> bool:
        return self.pin is None

    @property
    def has_levels(self) -> bool:
        return self.level_options is not None


class Member(models.Model):
    """Someone's place in a room. A guest's name and results stay after the guest has gone."""

    class Presence(models.TextChoices):
        HERE = "here"
        LEFT = "left"
        REMOVED = "removed"

    room = models.ForeignKey(Room, models.CASCADE, related_name="members")
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, blank=True, related_name="room_places"
    )
    guest = models.ForeignKey(
        Guest, models.SET_NULL, null=True, blank=True, related_name="room_places"
    )
    name = models.TextField()
    name_key = models.TextField()
    name_shape = models.TextField()
    presence = models.CharField(max_length=7, choices=Presence, default=Presence.HERE)

    #: Their player's, on the members that `standings.read` gives.
    is_pupil: bool | None = None

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(fields=["room", "player"], name="one_place_a_player"),
            models.UniqueConstraint(fields=["room", "guest"], name="one_place_a_guest"),
        ]

    def __str__(self) -> str:
        return self.name

    def sees_everyone(self, room: Room) -> bool:
        """If not, they see only the podium and their own result."""
        return not room.podium_only or self.player_id == room.host_id


class Round(models.Model):
    room = models.ForeignKey(Room, models.CASCADE, related_name="rounds")
    game = models.PositiveIntegerField()
    number = models.PositiveSmallIntegerField()
    #: In a room with levels it is one level's, and each racer's run has their own.
    puzzle = models.ForeignKey(StoredPuzzle, models.PROTECT, related_name="rounds")
    starts_at = models.DateTimeField()
    ends_at = models.DateTimeField(help_text="The time limit, or when it was ended before that.")
    is_settled = models.BooleanField(
        default=False, help_text="Whether it is stored how far each racer got."
    )

    class Meta:
        ordering = ["game", "number"]
        constraints = [
            models.UniqueConstraint(fields=["room", "game", "number"], name="one_round_a_number")
        ]
        indexes = [
            models.Index(
                fields=["ends_at"], condition=models.Q(is_settled=False), name="unsettled_rounds"
            )
        ]

    def __str__(self) -> str:
        return f"Round {self.number} of game {self.game}"


class Racer(models.Model):
    """A member in one round. Places and points are worked out from these rows."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="racers")
    member = models.ForeignKey(Member, models.CASCADE, related_name="races")
    run = models.OneToOneField(Run, models.SET_NULL, null=True, related_name="racer")
    level = models.CharField(max_length=10, blank=True, default="", db_default="")
    is_present = models.BooleanField(
        default=False, help_text="They were ready in the countdown, or asked for the puzzle."
    )
    is_done = models.BooleanField(default=False, help_text="Their run has been judged.")
    time_ms = models.PositiveBigIntegerField(null=True, blank=True, help_text="If it was clean.")
    progress = models.FloatField(default=0, help_text="Once they are done, or it is settled.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["round", "member"], name="one_race_each")]

    def __str__(self) -> str:
        return f"Member {self.member_id} in round {self.round_id}"
