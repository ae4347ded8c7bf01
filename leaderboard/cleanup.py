"""Removing runs that nobody will finish."""

from datetime import timedelta

from django.db.models import Q
from django.utils import timezone

from leaderboard.models import Run
from leaderboard.runs.opening import drop

UNSTARTED_LIFETIME = timedelta(days=1)
#: Long enough for a browser that was offline to come back with its finish.
STARTED_LIFETIME = timedelta(days=30)
_BATCH = 500


def remove_abandoned_runs() -> int:
    """Drop them, and say how many. Attempts stay spent, and reveals are never touched."""
    now = timezone.now()
    unstarted = Q(started_at=None, is_attempt=False, opened_at__lt=now - UNSTARTED_LIFETIME)
    stale = Run.objects.filter(
        unstarted | Q(opened_at__lt=now - STARTED_LIFETIME), status=Run.Status.OPEN
    ).exclude(puzzle__sealed_until__gt=now)
    total = 0
    while ids := list(stale.values_list("pk", flat=True)[:_BATCH]):
        total += drop(Run.objects.filter(pk__in=ids))
    return total
