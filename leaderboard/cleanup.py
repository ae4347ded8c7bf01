"""Removing runs that nobody will finish."""

from datetime import timedelta

from django.utils import timezone

from leaderboard.models import Run
from leaderboard.runs.opening import drop

#: Long enough for a browser that was offline to come back with its finish.
STARTED_LIFETIME = timedelta(days=30)
#: A browser that was offline from the first move could not send the start either.
UNSTARTED_LIFETIME = STARTED_LIFETIME
_BATCH = 200


def remove_abandoned_runs() -> int:
    """Drop them, and say how many. Attempts stay spent, and reveals are never touched."""
    now = timezone.now()
    old = Run.objects.filter(status=Run.Status.OPEN, opened_at__lt=now - STARTED_LIFETIME)
    stale = old.exclude(puzzle__sealed_until__gt=now)
    total = 0
    while ids := list(stale.values_list("pk", flat=True)[:_BATCH]):
        total += drop(Run.objects.filter(pk__in=ids))
    return total
