"""A guest's history follows them into the account that they sign in to."""

import time
from collections.abc import Callable
from operator import attrgetter

from django.apps import apps
from django.db import transaction
from django.db.models import QuerySet
from django.dispatch import Signal
from django.http import HttpRequest

from accounts import visitors
from accounts.models import Guest, Owned, Player
from i18n.messages import counted_phrase, phrase, sentences
from leaderboard.boards import LOCK_ORDER
from leaderboard.challenges import senders
from leaderboard.models import Challenge, Run
from leaderboard.runs.judging import judge
from leaderboard.standings import Standings
from leaderboard.viewpoints import Viewpoint
from play.models import Claim
from puzzles import catalogue, registry
from puzzles.engine.errors import ForbiddenError
from puzzles.models import Reveal
from puzzles.templatetags.puzzles import duration

#: So many runs are judged in one transaction, and other writers have a turn between two.
BATCH = 25

#: Sent with `guest` and `player`, before each batch of a claim and in its transaction.
claim_begun = Signal()


def claim(guest: Guest, player: Player) -> list[Run]:
    """Hand over all that the guest owns, and judge their runs again against both histories."""
    return _in_batches(lambda: _claim_some(guest, player))


def resume() -> None:
    """Finish the claims that were cut short. One that is still going only ends sooner."""
    for unfinished in Claim.objects.select_related("guest", "player"):
        claim(unfinished.guest, unfinished.player)


def claim_challenge(request: HttpRequest, challenge: Challenge) -> list[Run]:
    """Take over a challenge that was sent from this browser, long after its guest has lapsed.

    Only the guest's history with that puzzle comes along, since only that has been owned up to.
    The challenge changes hands with its last run, so a claim that is cut short is offered again.
    """
    player, guest = visitors.signed_in(request), challenge.guest_creator
    if guest is None or not senders.unclaimed(request).contains(challenge):
        if Challenge.objects.filter(pk=challenge.pk, creator=player).exists():
            return []
        raise ForbiddenError(phrase("A challenge can be claimed only in the browser that sent it."))
    return _in_batches(lambda: _hand_over_some(guest, player, challenge.puzzle.fingerprint))


def _in_batches(step: Callable[[], tuple[list[Run], bool]]) -> list[Run]:
    """Each step gives the runs that it judged, and whether any are left."""
    runs: list[Run] = []
    while True:
        began = time.monotonic()
        batch, has_more = step()
        runs += batch
        if not has_more:
            return sorted(runs, key=attrgetter("finished_at"))
        # SQLite has no queue for its lock: a waiting writer gets it only by finding it free.
        time.sleep(time.monotonic() - began)


@transaction.atomic
def _claim_some(guest: Guest, player: Player) -> tuple[list[Run], bool]:
    claim_begun.send(Claim, guest=guest, player=player)
    batch, has_more = _hand_over_some(guest, player)
    if has_more:
        Claim.objects.get_or_create(guest=guest, defaults={"player": player})
        return batch, True
    for model in apps.get_models():
        if issubclass(model, Owned):
            model._default_manager.filter(guest=guest).update(guest=None, player=player)
    Guest.objects.filter(pk=guest.pk).delete()
    return batch, False


@transaction.atomic
def _hand_over_some(
    guest: Guest, player: Player, answer: str | None = None
) -> tuple[list[Run], bool]:
    """A finished run changes hands as it is judged, after all that its verdict depends on."""
    visitors.lock(guest)
    visitors.lock(player)
    reveals, runs = Reveal.objects.filter(guest=guest), guest.runs.all()
    sent = guest.challenges.all()
    if answer:
        reveals = reveals.filter(fingerprint=answer)
        runs = runs.filter(puzzle__fingerprint=answer)
        sent = sent.filter(puzzle__fingerprint=answer)
    if player.is_pupil:
        sent = sent.none()  # A pupil cannot be a challenge's creator.
    finished = runs.filter(finished_at__isnull=False)
    batch = _next_batch(finished)
    judged_now = runs.filter(pk__in=[run.pk for run in batch])
    for rows in reveals, runs.filter(finished_at=None), judged_now:
        rows.update(guest=None, player=player)
    sent.exclude(puzzle__in=finished.values("puzzle")).update(guest_creator=None, creator=player)
    for run in batch:
        run.guest, run.player = None, player
        judge(run, catalogue.from_stored(run.puzzle))
    return batch, finished.exists()


def _next_batch(finished: QuerySet[Run]) -> list[Run]:
    in_order = finished.order_by(LOCK_ORDER, "finished_at").select_related("puzzle")
    batch = list(in_order[:BATCH])
    if len(batch) == BATCH:
        last = batch[-1].puzzle
        # The attempt that was opened first may have ended last, and the others depend on it.
        if registry.site_named(last.kind).kind.first_attempt_only:
            rest = in_order.filter(puzzle__fingerprint=last.fingerprint)
            batch += rest.exclude(pk__in=[run.pk for run in batch])
    return batch


def news_of(runs: list[Run]) -> str:
    """What came of a claim, on the puzzle that was finished last."""
    if not runs:
        return ""
    last = runs[-1]
    lead = phrase("You claimed your run.")
    if len(runs) > 1:
        lead = counted_phrase(
            "You claimed your %(count)s run.", "You claimed your %(count)s runs.", len(runs)
        )
    ranked = [run.pk for run in runs if run.puzzle_id == last.puzzle_id and run.is_clean]
    best = Standings(last.puzzle, Viewpoint(last.player)).mine() if ranked else None
    if best is None:
        return sentences([lead, last.reason])
    values = {"time": duration(best.time_ms), "rank": best.rank}
    if best.run in ranked:
        place = phrase("With %(time)s you are ranked %(rank)s.", **values)
    else:
        place = phrase("Your best is still %(time)s, which is ranked %(rank)s.", **values)
    return sentences([lead, place])
