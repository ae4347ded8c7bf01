"""Games in which the server answers each move, such as fog and Minesweeper, and live runs.

A move is worked out with no lock held, and kept by one `UPDATE` that succeeds only if no other
request has moved meanwhile.
"""

from contextlib import nullcontext
from datetime import datetime

from django.db import transaction
from django.utils import timezone

import plainsql
from accounts.visitors import owner_of
from i18n.messages import phrase
from leaderboard.models import Run, SentMove
from leaderboard.runs import live
from leaderboard.runs.games import answered_moves, as_shown, game_so_far, rules_of
from leaderboard.runs.logs import MAX_MOVES, TOO_LONG
from puzzles import catalogue, reveals
from puzzles.catalogue import Puzzle
from puzzles.descriptions import describe
from puzzles.engine.deltas import changes_between
from puzzles.engine.errors import ConflictError, IllegalMoveError, RefusalError
from puzzles.engine.kind import Json, Outcome
from puzzles.engine.replay import Game, Log
from puzzles.models import Reveal

#: With more than this, a run's latest moves are set aside, so a late move costs no more.
MAX_LATEST_MOVES = 64
_PROGRESS = ("state", "moves_received", "latest_moves", "ended_at", "progress")


class RunOverError(ConflictError):
    code = "run_over"

    def __init__(self) -> None:
        super().__init__(phrase("This run is over."))


def answer(run: Run, first: int, log: Log, arrived_at: datetime, *, wants_delta: bool) -> Json:
    """Make the moves, and say what their player now sees."""
    if run.is_live and run.is_open and not live.is_followed_at(run, arrived_at):
        raise ConflictError(phrase("This round is over."), code="round_over")
    puzzle = catalogue.shared(run.puzzle)
    is_answered = rules_of(run, puzzle).answers_each_move
    # A client that is behind holds a view that the server no longer has, and gets the whole.
    is_abreast = wants_delta and is_answered and first == run.moves_received
    held = as_shown(run, game_so_far(run, puzzle)) if is_abreast else None
    game = as_shown(run, send_moves(run, puzzle, first, log, arrived_at))
    seen: Json = {"received": game.inputs, "outcome": game.outcome}
    if held is not None:
        seen["changes"] = changes_between(held, game)
    elif is_answered or not wants_delta:
        seen["puzzle"] = describe(puzzle, owner_of(run), game)
    if run.is_live:
        live.put_back(run, game)
    return seen


def send_moves(
    run: Run, puzzle: Puzzle, first: int, log: Log, arrived_at: datetime | None = None
) -> Game:
    """Make those of the moves, numbered from `first`, that are new. Safe to repeat.

    Legal moves stand even when a later one is refused. Otherwise a player could try a cell,
    add a junk move, and learn from the error whether the cell was a mine.
    """
    if not (run.is_live or rules_of(run, puzzle).answers_each_move):
        raise RefusalError(phrase("This run takes its moves all at once, at the finish."))
    if first + len(log) > MAX_MOVES:
        raise RefusalError(TOO_LONG, code="log_too_long")
    if not run.is_open:
        raise RunOverError
    while True:
        game = live.take_game(run, puzzle) if run.is_live else game_so_far(run, puzzle)
        is_over = game.outcome is not Outcome.PLAYING
        new = [] if is_over and first > run.moves_received else _new_moves(run, first, log)
        refusal = _play(game, new)
        played = new[: game.inputs - run.moves_received]
        if not played or _keep(run, puzzle, game, played, arrived_at or timezone.now()):
            break
        _catch_up(run)
    if refusal:
        raise IllegalMoveError(refusal.detail, extra={"received": game.inputs})
    return game


def _catch_up(run: Run) -> None:
    latest = Run.objects.filter(pk=run.pk, status=Run.Status.OPEN).values(*_PROGRESS).first()
    if latest is None:
        raise RunOverError
    vars(run).update(latest)


def _new_moves(run: Run, first: int, log: Log) -> Log:
    received = {"received": run.moves_received}
    if first > run.moves_received:
        problem = phrase(
            "Earlier moves have not arrived. Send again from %(index)s.",
            index=str(run.moves_received),
        )
        raise ConflictError(problem, code="moves_missing", extra=received)
    repeated = [move for _, move in log[: run.moves_received - first]]
    sent = answered_moves(run, first)[: len(repeated)] if repeated else []
    if repeated != [move for _, move in sent]:
        _catch_up(run)  # If the run has just been finished, its answered moves are gone.
        problem = phrase("These moves differ from those already sent.")
        raise RefusalError(problem, code="log_mismatch", extra=received)
    return log[len(repeated) :]


def _play(game: Game, log: Log) -> IllegalMoveError | None:
    for at_ms, move in log:
        if game.outcome is not Outcome.PLAYING:
            break  # Quick clicks can follow the last one before its answer is back.
        try:
            game.play(at_ms, move)
        except IllegalMoveError as refusal:
            return refusal
    return None


def _keep(run: Run, puzzle: Puzzle, game: Game, played: Log, arrived_at: datetime) -> bool:
    """Store the game, unless the run has changed since it was read."""
    latest = [*(run.latest_moves or []), *played]
    overflows, is_lost = len(latest) > MAX_LATEST_MOVES, game.outcome is Outcome.LOST
    progress = {
        "state": game.kind.dump_state(game.state) if game.kind.answers_each_move else None,
        "moves_received": game.inputs,
        "latest_moves": None if overflows else latest,
        "ended_at": None if game.outcome is Outcome.PLAYING else arrived_at,
        **live.as_followed(run, game, arrived_at),
    }
    unmoved = {"pk": run.pk, "status": Run.Status.OPEN, "moves_received": run.moves_received}
    with transaction.atomic() if overflows or is_lost else nullcontext():
        if not plainsql.update_in_haste(Run, progress, **unmoved):
            return False
        if overflows:
            (at_ms, move), *rest = latest
            index = game.inputs - len(latest)
            SentMove.objects.create(run=run, index=index, at_ms=at_ms, move=move, followed_by=rest)
        if is_lost:
            reveals.record(owner_of(run), [puzzle.fingerprint], Reveal.Way.LOSS)
    vars(run).update(progress)
    return True
