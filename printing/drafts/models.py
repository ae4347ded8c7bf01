from typing import NotRequired, TypedDict

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from background.leases import Leased
from i18n.fields import MessageField
from i18n.messages import phrase
from printing.chapters import kinds_of
from printing.engine.design import Design
from printing.engine.options import read_design
from puzzles.engine.errors import NotFoundError
from puzzles.engine.kind import Json
from puzzles.ids import ID_LENGTH, new_id


class DraftChapter(TypedDict):
    #: Names the chapter wherever it is moved to.
    key: str
    #: As the API takes a chapter.
    fields: Json
    #: The puzzles that it has so far.
    codes: list[str]
    #: The kind's form as it was sent, if its maker's own words or letters were in it.
    typed: NotRequired[Json]


def listed_codes(chapter: DraftChapter) -> list[str]:
    """Empty unless its maker chose its puzzles by their codes."""
    return list(chapter["fields"].get("codes", ()))


def count_of(chapter: DraftChapter) -> int:
    return len(listed_codes(chapter)) or int(chapter["fields"]["count"])


def kinds_in(chapter: DraftChapter) -> list[str]:
    return kinds_of(listed_codes(chapter)) or [chapter["fields"]["kind"]]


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
        return sum(map(count_of, self.chapters))

    @property
    def made(self) -> int:
        return sum(map(len, self.codes))

    @property
    def is_complete(self) -> bool:
        return self.made == self.count

    @property
    def design(self) -> Design:
        return read_design(self.options)

    def chapter(self, key: str) -> DraftChapter:
        chapters: list[DraftChapter] = self.chapters
        for chapter in chapters:
            if chapter["key"] == key:
                return chapter
        raise NotFoundError(phrase("This book no longer has that chapter."))


class DraftCharge(models.Model):
    """Puzzles made for a player's drafts. It outlasts them, so deleting one gives nothing back."""

    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    puzzles = models.PositiveIntegerField()
    made_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"{self.puzzles} puzzles"
