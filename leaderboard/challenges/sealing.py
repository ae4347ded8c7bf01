"""Making a puzzle that nobody has seen, and the challenge that keeps it so."""

from django.db import transaction

from i18n.messages import phrase
from leaderboard.models import Challenge
from puzzles import catalogue
from puzzles.catalogue import Puzzle
from puzzles.engine.errors import GenerationError
from puzzles.engine.kind import AnyKind
from puzzles.engine.options import Options
from puzzles.engine.seeds import SECRET_SEED_LENGTH
from puzzles.ids import new_seed

MAX_DRAWS = 400


def secret_puzzle(kind: AnyKind, options: Options) -> Puzzle:
    """A puzzle that is a contest, with a seed too long to search for."""
    options = kind.sealed_options(options)
    for _ in range(MAX_DRAWS):
        puzzle = catalogue.build(kind, kind.make_code(options, new_seed(SECRET_SEED_LENGTH)))
        if kind.is_contest(puzzle.content):
            return puzzle
    raise GenerationError(
        phrase("These options are too easy to be a contest. Choose a larger puzzle.")
    )


@transaction.atomic
def seal(puzzle: Puzzle, challenge: Challenge) -> Challenge:
    """Save a new challenge with its puzzle, which is sealed until the deadline."""
    stored = catalogue.as_row(puzzle)
    stored.sealed_until = challenge.closes_at = challenge.deadline
    stored.save()
    challenge.puzzle, challenge.kind = stored, stored.kind
    challenge.league = puzzle.kind.league_of(puzzle.code, puzzle.content) or ""
    challenge.save(force_insert=True)
    return challenge
