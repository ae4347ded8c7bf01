"""A guest's history follows them into the account that they sign in to."""

from operator import attrgetter

from django.apps import apps
from django.db import transaction

from accounts import visitors
from accounts.models import Guest, Owned, Player
from leaderboard.boards import LOCK_ORDER
from leaderboard.models import Run
from leaderboard.runs.judging import judge
from puzzles import catalogue


@transaction.atomic
def claim(guest: Guest, player: Player) -> list[Run]:
    """Hand over all that the guest owns, and judge their runs again against both histories."""
    visitors.lock(guest)
    visitors.lock(player)
    finished = guest.runs.filter(finished_at__isnull=False).order_by(LOCK_ORDER, "finished_at")
    runs = list(finished.select_related("puzzle"))
    for model in apps.get_models():
        if issubclass(model, Owned):
            model._default_manager.filter(guest=guest).update(guest=None, player=player)
    guest.challenges.update(guest_creator=None, creator=player)
    Guest.objects.filter(pk=guest.pk).delete()
    for run in runs:
        run.guest, run.player = None, player
        judge(run, catalogue.from_stored(run.puzzle))
    return sorted(runs, key=attrgetter("finished_at"))
