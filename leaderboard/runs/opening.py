"""Opening, finding, starting and dropping runs."""

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts import visitors
from accounts.models import Player
from accounts.visitors import Visitor, as_owner, owned_by
from leaderboard.models import Run, SentMove
from puzzles import catalogue
from puzzles.catalogue import Puzzle
from puzzles.engine.errors import ConflictError, NotFoundError
from puzzles.models import StoredPuzzle

MAX_OPEN_RUNS = 100


class NoSuchRunError(NotFoundError):
    def __init__(self) -> None:
        super().__init__("You have no such run. If you were signed in, sign in again.")


def open_run(visitor: Visitor, puzzle: Puzzle) -> Run:
    """A new run, or the one under way where only a first attempt ranks."""
    stored = catalogue.store(puzzle, visitor)
    if not puzzle.kind.first_attempt_only:
        return _create(visitor, stored)
    with transaction.atomic():
        visitors.lock(visitor)
        return attempt_under_way(visitor, stored) or _create(visitor, stored, is_attempt=True)


def attempt_under_way(visitor: Visitor | None, stored: StoredPuzzle) -> Run | None:
    attempts = _open_runs(visitor, puzzle=stored, is_attempt=True, sealed=False)
    return attempts.order_by("opened_at").first()


def open_sealed_run(player: Player, stored: StoredPuzzle, *, fog: bool) -> Run:
    """The player's one attempt: spent now, resumed if it is open, or refused if it is over."""
    defaults = {"fog": fog, "is_attempt": True}
    run, _ = Run.objects.get_or_create(player=player, puzzle=stored, sealed=True, defaults=defaults)
    if not run.is_open:
        raise ConflictError("You have had your one attempt at this puzzle.", code="attempt_spent")
    return run


def _create(visitor: Visitor, stored: StoredPuzzle, *, is_attempt: bool = False) -> Run:
    _make_room(visitor)
    return Run.objects.create(puzzle=stored, is_attempt=is_attempt, **as_owner(visitor))


def _open_runs(visitor: Visitor | None, **conditions: object) -> QuerySet[Run]:
    return Run.objects.filter(owned_by(visitor), status=Run.Status.OPEN, **conditions)


def _make_room(visitor: Visitor) -> None:
    runs = _open_runs(visitor, sealed=False)
    excess = runs.count() + 1 - MAX_OPEN_RUNS
    if excess > 0:
        least_missed = sorted(runs, key=lambda run: (run.is_in_play, run.is_attempt, run.opened_at))
        drop(Run.objects.filter(pk__in=[run.pk for run in least_missed[:excess]]))


@transaction.atomic
def drop(runs: QuerySet[Run]) -> int:
    """End open runs without a result. An attempt keeps its row, so that it stays spent."""
    # Locked and read first, so that a run that is being finished is never dropped.
    ids = list(runs.filter(status=Run.Status.OPEN).select_for_update().values_list("pk", flat=True))
    dropped = Run.objects.filter(pk__in=ids)
    SentMove.objects.filter(run__in=ids).delete()
    dropped.filter(is_attempt=True).update(status=Run.Status.ABANDONED, state=None)
    dropped.filter(is_attempt=False).delete()
    return len(ids)


def give_up(run: Run) -> None:
    if run.sealed:
        raise ConflictError("A sealed run cannot be given up; it ends when its challenge closes.")
    drop(Run.objects.filter(pk=run.pk))


def own_run(visitor: Visitor | None, run_id: str) -> Run:
    run = next(
        iter(Run.objects.select_related("puzzle").filter(owned_by(visitor), pk=run_id)), None
    )
    if run is None or visitor is None or run.status == Run.Status.ABANDONED:
        raise NoSuchRunError
    setattr(run, "player" if isinstance(visitor, Player) else "guest", visitor)
    visitors.note_activity(visitor)
    return run


def start(visitor: Visitor | None, run_id: str) -> bool:
    """Note the first move, and say whether this call did: only the first counts."""
    if visitor is not None:
        visitors.note_activity(visitor)
    unstarted = _open_runs(visitor, pk=run_id, started_at=None)
    return unstarted.update(started_at=timezone.now()) > 0
