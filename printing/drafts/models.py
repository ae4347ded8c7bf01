from typing import TypedDict

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from background.leases import Leased
from i18n.fields import MessageField
from i18n.messages import phrase
from puzzles.engine.kind import Json
from puzzles.ids import ID_LENGTH, new_id


class DraftChapter(TypedDict):
    #: Names the chapter wherever it is moved to.
    key: str
    fields: Json
    codes: list[str]


class Draft(Leased):
    """A book that is being built. While it lacks puzzles, it is also work for a worker."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="drafts")
    options = models.JSONField(help_text="The order's fields, less its chapters.")
    chapters = models.JSONField()
    revision = models.PositiveIntegerField(default=1, help_text="Rises with every change.")
    reason = MessageField(blank=True, help_text="Why its puzzles could not be made.")
    orders = models.ManyToManyField("printing.PrintOrder", related_name="drafts", blank=True)
    ordered_revision = models.PositiveIntegerField(default=0)
    changed_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-changed_at"]

    def __str__(self) -> str:
        return self.options.get("title") or str(phrase("Untitled book"))

    def get_absolute_url(self) -> str:
        return reverse("printing:book", args=[self.pk])

    @property
    def order_fields(self) -> Json:
        """As the API takes them, to make new puzzles."""
        return {**self.options, "chapters": [chapter["fields"] for chapter in self.chapters]}

    @property
    def codes(self) -> list[list[str]]:
        return [chapter["codes"] for chapter in self.chapters]

    @property
    def all_codes(self) -> list[str]:
        return [code for own in self.codes for code in own]

    @property
    def count(self) -> int:
        return sum(chapter["fields"]["count"] for chapter in self.chapters)

    @property
    def made(self) -> int:
        return sum(map(len, self.codes))

    @property
    def is_complete(self) -> bool:
        return self.made == self.count

    def with_codes(self, codes: list[list[str]]) -> list[DraftChapter]:
        pairs = zip(self.chapters, codes, strict=True)
        return [
            DraftChapter(key=each["key"], fields=each["fields"], codes=own) for each, own in pairs
        ]


class DraftCharge(models.Model):
    """Puzzles made for a player's drafts. It outlasts them, so deleting one gives nothing back."""

    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    puzzles = models.PositiveIntegerField()
    made_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"{self.puzzles} puzzles"
