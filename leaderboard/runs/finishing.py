"""Finishing a run exactly once."""

from contextlib import suppress
from dataclasses import fields
from datetime import datetime

from django.db import transaction
from django.utils import timezone

from accounts import visitors
from i18n.messages import phrase
from leaderboard.models import Run
from leaderboard.runs import clock, live, moves
from leaderboard.runs.games import rules_of
from leaderboard.runs.judging import StaleRunError, judge
from leaderboard.runs.logs import read_log
from leaderboard.runs.opening import own_run
from puzzles import catalogue
from puzzles.catalogue import Puzzle
from puzzles.engine.errors import RefusalError
from puzzles.engine.kind import Outcome
from puzzles.engine.replay import Game, Log, replay_to_end

_TIMING = (*(field.name for field in fields(clock.Timing)), "measures")
_EVIDENCE = (*_TIMING, "finished_at", "log", "won", "outlasted_seal")
_WORK_IN_PROGRESS = ("state", "latest_moves", "draft")


def finish(run: Run, raw_log: object, arrived_at: datetime | None = None) -> Run:
    """Replay the log and store the result. A repeat gets the stored result."""
    if not run.is_open:
        return run
    run.finished_at = arrived_at or timezone.now()
    puzzle, log = catalogue.from_stored(run.puzzle), read_log(raw_log)
    game = _verify(run, puzzle, log, run.finished_at)
    run.log, run.won = log, game.outcome is Outcome.WON
    seal_lifts_at = run.puzzle.sealed_until or run.opened_at
    run.outlasted_seal = run.sealed and (run.ended_at or run.finished_at) >= seal_lifts_at
    run.state = run.latest_moves = run.draft = None
    followed = live.as_followed(run, game, run.finished_at)
    vars(run).update(followed)
    _time(run, game)
    owner = visitors.owner_of(run)
    try:
        with transaction.atomic():
            visitors.lock(owner)
            if _start_has_come(run):
                _time(run, game)
            judge(run, puzzle, also_save=(*_EVIDENCE, *_WORK_IN_PROGRESS, *followed))
            if run.moves_received:
                run.sent_moves.all().delete()
    except StaleRunError:  # A repeat got there first.
        return own_run(owner, run.pk)
    return run


def note_overtaken_start(run: Run, arrived_at: datetime) -> None:
    """Time a run again if its start arrived first, but its finish was dealt with first."""
    if run.started_at or run.is_attempt or not run.finished_at or run.finished_at < arrived_at:
        return
    puzzle = catalogue.from_stored(run.puzzle)
    game = replay_to_end(puzzle.kind, puzzle.content, run.log or [])
    with suppress(StaleRunError), transaction.atomic():
        visitors.lock(visitors.owner_of(run))
        run.started_at = arrived_at
        _time(run, game)
        judge(run, puzzle, also_save=(*_TIMING, "started_at"))


def _verify(run: Run, puzzle: Puzzle, log: Log, arrived_at: datetime) -> Game:
    if rules_of(run, puzzle).answers_each_move:
        with suppress(moves.RunOverError):  # A repeat of this finish got there first.
            if moves.send_moves(run, puzzle, 0, log, arrived_at).inputs > len(log):
                problem = phrase("The log leaves out moves that were already sent.")
                raise RefusalError(problem, code="log_mismatch")
    return replay_to_end(puzzle.kind, puzzle.content, log)


def _start_has_come(run: Run) -> bool:
    """Whether a start was stored since the run was read. One that comes later finds it over."""
    if run.started_at or run.is_attempt:
        return False
    row = Run.objects.select_for_update(no_key=True).filter(pk=run.pk)
    run.started_at = row.values_list("started_at", flat=True).first()
    return run.started_at is not None


def _time(run: Run, game: Game) -> None:
    assert run.finished_at is not None
    timing = clock.time_finish(run, game, run.log or [], run.finished_at)
    vars(run).update(vars(timing))
    if run.won:
        run.measures = game.kind.measure(game.puzzle, game.state, timing.time_ms)
