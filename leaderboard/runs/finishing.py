"""Finishing a run exactly once, and judging it."""

from contextlib import suppress
from dataclasses import asdict

from django.db import transaction
from django.utils import timezone

from accounts import visitors
from leaderboard import boards, rivals
from leaderboard.models import Run
from leaderboard.runs import clock, moves, verdicts
from leaderboard.runs.games import rules_of
from leaderboard.runs.logs import read_log
from leaderboard.signals import run_judged
from puzzles import catalogue
from puzzles.catalogue import Puzzle
from puzzles.engine.errors import NotFoundError, RefusalError
from puzzles.engine.kind import Outcome
from puzzles.engine.replay import Game, Log, replay_to_end


def finish(run: Run, raw_log: object) -> Run:
    """Replay the log and store the result. A repeat gets the stored result."""
    if not run.is_open:
        return run
    finished_at = timezone.now()
    puzzle, log = catalogue.from_stored(run.puzzle), read_log(raw_log)
    game = _verify(run, puzzle, log)
    with transaction.atomic():
        run = _locked(run)
        if run.is_open:
            _record(run, game, log, clock.time_finish(run, game, log, finished_at))
            run.finished_at = finished_at
            run.outlasted_seal = run.sealed and not puzzle.is_sealed
            judge(run, puzzle)
    return run


def _verify(run: Run, puzzle: Puzzle, log: Log) -> Game:
    if rules_of(run, puzzle).answers_each_move:
        with suppress(moves.RunOverError):  # A repeat of this finish got there first.
            if moves.send_moves(run, puzzle, 0, log).inputs > len(log):
                problem = "The log leaves out moves that were already sent."
                raise RefusalError(problem, code="log_mismatch")
    return replay_to_end(puzzle.kind, puzzle.content, log)


def _locked(run: Run) -> Run:
    """The run as it now stands, with its owner's other finishes held back."""
    owner = visitors.owner_of(run)
    visitors.lock(owner)
    rows = Run.objects.select_for_update(no_key=True).filter(visitors.owned_by(owner), pk=run.pk)
    latest = next(iter(rows), None)
    if latest is None or latest.status == Run.Status.ABANDONED:
        raise NotFoundError("This run was given up or claimed while it was being finished.")
    latest.puzzle, latest.player, latest.guest = run.puzzle, run.player, run.guest
    return latest


def _record(run: Run, game: Game, log: Log, timing: clock.Timing) -> None:
    for name, value in asdict(timing).items():
        setattr(run, name, value)
    run.log, run.state, run.won = log, None, game.outcome is Outcome.WON
    if run.won:
        run.measures = game.kind.measure(game.puzzle, game.state, timing.time_ms)
    if run.moves_received:
        run.sent_moves.all().delete()


def judge(run: Run, puzzle: Puzzle) -> None:
    """Save a finished run with its verdict, and bring its board into line.

    The caller holds the owner's lock.
    """
    was_ranked = run.status == Run.Status.RANKED
    verdict = verdicts.verdict_on(run, puzzle)
    run.status, run.is_clean = verdict.status, verdict.is_clean
    run.reason = f"{verdict.reason} {verdicts.clock_note(run)}".strip()
    placing = boards.place(run) if run.status == Run.Status.RANKED else None
    run.rank = placing.rank if placing else None
    run.save(force_update=True)
    if was_ranked and run.player and not placing:
        boards.recompute(run.player, run.puzzle)
    if placing and placing.improved:
        rivals.tell_overtaken(run, placing.previous_ms)
    run_judged.send(Run, run=run)
