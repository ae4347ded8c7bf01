"""A guest's identity ends when they have been idle, but a game that they began can still end."""

from django.http import HttpRequest

from accounts import visitors
from leaderboard.models import Run
from leaderboard.runs import opening
from puzzles import catalogue, reveals
from puzzles.engine.errors import NotFoundError
from puzzles.models import Reveal


def run_in_hand(request: HttpRequest, run_id: str) -> Run:
    """The visitor's run, or a game still in play from the last guest at this browser."""
    try:
        return opening.own_run(visitors.visitor_of(request), run_id)
    except NotFoundError:
        run = opening.own_run(visitors.lapsed_guest(request), run_id)
        if not run.is_in_play:
            raise opening.NoSuchRunError from None
        return run


def take_over(request: HttpRequest, run: Run) -> None:
    """Give a lapsed guest's run to whoever finishes it, with none of that guest's other history."""
    if run.guest is None or not visitors.is_idle(run.guest):
        return
    puzzle, heir = catalogue.from_stored(run.puzzle), visitors.ensure_visitor(request)
    if reveal := reveals.first_reveal(run.guest, puzzle):
        reveals.record(heir, [reveal.fingerprint], Reveal.Way(reveal.way))
    run.guest = None
    for field, owner in visitors.as_owner(heir).items():
        setattr(run, field, owner)
    run.save(update_fields=["guest", "player"])
