"""Whether a finished run ranks, and the reason that its player reads."""

from dataclasses import dataclass

from django.db.models import QuerySet

from accounts.visitors import owned_by, owner_of
from leaderboard import reasons
from leaderboard.models import Run
from leaderboard.reasons import Reason, reason
from puzzles import reveals
from puzzles.catalogue import Puzzle
from puzzles.models import Reveal


@dataclass(frozen=True)
class Verdict:
    status: Run.Status
    reason: Reason
    is_clean: bool = False


def verdict_on(run: Run, puzzle: Puzzle) -> Verdict:
    """The first rule that fits decides."""
    if not run.won:
        return Verdict(Run.Status.UNRANKED, reason("lost"))
    if run.ruling == Run.Ruling.REMOVED:
        return Verdict(Run.Status.UNRANKED, reason("removed"))
    if assistance := _assistance(run, puzzle):
        return Verdict(Run.Status.ASSISTED, assistance)
    if run.doubt and run.ruling != Run.Ruling.RESTORED:
        return Verdict(Run.Status.HELD, reason(f"held.{run.doubt}"))
    if obstacle := _obstacle(run, puzzle):
        return Verdict(Run.Status.UNRANKED, obstacle)
    if run.player_id is None:
        return Verdict(Run.Status.UNRANKED, reason("guest"), is_clean=True)
    return Verdict(Run.Status.RANKED, reason("ranked"), is_clean=True)


def _assistance(run: Run, puzzle: Puzzle) -> Reason | None:
    if run.solution_shown:
        return reason("shown")
    reveal = reveals.first_reveal(owner_of(run), puzzle, until=run.finished_at)
    if reveal is None:
        return None
    if reveal.way == Reveal.Way.SUPPLIED:
        return reason("reveal.supplied")
    if _same_answer(run, puzzle).filter(is_clean=True, finished_at__lt=run.finished_at).exists():
        return None  # They had already found the answer for themselves.
    return reason(f"reveal.{reveal.way}")


def _obstacle(run: Run, puzzle: Puzzle) -> Reason | None:
    if run.outlasted_seal:
        return reason("outlasted_seal")
    if why := puzzle.kind.never_ranks(puzzle.code):
        return reasons.kinds_own(why)
    if (
        puzzle.kind.first_attempt_only
        and _same_answer(run, puzzle).filter(opened_at__lt=run.opened_at).exists()
    ):
        return reason("later_attempt")
    return None


def _same_answer(run: Run, puzzle: Puzzle) -> QuerySet[Run]:
    return Run.objects.filter(owned_by(owner_of(run)), puzzle__fingerprint=puzzle.fingerprint)


def clock_note(run: Run) -> str:
    """Why the official time is longer than the moves took, if it is."""
    slip = _clock_slip(run)
    return reasons.clock_note(*slip) if slip else ""


def with_clock_note(verdict: Reason, run: Run) -> Reason:
    slip = _clock_slip(run)
    return reasons.with_clock_note(verdict, *slip) if slip else verdict


def _clock_slip(run: Run) -> tuple[str, int, int] | None:
    if not run.won or run.log_ms is None or run.server_ms is None or run.time_ms == run.log_ms:
        return None
    cause = "attempt" if run.is_attempt else "late" if run.started_at else "no_start"
    return cause, run.server_ms, run.log_ms
