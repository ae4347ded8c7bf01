from django.conf import settings
from django.db import models
from django.urls import reverse

from puzzles.ids import ID_LENGTH, new_id

MAX_NAME_LENGTH = 80


class SavedList(models.Model):
    """A player's list as they wrote it. Puzzles are made from copies, so it can change freely."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="word_lists")
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    words = models.TextField()
    separator = models.CharField(max_length=10)
    first_row = models.CharField(max_length=10)
    language = models.CharField(max_length=35, blank=True)
    drop_accents = models.BooleanField(default=False, db_default=False)
    word_count = models.PositiveIntegerField()
    characters = models.PositiveIntegerField()
    updated_at = models.DateTimeField(auto_now=True)

    class Meta:
        ordering = ["-updated_at"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return f"{reverse('crosswords:maker')}?list={self.pk}"

    def as_fields(self) -> dict[str, object]:
        """The list as a request would give it."""
        names = ("name", "words", "separator", "first_row", "language", "drop_accents")
        return {name: getattr(self, name) for name in names}
