"""Opening, finding, starting and dropping runs."""

from datetime import datetime, timedelta

from django.db import IntegrityError, transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

import plainsql
from accounts import visitors
from accounts.models import Player
from accounts.visitors import Visitor, as_owner, owned_by
from i18n.messages import phrase
from leaderboard.models import Challenge, Run, SentMove
from leaderboard.runs.moves import RunOverError
from puzzles import catalogue, reveals
from puzzles.catalogue import Puzzle
from puzzles.engine.errors import ConflictError, NotFoundError
from puzzles.ids import new_id
from puzzles.models import Reveal, StoredPuzzle

MAX_OPEN_RUNS = 100
#: Between the machines of one site.
_CLOCKS_DIFFER = timedelta(milliseconds=200)


class NoSuchRunError(NotFoundError):
    def __init__(self) -> None:
        super().__init__(phrase("You have no such run. If you were signed in, sign in again."))


class TakenIdError(ConflictError):
    code = "id_taken"

    def __init__(self) -> None:
        super().__init__(phrase("Another run has this id."), field="id")


def open_run(visitor: Visitor, puzzle: Puzzle, run_id: str | None = None) -> Run:
    """A new run, or the one under way where only a first attempt ranks.

    A client that names the run can repeat its request, from any tab, and still has one run.
    """
    stored = catalogue.store(puzzle, visitor)
    if run_id is None:
        return _open(visitor, puzzle, stored, new_id())
    if run := _reopen(visitor, stored, run_id):
        return run
    try:
        with transaction.atomic():
            return _open(visitor, puzzle, stored, run_id)
    except IntegrityError:
        if run := _reopen(visitor, stored, run_id):
            return run
        raise


def _open(visitor: Visitor, puzzle: Puzzle, stored: StoredPuzzle, run_id: str) -> Run:
    if not puzzle.kind.first_attempt_only:
        return _create(visitor, stored, run_id)
    with transaction.atomic():
        visitors.lock(visitor)
        under_way = attempt_under_way(visitor, stored)
        return under_way or _create(visitor, stored, run_id, is_attempt=True)


def _reopen(visitor: Visitor, stored: StoredPuzzle, run_id: str) -> Run | None:
    run = plainsql.one(Run, pk=run_id)
    if run is None:
        return None
    if run.puzzle_id != stored.pk or run.sealed or run.status == Run.Status.ABANDONED:
        raise TakenIdError
    run.puzzle = stored
    if visitors.owner_of(run) != visitor:
        # Only its browser knows an open run's id, and a guest there may have lapsed or signed in.
        # An attempt holds work, though, so it is not taken from a guest who is still there.
        if not (run.guest and run.is_open) or (run.is_attempt and not visitors.is_idle(run.guest)):
            raise TakenIdError
        hand_over(run, visitor)
    if not run.is_open:
        raise RunOverError
    return run


@transaction.atomic
def hand_over(run: Run, heir: Visitor) -> None:
    """Give a guest's open run to another visitor, along with any sight of its answer."""
    reveal = reveals.first_reveal(run.guest, catalogue.from_stored(run.puzzle))
    owner = {"guest": None, "player": None, **as_owner(heir)}
    either = owned_by(run.guest) | owned_by(heir)
    if not Run.objects.filter(either, pk=run.pk).update(**owner):
        raise NoSuchRunError
    if reveal:
        reveals.record(heir, [reveal.fingerprint], Reveal.Way(reveal.way), reveal.seen_at)
    for name, value in owner.items():
        setattr(run, name, value)


def games_under_way(owners: Q) -> QuerySet[Run]:
    """Their attempts that can be carried on with, latest first. A live run has its own page."""
    attempts = Run.objects.filter(owners, status=Run.Status.OPEN, is_attempt=True, progress=None)
    cancelled = Challenge.objects.filter(puzzle=OuterRef("puzzle"), is_cancelled=True)
    too_late = Q(sealed=True) & (Q(puzzle__sealed_until__lte=timezone.now()) | Exists(cancelled))
    bulky = ("draft", "state", "latest_moves", "puzzle__content")
    return (
        attempts.exclude(too_late)
        .select_related("puzzle", "guest")
        .defer(*bulky)
        .order_by("-opened_at")
    )


def attempt_under_way(visitor: Visitor | None, stored: StoredPuzzle) -> Run | None:
    attempts = _open_runs(visitor, puzzle=stored, is_attempt=True, sealed=False)
    return attempts.order_by("opened_at").first()


def open_sealed_run(player: Player, stored: StoredPuzzle, *, fog: bool) -> Run:
    """The player's one attempt: spent now, resumed if it is open, or refused if it is over."""
    defaults = {"fog": fog, "is_attempt": True}
    attempt = {"player": player, "puzzle": stored, "sealed": True}
    run, is_new = Run.objects.get_or_create(**attempt, defaults=defaults)
    run.is_new = is_new
    if not run.is_open:
        raise ConflictError(
            phrase("You have had your one attempt at this puzzle."), code="attempt_spent"
        )
    return run


def _create(
    visitor: Visitor, stored: StoredPuzzle, run_id: str, *, is_attempt: bool = False
) -> Run:
    run = Run(pk=run_id, puzzle=stored, is_attempt=is_attempt, **as_owner(visitor))
    held = {"status": Run.Status.OPEN, "sealed": False, **as_owner(visitor)}
    if not plainsql.insert_if_fewer(run, MAX_OPEN_RUNS, **held):
        _make_room(visitor)
        plainsql.insert(run)
    run.is_new = True
    return run


def note_puzzle_sent(run: Run, sent_at: datetime) -> None:
    """A new attempt's clock starts when its puzzle has left, not when its row was made."""
    Run.objects.filter(pk=run.pk, status=Run.Status.OPEN).update(opened_at=sent_at)


def _open_runs(visitor: Visitor | None, **conditions: object) -> QuerySet[Run]:
    return Run.objects.filter(owned_by(visitor), status=Run.Status.OPEN, **conditions)


def _make_room(visitor: Visitor) -> None:
    marked = _open_runs(visitor, sealed=False).alias(is_started=Q(started_at__isnull=False))
    most_missed = marked.order_by("-is_attempt", "-is_started", "-opened_at")
    excess = most_missed.values_list("pk", flat=True)[MAX_OPEN_RUNS - 1 :]
    drop(Run.objects.filter(pk__in=list(excess)))


@transaction.atomic
def drop(runs: QuerySet[Run]) -> int:
    """End open runs without a result. An attempt keeps its row, so that it stays spent."""
    # Locked and read first, so that a run that is being finished is never dropped.
    ids = list(runs.filter(status=Run.Status.OPEN).select_for_update().values_list("pk", flat=True))
    dropped = Run.objects.filter(pk__in=ids)
    SentMove.objects.filter(run__in=ids).delete()
    dropped.filter(is_attempt=True).update(
        status=Run.Status.ABANDONED, state=None, latest_moves=None, draft=None
    )
    dropped.filter(is_attempt=False).delete()
    return len(ids)


def give_up(run: Run) -> None:
    if run.sealed:
        raise ConflictError(
            phrase("A sealed run cannot be given up; it ends when its challenge closes.")
        )
    drop(Run.objects.filter(pk=run.pk))


def own_run(visitor: Visitor | None, run_id: str) -> Run:
    run = plainsql.one_with(Run, "puzzle", pk=run_id, **as_owner(visitor)) if visitor else None
    if run is None or visitor is None or run.status == Run.Status.ABANDONED:
        raise NoSuchRunError
    if run.is_live and timezone.now() < run.opened_at - _CLOCKS_DIFFER:
        raise NoSuchRunError  # It was made for a race that is still counting down.
    setattr(run, "player" if isinstance(visitor, Player) else "guest", visitor)
    visitors.note_activity(visitor)
    return run


def start(visitor: Visitor | None, run_id: str, arrived_at: datetime | None = None) -> bool:
    """Note the first move, and say whether this call did: only the first counts."""
    if visitor is None:
        return False
    visitors.note_activity(visitor)
    unstarted = {"pk": run_id, "status": Run.Status.OPEN, "started_at": None, **as_owner(visitor)}
    return plainsql.update(Run, {"started_at": arrived_at or timezone.now()}, **unstarted) > 0
