from django.conf import settings
from django.db import models
from django.utils import timezone

from accounts.models import Owned, PlayerGroup

MAX_CODE_LENGTH = 1000


class StoredPuzzle(models.Model):
    """A puzzle that someone has run, saved or ordered, kept whole beside its code."""

    code = models.CharField(max_length=MAX_CODE_LENGTH, unique=True)
    kind = models.CharField(max_length=30)
    content = models.JSONField()
    fingerprint = models.CharField(max_length=32, db_index=True)
    maker = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+"
    )
    sealed_until = models.DateTimeField(null=True, blank=True)
    podium_of = models.ForeignKey(
        PlayerGroup,
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="+",
        db_index=False,
        help_text="Only this group's teachers see more than the podium and their own result.",
    )
    created_at = models.DateTimeField(default=timezone.now)
    renewed_at = models.DateTimeField(
        null=True, blank=True, help_text="When it was stored again, to within half a day."
    )

    class Meta:
        indexes = [
            models.Index(
                name="puzzles_with_podium",
                fields=["podium_of"],
                condition=models.Q(podium_of__isnull=False),
            )
        ]

    def __str__(self) -> str:
        return self.public_code or f"Sealed {self.kind}"

    @property
    def is_sealed(self) -> bool:
        return self.sealed_until is not None and timezone.now() < self.sealed_until

    @property
    def public_code(self) -> str | None:
        return None if self.is_sealed else self.code


class Source(models.Model):
    """Input that a code names, such as a word list. It never changes."""

    key = models.CharField(primary_key=True, max_length=12)
    data = models.JSONField()
    unused_since = models.DateTimeField(
        null=True, blank=True, help_text="Null once a code may name it. It is then kept for ever."
    )

    class Meta:
        indexes = [
            models.Index(
                name="puzzles_source_unused",
                fields=["unused_since"],
                condition=models.Q(unused_since__isnull=False),
            )
        ]

    def __str__(self) -> str:
        return self.key


class SourceCharge(models.Model):
    """A use of the quota for sources. It outlasts its payer, so leaving gives nothing back."""

    payer = models.CharField(max_length=40, db_index=True, help_text="A visitor or a network.")
    size = models.PositiveIntegerField()
    made_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"{self.size} bytes for {self.payer}"


class Reveal(Owned):
    """The first time that someone obtained an answer, or supplied a source."""

    class Way(models.TextChoices):
        """Each label ends the sentence "This run is not ranked because you…"."""

        SOLUTION = "solution", "looked at the solution"
        HINT = "hint", "took a hint"
        KEY = "key", "printed the answer key"
        SHEET = "sheet", "printed a sheet that gives the answer away"
        EXPORT = "export", "exported the solution"
        REPLAY = "replay", "watched someone else’s run"
        SOLVER = "solver", "had a solver work it out"
        LOSS = "loss", "lost a game on this board"
        SUPPLIED = "supplied", "supplied its content"

    fingerprint = models.CharField(max_length=32)
    way = models.CharField(max_length=10, choices=Way)
    seen_at = models.DateTimeField(default=timezone.now)

    class Meta(Owned.Meta):
        indexes = [models.Index(fields=["player", "fingerprint"])]

    def __str__(self) -> str:
        return f"{self.way} of {self.fingerprint}"
