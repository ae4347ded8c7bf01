from django.db import models
from django.utils import timezone

from background.leases import Leased


class SurveyJob(Leased):
    """A survey too long for a request, and how far the workers have got with it."""

    #: The chart and all its settings, so that asking twice makes one job.
    key = models.CharField(primary_key=True, max_length=200)
    samples_done = models.PositiveIntegerField(default=0)
    work_left = models.PositiveBigIntegerField()
    tally = models.JSONField()
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.key
