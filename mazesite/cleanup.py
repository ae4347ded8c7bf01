"""Removing what nobody can use any more. No player's reveal, attempt or result is among it."""

from datetime import timedelta

from django.contrib.sessions.models import Session
from django.core.cache import cache
from django.utils import timezone

from accounts.inbox import forget_old_notices
from accounts.models import Guest
from leaderboard.cleanup import remove_abandoned_runs

#: Longer than a session lasts, so no browser can still claim what the guest did.
GUEST_RETENTION = timedelta(days=30)
#: Each batch is a short transaction, so that finishes never wait long for SQLite's one writer.
_BATCH = 200


def clean_up() -> dict[str, int]:
    """How many of each sort of thing were removed."""
    cache.remove_expired()  # type: ignore[attr-defined]
    return {
        "abandoned runs": remove_abandoned_runs(),
        "old guests": remove_old_guests(),
        "old notices": forget_old_notices(),
        "expired sessions": Session.objects.filter(expire_date__lt=timezone.now()).delete()[0],
    }


def remove_old_guests() -> int:
    old = Guest.objects.filter(last_active__lt=timezone.now() - GUEST_RETENTION)
    removed = 0
    while batch := list(old.values_list("pk", flat=True)[:_BATCH]):
        Guest.objects.filter(pk__in=batch).delete()
        removed += len(batch)
    return removed
