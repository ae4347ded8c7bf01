"""A guest's history follows them into the account that they sign in to."""

from operator import attrgetter

from django.apps import apps
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest

from accounts import visitors
from accounts.models import Guest, Owned, Player
from leaderboard.boards import LOCK_ORDER
from leaderboard.challenges import senders
from leaderboard.models import Challenge, Run
from leaderboard.runs.judging import judge
from leaderboard.standings import Standings
from leaderboard.viewpoints import Viewpoint
from puzzles import catalogue
from puzzles.engine.errors import ForbiddenError
from puzzles.models import Reveal
from puzzles.templatetags.puzzles import duration


@transaction.atomic
def claim(guest: Guest, player: Player) -> list[Run]:
    """Hand over all that the guest owns, and judge their runs again against both histories."""
    visitors.lock(guest)
    visitors.lock(player)
    runs = _finished(guest.runs.all())
    for model in apps.get_models():
        if issubclass(model, Owned):
            model._default_manager.filter(guest=guest).update(guest=None, player=player)
    guest.challenges.update(guest_creator=None, creator=player)
    Guest.objects.filter(pk=guest.pk).delete()
    return _judge_again(runs, player)


@transaction.atomic
def claim_challenge(request: HttpRequest, challenge: Challenge) -> list[Run]:
    """Take over a challenge that was sent from this browser, long after its guest has lapsed.

    Only the guest's history with that puzzle comes along, since only that has been owned up to.
    """
    player, guest = visitors.signed_in(request), challenge.guest_creator
    if guest:
        visitors.lock(guest)
    visitors.lock(player)
    if Challenge.objects.filter(pk=challenge.pk, creator=player).exists():
        return []
    if guest is None or not senders.unclaimed(request).contains(challenge):
        raise ForbiddenError("A challenge can be claimed only in the browser that sent it.")
    answer = challenge.puzzle.fingerprint
    same_answer = guest.runs.filter(puzzle__fingerprint=answer)
    runs = _finished(same_answer)
    for rows in same_answer, Reveal.objects.filter(guest=guest, fingerprint=answer):
        rows.update(guest=None, player=player)
    sent = guest.challenges.filter(puzzle__fingerprint=answer)
    sent.update(guest_creator=None, creator=player)
    return _judge_again(runs, player)


def _finished(runs: QuerySet[Run]) -> list[Run]:
    finished = runs.filter(finished_at__isnull=False).order_by(LOCK_ORDER, "finished_at")
    return list(finished.select_related("puzzle"))


def _judge_again(runs: list[Run], player: Player) -> list[Run]:
    for run in runs:
        run.guest, run.player = None, player
        judge(run, catalogue.from_stored(run.puzzle))
    return sorted(runs, key=attrgetter("finished_at"))


def news_of(runs: list[Run]) -> str:
    """What came of a claim, on the puzzle that was finished last."""
    if not runs:
        return ""
    last = runs[-1]
    lead = "You claimed your run." if len(runs) == 1 else f"You claimed your {len(runs)} runs."
    ranked = [run.pk for run in runs if run.puzzle_id == last.puzzle_id and run.is_clean]
    best = Standings(last.puzzle, Viewpoint(last.player)).mine() if ranked else None
    if best is None:
        return f"{lead} {last.reason}"
    if best.run in ranked:
        return f"{lead} With {duration(best.time_ms)} you are ranked {best.rank}."
    return f"{lead} Your best is still {duration(best.time_ms)}, which is ranked {best.rank}."
