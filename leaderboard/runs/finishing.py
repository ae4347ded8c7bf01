"""Finishing a run exactly once."""

from contextlib import suppress
from dataclasses import asdict, fields

from django.db import transaction
from django.utils import timezone

from accounts import visitors
from leaderboard.models import Run
from leaderboard.runs import clock, moves
from leaderboard.runs.games import rules_of
from leaderboard.runs.judging import StaleRunError, judge
from leaderboard.runs.logs import read_log
from leaderboard.runs.opening import own_run
from puzzles import catalogue
from puzzles.catalogue import Puzzle
from puzzles.engine.errors import RefusalError
from puzzles.engine.kind import Outcome
from puzzles.engine.replay import Game, Log, replay_to_end

_EVIDENCE = (
    *(field.name for field in fields(clock.Timing)),
    *("finished_at", "log", "state", "won", "measures", "outlasted_seal"),
)


def finish(run: Run, raw_log: object) -> Run:
    """Replay the log and store the result. A repeat gets the stored result."""
    if not run.is_open:
        return run
    finished_at = timezone.now()
    puzzle, log = catalogue.from_stored(run.puzzle), read_log(raw_log)
    game = _verify(run, puzzle, log)
    _record(run, game, log, clock.time_finish(run, game, log, finished_at))
    run.finished_at, run.outlasted_seal = finished_at, run.sealed and not puzzle.is_sealed
    owner = visitors.owner_of(run)
    try:
        with transaction.atomic():
            visitors.lock(owner)
            judge(run, puzzle, also_save=_EVIDENCE)
            if run.moves_received:
                run.sent_moves.all().delete()
    except StaleRunError:  # A repeat got there first.
        return own_run(owner, run.pk)
    return run


def _verify(run: Run, puzzle: Puzzle, log: Log) -> Game:
    if rules_of(run, puzzle).answers_each_move:
        with suppress(moves.RunOverError):  # A repeat of this finish got there first.
            if moves.send_moves(run, puzzle, 0, log).inputs > len(log):
                problem = "The log leaves out moves that were already sent."
                raise RefusalError(problem, code="log_mismatch")
    return replay_to_end(puzzle.kind, puzzle.content, log)


def _record(run: Run, game: Game, log: Log, timing: clock.Timing) -> None:
    for name, value in asdict(timing).items():
        setattr(run, name, value)
    run.log, run.state, run.won = log, None, game.outcome is Outcome.WON
    if run.won:
        run.measures = game.kind.measure(game.puzzle, game.state, timing.time_ms)
