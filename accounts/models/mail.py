from django.db import models
from django.utils import timezone

from background.leases import Leased


class OutgoingMail(Leased):
    """An e-mail that the mail server has yet to take. It is deleted once it has."""

    address = models.EmailField()
    subject = models.TextField()
    body = models.TextField()
    headers = models.JSONField(default=dict)
    is_awaited = models.BooleanField(default=False, help_text="Someone has just asked for it.")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-is_awaited", "pk"]

    def __str__(self) -> str:
        return f"Mail {self.pk}"
