"""Who may watch a run, and what they are sent."""

from django.db.models import Q

from accounts import groups, privacy
from accounts.models import Player
from accounts.visitors import Visitor, owned_by, owner_of
from i18n.messages import phrase
from leaderboard import podiums
from leaderboard.models import Run
from puzzles import catalogue, reveals
from puzzles.catalogue import SealedError
from puzzles.descriptions import describe
from puzzles.engine.errors import NotFoundError
from puzzles.engine.kind import Json
from puzzles.engine.replay import watch
from puzzles.models import Reveal, StoredPuzzle

#: A replay holds about this many views at most, however long its log.
MAX_VIEWS = 2000


def watchable_run(visitor: Visitor | None, run_id: str) -> Run:
    """A finished run that is ranked, or is the visitor's or their pupil's, once it is unsealed."""
    finished = Run.objects.filter(finished_at__isnull=False).select_related("puzzle", "player")
    ranked = Q(status=Run.Status.RANKED, player__is_active=True)
    allowed = (ranked & privacy.seen_by(visitor, "player__")) | owned_by(visitor)
    if isinstance(visitor, Player):
        allowed |= Q(player__pupil_of__in=groups.taught_by(visitor))
    run = finished.filter(allowed, pk=run_id).first()
    if run is None or not (owner_of(run) == visitor or podiums.may_watch(visitor, run)):
        raise NotFoundError(phrase("There is no such run to watch."))
    _refuse_if_sealed(run)
    return run


def _refuse_if_sealed(run: Run) -> None:
    """Even to the run's own player, who in fog has not seen the whole maze."""
    if run.puzzle.is_sealed:
        raise SealedError


def has_clean_finish(visitor: Visitor | None, puzzle: StoredPuzzle) -> bool:
    """If so, the visitor knows the answer already, and a reveal costs them nothing."""
    same_answer = Run.objects.filter(owned_by(visitor), puzzle__fingerprint=puzzle.fingerprint)
    return same_answer.filter(is_clean=True).exists()


def replay_for(visitor: Visitor, run: Run) -> Json:
    """The replay, which is a reveal when the run is someone else's."""
    _refuse_if_sealed(run)
    if owner_of(run) != visitor:
        reveals.reveal(visitor, catalogue.from_stored(run.puzzle), Reveal.Way.REPLAY)
    return _describe(run)


def _describe(run: Run) -> Json:
    """The moves, and where a browser cannot apply them itself, the view after each."""
    puzzle = catalogue.from_stored(run.puzzle)
    kind, log = puzzle.kind, run.log or []
    stride = len(log) // MAX_VIEWS + 1
    games = watch(kind, puzzle.content, log) if kind.answers_each_move else ()
    views = [
        kind.view(game.puzzle, game.state) if (len(log) - game.inputs) % stride == 0 else None
        for game in games
    ]
    return {"moves": log, "views": views, "puzzle": describe(puzzle, None), "time_ms": run.time_ms}
