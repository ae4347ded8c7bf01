"""Games in which the server answers each move, such as fog and Minesweeper."""

from django.db import transaction

from accounts.visitors import owner_of
from leaderboard.models import Run, SentMove
from leaderboard.runs.games import game_so_far, rules_of
from leaderboard.runs.logs import MAX_MOVES
from puzzles import reveals
from puzzles.catalogue import Puzzle
from puzzles.engine.errors import ConflictError, IllegalMoveError, RefusalError
from puzzles.engine.kind import Outcome
from puzzles.engine.replay import Game, Log
from puzzles.models import Reveal


class RunOverError(ConflictError):
    code = "run_over"

    def __init__(self) -> None:
        super().__init__("This run is over.")


def send_moves(run: Run, puzzle: Puzzle, first: int, log: Log) -> Game:
    """Make those of the moves, numbered from `first`, that are new. Safe to repeat.

    Legal moves stand even when a later one is refused. Otherwise a player could try a cell,
    add a junk move, and learn from the error whether the cell was a mine.
    """
    if not rules_of(run, puzzle).answers_each_move:
        raise RefusalError("This run takes its moves all at once, at the finish.")
    if first + len(log) > MAX_MOVES:
        raise RefusalError(f"A log holds at most {MAX_MOVES:,} moves.", code="log_too_long")
    with transaction.atomic():
        _lock(run)
        game = game_so_far(run, puzzle)
        is_over = game.outcome is not Outcome.PLAYING
        new = [] if is_over and first > run.moves_received else _new_moves(run, first, log)
        refusal = _play(game, new)
        _keep(run, puzzle, game, new[: game.inputs - run.moves_received])
    if refusal:
        raise IllegalMoveError(refusal.detail, extra={"received": game.inputs})
    return game


def _lock(run: Run) -> None:
    rows = Run.objects.select_for_update(no_key=True).filter(pk=run.pk, status=Run.Status.OPEN)
    latest = rows.values_list("state", "moves_received").first()
    if latest is None:
        raise RunOverError
    run.state, run.moves_received = latest


def _new_moves(run: Run, first: int, log: Log) -> Log:
    received = {"received": run.moves_received}
    if first > run.moves_received:
        problem = f"Earlier moves have not arrived. Send again from {run.moves_received}."
        raise ConflictError(problem, code="moves_missing", extra=received)
    repeated = [move for _, move in log[: run.moves_received - first]]
    sent = run.sent_moves.filter(index__gte=first, index__lt=first + len(repeated))
    if repeated and repeated != list(sent.values_list("move", flat=True)):
        problem = "These moves differ from those already sent."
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


def _keep(run: Run, puzzle: Puzzle, game: Game, played: Log) -> None:
    if not played:
        return
    SentMove.objects.bulk_create(
        SentMove(run=run, index=index, at_ms=at_ms, move=move)
        for index, (at_ms, move) in enumerate(played, start=run.moves_received)
    )
    run.state, run.moves_received = game.kind.dump_state(game.state), game.inputs
    run.save(update_fields=["state", "moves_received"])
    if game.outcome is Outcome.LOST:
        reveals.record(owner_of(run), [puzzle.fingerprint], Reveal.Way.LOSS)
