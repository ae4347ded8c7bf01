"""Whether a finished run ranks, and the reason that its player reads."""

from dataclasses import dataclass

from django.db.models import QuerySet

from accounts.visitors import owned_by, owner_of
from leaderboard.models import Run
from puzzles import reveals
from puzzles.catalogue import Puzzle
from puzzles.models import Reveal
from puzzles.templatetags.puzzles import duration


@dataclass(frozen=True)
class Verdict:
    status: Run.Status
    reason: str
    is_clean: bool = False


def verdict_on(run: Run, puzzle: Puzzle) -> Verdict:
    """The first rule that fits decides."""
    if not run.won:
        return Verdict(Run.Status.UNRANKED, "The game was lost.")
    if run.ruling == Run.Ruling.REMOVED:
        return Verdict(Run.Status.UNRANKED, "A moderator took this run off the board.")
    if assistance := _assistance(run, puzzle):
        return Verdict(Run.Status.ASSISTED, f"This run is not ranked because you {assistance}.")
    if run.doubt and run.ruling != Run.Ruling.RESTORED:
        reason = f"{run.get_doubt_display()}, so the run is held. A moderator can restore it."
        return Verdict(Run.Status.HELD, reason)
    if obstacle := _obstacle(run, puzzle):
        return Verdict(Run.Status.UNRANKED, obstacle)
    if run.player_id is None:
        reason = "Guests are not ranked. Sign in or sign up to claim this run."
        return Verdict(Run.Status.UNRANKED, reason, is_clean=True)
    return Verdict(Run.Status.RANKED, "Replay-checked and ranked.", is_clean=True)


def _assistance(run: Run, puzzle: Puzzle) -> str | None:
    if run.solution_shown:
        return "were shown the solution, or part of it, while playing"
    reveal = reveals.first_reveal(owner_of(run), puzzle, until=run.finished_at)
    if reveal is None:
        return None
    if reveal.way == Reveal.Way.SUPPLIED:
        return reveal.get_way_display()
    if _same_answer(run, puzzle).filter(is_clean=True, finished_at__lt=run.finished_at).exists():
        return None  # They had already found the answer for themselves.
    return f"{reveal.get_way_display()} before you had finished this puzzle unaided"


def _obstacle(run: Run, puzzle: Puzzle) -> str | None:
    if run.outlasted_seal:
        return "The challenge closed before this run ended."
    if reason := puzzle.kind.never_ranks(puzzle.code):
        return reason
    if (
        puzzle.kind.first_attempt_only
        and _same_answer(run, puzzle).filter(opened_at__lt=run.opened_at).exists()
    ):
        return "Only your first attempt at this puzzle can rank, and this was a later one."
    return None


def _same_answer(run: Run, puzzle: Puzzle) -> QuerySet[Run]:
    return Run.objects.filter(owned_by(owner_of(run)), puzzle__fingerprint=puzzle.fingerprint)


def clock_note(run: Run) -> str:
    """Why the official time is longer than the moves took, if it is."""
    if not run.won or run.log_ms is None or run.server_ms is None or run.time_ms == run.log_ms:
        return ""
    if run.is_attempt:
        cause = "Thinking is on the clock here, so the server counted from when the puzzle appeared"
    elif run.started_at is None:
        cause = "No start reached the server, so it counted from when the puzzle appeared"
    else:
        cause = "Your device slept or the finish reached the server late, so its clock counts"
    server, log = duration(run.server_ms), duration(run.log_ms)
    return f"{cause}: {server}, less one second. Your moves took {log}."
