"""When a sealed challenge closes, and when its seal lifts.

Both are stored as times and worked out again whenever a run begins or ends, so that a stopped
worker can neither delay a close nor lift a seal.
"""

from datetime import datetime, timedelta
from functools import partial

from django.db import transaction
from django.db.models import Count, FilteredRelation, Max, Q, QuerySet
from django.utils import timezone

from accounts.models import Player
from leaderboard.challenges import results, rosters
from leaderboard.challenges.rosters import WALKED_AWAY as WALKED_AWAY
from leaderboard.models import Challenge, Run
from puzzles.models import StoredPuzzle

#: How long after the close a run that was under way may still end.
GRACE = timedelta(minutes=30)
#: Longer than any transaction lasts.
LAST_MINUTE = timedelta(minutes=1)
_CHANGEABLE = (
    "closes_at", "stopped_at", "is_cancelled", "ended_at", "announced_id", "has_invited",
    "creator_plays", "told_up_to",
)  # fmt: skip


def lock(challenge: Challenge) -> None:
    """Hold back the challenge's other transactions, and read what they may have changed."""
    rows = Challenge.objects.select_for_update(no_key=True).filter(pk=challenge.pk)
    for name, value in rows.values(*_CHANGEABLE).get().items():
        setattr(challenge, name, value)
    if challenge.has_seal and challenge.is_closed:
        challenge.puzzle.refresh_from_db(fields=["sealed_until"])


def is_far_from_closing(challenge: Challenge) -> bool:
    """No run moves a daily's close, so until its last minute its players need no lock."""
    return challenge.day is not None and timezone.now() < challenge.closes_at - LAST_MINUTE


def keep_sealed(challenge: Challenge) -> None:
    """Allow for runs that outlast the close, without the lock. Only the first call writes."""
    if challenge.puzzle.sealed_until != (until := challenge.closes_at + GRACE):
        _seal_until(challenge, until)


def review(challenge: Challenge) -> None:
    """Bring the close and the seal into line with the runs. The caller holds the lock."""
    if not challenge.has_seal or is_far_from_closing(challenge):
        return
    if not challenge.is_closed and (closes_at := _closing_time(challenge)) != challenge.closes_at:
        challenge.closes_at = closes_at
        challenge.save(update_fields=["closes_at"])
    grace = GRACE if under_way(challenge).exists() else timedelta()
    _seal_until(challenge, challenge.closes_at + grace)


def lift(challenge: Challenge) -> None:
    """Wait no longer for the runs under way. The caller holds the lock."""
    _seal_until(challenge, timezone.now())


def under_way(challenge: Challenge) -> QuerySet[Run]:
    return Run.objects.filter(puzzle=challenge.puzzle_id, sealed=True, status=Run.Status.OPEN)


def _seal_until(challenge: Challenge, until: datetime) -> None:
    # A seal that has lifted stays lifted: the code may already have been seen.
    sealed = StoredPuzzle.objects.filter(pk=challenge.puzzle_id, sealed_until__gt=timezone.now())
    if sealed.exclude(sealed_until=until).update(sealed_until=until) or challenge.puzzle.is_sealed:
        challenge.puzzle.sealed_until = until


def _closing_time(challenge: Challenge) -> datetime:
    if challenge.stopped_at:
        return challenge.stopped_at
    if not (challenge.is_solo or challenge.has_invited):
        return challenge.deadline
    attempt = FilteredRelation(
        "runs", condition=Q(runs__puzzle=challenge.puzzle_id, runs__sealed=True)
    )
    tally = (
        rosters.awaited(challenge)
        .alias(attempt=attempt)
        .aggregate(
            awaited=Count("pk"),
            begun=Count("attempt__opened_at"),
            last_finish=Max("attempt__finished_at"),
            last_unfinished=Max("attempt__opened_at", filter=Q(attempt__finished_at=None)),
        )
    )
    if not tally["begun"] or tally["begun"] < tally["awaited"]:
        return challenge.deadline
    walks_away = tally["last_unfinished"] and tally["last_unfinished"] + WALKED_AWAY
    ends: list[datetime] = [end for end in (tally["last_finish"], walks_away) if end]
    return min(challenge.deadline, max(timezone.now(), *ends))


def review_around(player: Player) -> None:
    """A challenge does not wait for a player who has been suspended or deleted."""
    sealed = results.involving(player).filter(puzzle__sealed_until__gt=timezone.now())
    for challenge_id in sealed.values_list("pk", flat=True):
        # An account that is being deleted is still there until the commit.
        transaction.on_commit(partial(_review_afresh, challenge_id))


@transaction.atomic
def _review_afresh(challenge_id: str) -> None:
    challenge = Challenge.objects.get(pk=challenge_id)
    lock(challenge)
    review(challenge)
