"""The game of a run, as far as the server knows it."""

from dataclasses import replace

from django.utils import timezone

from accounts.visitors import Visitor, owner_of
from leaderboard.models import Run
from leaderboard.runs.clock import milliseconds
from puzzles import catalogue
from puzzles.catalogue import Puzzle
from puzzles.descriptions import describe
from puzzles.engine.kind import AnyKind, Json, Outcome
from puzzles.engine.replay import Game, Log


def rules_of(run: Run, puzzle: Puzzle) -> AnyKind:
    return (run.fog and puzzle.kind.in_fog()) or puzzle.kind


def game_so_far(run: Run, puzzle: Puzzle) -> Game:
    rules = rules_of(run, puzzle)
    if run.state is None:
        return Game.begin(rules, puzzle.content)
    state = rules.load_state(puzzle.content, run.state)
    return Game(rules, puzzle.content, state, inputs=run.moves_received)


def as_shown(run: Run, game: Game) -> Game:
    """A loss must not hand round the answer to a sealed puzzle that others have yet to play."""
    is_secret = game.outcome is Outcome.LOST and run.puzzle.is_sealed
    if is_secret and not run.puzzle.challenges.filter(is_solo=True).exists():
        return replace(game, state=game.kind.keeping_secret(game.state))
    return game


def answered_moves(run: Run, first: int = 0) -> Log:
    """The moves that the server had answered when the run was read, from that index on."""
    latest = [(at_ms, move) for at_ms, move in run.latest_moves or []]
    set_aside = run.moves_received - len(latest)
    if first >= set_aside:
        return latest[first - set_aside :]
    rows = run.sent_moves.filter(index__lt=set_aside).values_list("at_ms", "move", "followed_by")
    earlier = [entry for at_ms, move, rest in rows for entry in [(at_ms, move), *(rest or [])]]
    return [(at_ms, move) for at_ms, move in [*earlier, *latest][first:]]


def elapsed_ms(run: Run) -> int | None:
    """What the timer shows, where it runs from the opening."""
    return milliseconds(timezone.now() - run.opened_at) if run.is_attempt else None


def describe_open(run: Run) -> Json:
    """All that a client needs to begin a run, or to take it up again."""
    return describe_for(owner_of(run), run)


def describe_for(viewer: Visitor | None, run: Run) -> Json:
    puzzle = catalogue.from_stored(run.puzzle)
    game = as_shown(run, game_so_far(run, puzzle))
    return {
        "id": run.pk,
        "puzzle": describe(puzzle, viewer, game),
        "answers_each_move": game.kind.answers_each_move,
        "is_live": run.is_live,
        "moves": answered_moves(run),
        "draft": run.draft,
        "outcome": game.outcome,
        "elapsed_ms": elapsed_ms(run),
    }
