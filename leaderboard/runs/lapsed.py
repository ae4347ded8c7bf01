"""A guest's identity ends when they have been idle, but a game that they opened can still end."""

from django.http import HttpRequest

from accounts import visitors
from accounts.models import Guest
from leaderboard.models import Run
from leaderboard.runs import opening
from puzzles.engine.errors import NotFoundError


def run_in_hand(request: HttpRequest, run_id: str) -> Run:
    """The visitor's run, or a lapsed guest's at this browser, whose page may be open yet."""
    try:
        return opening.own_run(visitors.visitor_of(request), run_id)
    except NotFoundError:
        owner = Guest.objects.filter(runs=run_id).first()
        if owner not in visitors.past_guests(request):
            raise
        return opening.own_run(owner, run_id)


def is_lapsed(run: Run) -> bool:
    return run.guest is not None and visitors.is_idle(run.guest)


def take_over(request: HttpRequest, run: Run) -> None:
    """Give a lapsed guest's open run to whoever plays on, with none of their other history."""
    if run.is_open and is_lapsed(run):
        opening.hand_over(run, visitors.ensure_visitor(request))
