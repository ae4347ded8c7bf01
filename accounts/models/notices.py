from django.db import models
from django.utils import timezone

from accounts.models.players import Player
from accounts.sentences import Values, recognise, sentence_for
from i18n import languages


class Notice(models.Model):
    """A line in someone's inbox: what happened, as a key and its values."""

    recipient = models.ForeignKey(Player, models.CASCADE, related_name="notices")
    sender = models.ForeignKey(
        Player, models.CASCADE, null=True, blank=True, related_name="notices_sent"
    )
    key = models.CharField(max_length=60, blank=True, default="")
    values = models.JSONField(default=dict, blank=True)
    text = models.TextField(blank=True, help_text="With no key: the words after the sender's name.")
    url = models.TextField()
    is_read = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now, db_index=True)

    class Meta:
        ordering = ["-pk"]
        indexes = [models.Index(fields=["recipient", "is_read"])]

    def __str__(self) -> str:
        template, fields = self.wording()
        return template % fields

    def wording(self) -> tuple[str, Values]:
        """The sentence in the reader's language, and what goes into each of its fields."""
        if self.key:
            sentence, values = sentence_for(self.key), self.values
        elif languages.active() != languages.ENGLISH and (known := recognise(self.text)):
            sentence, values = known
        else:
            return "%(sender)s %(text)s", {"sender": self.sender, "text": self.text}
        return str(sentence.template), {**sentence.present(values), "sender": self.sender}
