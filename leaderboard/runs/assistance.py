"""Solutions and hints during a run. Each marks the run before it answers."""

from accounts.visitors import Visitor, owner_of
from leaderboard.models import Run
from leaderboard.runs.games import game_so_far, rules_of
from puzzles import catalogue, reveals
from puzzles.catalogue import Puzzle, SealedError
from puzzles.engine.kind import Json
from puzzles.engine.replay import Game, Log, replay
from puzzles.models import Reveal


def show_solution(run: Run, log: Log, viewer: Visitor | None = None) -> object:
    puzzle = catalogue.from_stored(run.puzzle)
    game = _game_after(run, puzzle, log)
    _mark(run, puzzle, Reveal.Way.SOLUTION, viewer)
    return game.kind.solution(game.puzzle, game.state)


def show_hint(run: Run, log: Log, viewer: Visitor | None = None) -> Json:
    puzzle = catalogue.from_stored(run.puzzle)
    game = _game_after(run, puzzle, log)
    hint = game.kind.hint(game.puzzle, game.state)  # A kind without hints refuses, at no cost.
    _mark(run, puzzle, Reveal.Way.HINT, viewer)
    return hint


def _game_after(run: Run, puzzle: Puzzle, log: Log) -> Game:
    if puzzle.is_sealed:
        raise SealedError
    if rules_of(run, puzzle).answers_each_move:
        # Replaying the client's log would let it test moves that it has not made.
        return game_so_far(run, puzzle)
    return replay(puzzle.kind, puzzle.content, log)


def _mark(run: Run, puzzle: Puzzle, way: Reveal.Way, viewer: Visitor | None) -> None:
    reveals.reveal(viewer or owner_of(run), puzzle, way)
    Run.objects.filter(pk=run.pk, status=Run.Status.OPEN).update(solution_shown=True)
