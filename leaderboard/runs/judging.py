"""Storing a verdict, and everything that must change with it."""

from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext

import plainsql
from accounts.visitors import as_owner, owner_of
from leaderboard import boards, rivals
from leaderboard.models import Challenge, Run
from leaderboard.runs import verdicts
from leaderboard.signals import run_judged
from puzzles.catalogue import Puzzle

_VERDICT = ("status", "reason", "is_clean", "rank")


class StaleRunError(Exception):
    """The run has changed since it was read, so the transaction must be rolled back."""


def judge(run: Run, puzzle: Puzzle, also_save: Sequence[str] = ()) -> None:
    """Save a finished run's verdict, and bring its board into line.

    The caller holds the owner's lock, in a transaction.
    """
    status_before = run.status
    verdict = verdicts.verdict_on(run, puzzle)
    run.status, run.is_clean = verdict.status, verdict.is_clean
    run.reason = verdicts.with_clock_note(verdict.reason, run)
    with _placing(run) as placing:
        run.rank = placing.rank if placing else None

        changes = {name: getattr(run, name) for name in (*_VERDICT, *also_save)}
        unchanged = {"pk": run.pk, "status": status_before, **as_owner(owner_of(run))}
        if not plainsql.update(Run, changes, **unchanged):
            raise StaleRunError
        if status_before == Run.Status.RANKED and run.player and not placing:
            boards.recompute(run.player, run.puzzle)
        if placing and placing.improved and not placing.is_last:
            rivals.tell_overtaken(run, placing.previous_ms)
        run_judged.send(Run, run=run)


def _placing(run: Run) -> AbstractContextManager[boards.Placing | None]:
    if run.status != Run.Status.RANKED:
        return nullcontext()
    # Elsewhere the board is locked before any challenge, and that order prevents deadlocks.
    days = plainsql.values(Challenge, ("day",), puzzle=run.puzzle_id) if run.sealed else []
    is_daily = any(day for [day] in days)
    return boards.placing_in_a_crowd(run) if is_daily else nullcontext(boards.place(run))
