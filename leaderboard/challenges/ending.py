"""Ending a challenge: one step, which can safely be run again.

Whether a challenge is over follows from stored times. Ending is what is then done about it.
The creator, the last finisher, the first viewer and a periodic sweep all lead to `end`.
"""

from datetime import timedelta
from functools import partial

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from accounts.models import Player
from accounts.visitors import Visitor
from background.batches import short_transaction
from i18n.messages import phrase
from leaderboard.challenges import news, results, seals
from leaderboard.models import Challenge, Run
from leaderboard.signals import challenge_ended
from live import hints
from puzzles.engine.errors import ConflictError, ForbiddenError, SignInRequiredError

#: A finish that arrived in time may take this long to be stored.
SETTLING = timedelta(seconds=10)
#: A result that is older than this is not news, so nobody is told.
NEWS_FOR = timedelta(days=3)
MOST_IN_A_SWEEP = 1000


@transaction.atomic
def end(challenge: Challenge) -> None:
    """If it is over, record that and announce the result. A repeat acts only on a new winner."""
    seals.lock(challenge)
    seals.review(challenge)
    hints.send(challenge.topic)
    is_first = challenge.ended_at is None
    if not challenge.is_over or (is_first and _is_settling(challenge)):
        return
    winner = results.winning_run(challenge)
    if not is_first and challenge.announced_id == (winner and winner.pk):
        return
    challenge.ended_at, challenge.announced = challenge.ended_at or timezone.now(), winner
    challenge.save(update_fields=["ended_at", "announced"])
    is_news = not is_first or timezone.now() < challenge.over_at + NEWS_FOR
    if is_news and not challenge.is_cancelled:
        news.tell_ending(challenge, only_to_correct=not is_first)
    challenge_ended.send(Challenge, challenge=challenge)


def _is_settling(challenge: Challenge) -> bool:
    """Whether a finish may have arrived in time, and be on its way to the database."""
    if timezone.now() >= challenge.over_at + SETTLING:
        return False
    in_play = Q(is_attempt=True) | Q(started_at__isnull=False)
    return Run.objects.filter(
        in_play, entries__challenge=challenge.pk, status=Run.Status.OPEN
    ).exists()


def end_if_due(challenge: Challenge) -> None:
    """Takes no lock unless there is something to do, so every view of a challenge can call it."""
    if challenge.ended_at or not challenge.is_closed:
        return
    waits = _is_settling(challenge) if challenge.is_over else seals.under_way(challenge).exists()
    if not waits:
        end(challenge)


def sweep() -> None:
    """End those that nobody is looking at, and tell large audiences, in short transactions."""
    due = Challenge.objects.filter(ended_at=None, closes_at__lte=timezone.now())
    due = due.select_related("puzzle", "creator").defer("puzzle__content")
    for challenge in due.order_by("closes_at")[:MOST_IN_A_SWEEP]:
        end_if_due(challenge)
    for challenge in Challenge.objects.filter(told_up_to__isnull=False):
        while challenge.told_up_to is not None:
            with short_transaction():
                seals.lock(challenge)
                news.go_on_telling(challenge)


def end_again_around(player: Player) -> None:
    """A suspension or a deletion can end a challenge, or change a result that is still news."""
    recent = results.involving(player).filter(
        closes_at__gt=timezone.now() - NEWS_FOR, day=None, is_solo=False
    )
    for challenge_id in recent.values_list("pk", flat=True):
        transaction.on_commit(partial(_end_afresh, challenge_id))


def _end_afresh(challenge_id: str) -> None:
    challenge = Challenge.objects.get(pk=challenge_id)
    if challenge.is_closed:
        with short_transaction():
            end(challenge)


@transaction.atomic
def close(visitor: Visitor | None, challenge: Challenge, *, wait: bool = True) -> None:
    """Close it now, as its deadline would. Without `wait`, runs under way get no extra time."""
    _check_creator(visitor, challenge)
    seals.lock(challenge)
    _stop(challenge)
    if challenge.has_seal and not wait:
        seals.lift(challenge)
    end(challenge)


@transaction.atomic
def cancel(visitor: Visitor | None, challenge: Challenge) -> None:
    """Call it off, with no winner. Its runs stay their players' own."""
    _check_creator(visitor, challenge)
    seals.lock(challenge)
    if challenge.is_cancelled:
        return
    if challenge.is_over:
        problem = phrase("This challenge is over, so it cannot be cancelled. Its result stands.")
        raise ConflictError(problem, code="challenge_closed")
    _stop(challenge)
    # The challenge that this was the rematch of can have another.
    challenge.is_cancelled, challenge.rematch_of = True, None
    challenge.save(update_fields=["is_cancelled", "rematch_of"])
    news.tell_ending(challenge)
    end(challenge)


def _check_creator(visitor: Visitor | None, challenge: Challenge) -> None:
    if challenge.is_friendly and challenge.is_made_by(visitor):
        return
    if not isinstance(visitor, Player):
        raise SignInRequiredError(
            phrase("Only its creator can end a challenge. If that is you, sign in.")
        )
    if not challenge.is_friendly:
        raise ForbiddenError(phrase("A daily or a league game ends by itself."))
    raise ForbiddenError(phrase("Only its creator can end a challenge."))


def _stop(challenge: Challenge) -> None:
    if not challenge.is_closed:
        challenge.closes_at = challenge.stopped_at = timezone.now()
        challenge.save(update_fields=["closes_at", "stopped_at"])
        seals.review(challenge)
