"""When a sealed challenge closes, and when its seal lifts.

Both are stored as times and worked out again whenever a run begins or ends, so that nothing
has to happen at the moment of closing.
"""

from datetime import datetime, timedelta
from functools import partial

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from accounts.models import Player
from leaderboard.models import Challenge, Run
from puzzles.models import StoredPuzzle

#: How long after the close a run that was under way may still end.
GRACE = timedelta(minutes=30)
#: An attempt left unfinished for this long counts as played, so it cannot hold everyone up.
WALKED_AWAY = timedelta(hours=1)


def lock(challenge: Challenge) -> None:
    """Hold back the challenge's other transactions, and read when it now closes."""
    rows = Challenge.objects.select_for_update(no_key=True).filter(pk=challenge.pk)
    challenge.closes_at = rows.values_list("closes_at", flat=True).get()


def review(challenge: Challenge) -> None:
    """Bring the close and the seal into line with the runs. The caller holds the lock."""
    if not challenge.has_seal:
        return
    if not challenge.is_closed and (closes_at := _closing_time(challenge)) != challenge.closes_at:
        challenge.closes_at = closes_at
        challenge.save(update_fields=["closes_at"])
    under_way = Run.objects.filter(puzzle=challenge.puzzle_id, sealed=True, status=Run.Status.OPEN)
    until = challenge.closes_at + GRACE if under_way.exists() else challenge.closes_at
    # A seal that has lifted stays lifted: the code may already have been seen.
    sealed = StoredPuzzle.objects.filter(pk=challenge.puzzle_id, sealed_until__gt=timezone.now())
    if sealed.update(sealed_until=until):
        challenge.puzzle.sealed_until = until


def _closing_time(challenge: Challenge) -> datetime:
    if challenge.day or not (challenge.is_solo or challenge.invitees.exists()):
        return challenge.deadline
    awaited = set(challenge.invitees.filter(is_active=True).values_list("pk", flat=True))
    if challenge.creator and challenge.creator.is_active:
        awaited.add(challenge.creator.pk)
    attempts = Run.objects.filter(puzzle=challenge.puzzle_id, sealed=True, player__in=awaited)
    times = list(attempts.values_list("opened_at", "finished_at"))
    if not times or len(times) < len(awaited):
        return challenge.deadline
    ends = [finished_at or opened_at + WALKED_AWAY for opened_at, finished_at in times]
    return min(challenge.deadline, max(timezone.now(), *ends))


def review_around(player: Player) -> None:
    """A challenge does not wait for a player who has been suspended or deleted."""
    involved = (
        Q(creator=player)
        | Q(pk__in=player.challenges_received.values("pk"))
        | Q(puzzle__in=Run.objects.filter(player=player, sealed=True).values("puzzle"))
    )
    for challenge in Challenge.objects.filter(involved, puzzle__sealed_until__gt=timezone.now()):
        # An account that is being deleted is still there until the commit.
        transaction.on_commit(partial(_review_afresh, challenge.pk))


@transaction.atomic
def _review_afresh(challenge_id: str) -> None:
    challenge = Challenge.objects.get(pk=challenge_id)
    lock(challenge)
    review(challenge)
