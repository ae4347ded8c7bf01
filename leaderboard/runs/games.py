"""The game of a run, as far as the server knows it."""

from django.utils import timezone

from accounts.visitors import owner_of
from leaderboard.models import Run
from leaderboard.runs.clock import milliseconds
from puzzles import catalogue
from puzzles.catalogue import Puzzle
from puzzles.descriptions import describe
from puzzles.engine.kind import AnyKind, Json
from puzzles.engine.replay import Game


def rules_of(run: Run, puzzle: Puzzle) -> AnyKind:
    return (run.fog and puzzle.kind.in_fog()) or puzzle.kind


def game_so_far(run: Run, puzzle: Puzzle) -> Game:
    rules = rules_of(run, puzzle)
    if run.state is None:
        return Game.begin(rules, puzzle.content)
    state = rules.load_state(puzzle.content, run.state)
    return Game(rules, puzzle.content, state, inputs=run.moves_received)


def describe_open(run: Run) -> Json:
    """All that a client needs to begin a run, or to take it up again."""
    puzzle = catalogue.from_stored(run.puzzle)
    game = game_so_far(run, puzzle)
    sent = run.sent_moves.values_list("at_ms", "move") if run.moves_received else []
    return {
        "id": run.pk,
        "puzzle": describe(puzzle, owner_of(run), game),
        "answers_each_move": game.kind.answers_each_move,
        "moves": list(sent),
        "outcome": game.outcome,
        "elapsed_ms": milliseconds(timezone.now() - run.opened_at) if run.is_attempt else None,
    }
