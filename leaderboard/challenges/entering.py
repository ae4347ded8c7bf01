"""Playing in a challenge."""

from collections.abc import Iterable

from django.db import transaction

from accounts.models import Player
from accounts.visitors import Visitor, owned_by
from leaderboard.challenges import leagues, news, results, seals
from leaderboard.models import Challenge, Entry, Run
from leaderboard.runs import opening
from puzzles import catalogue
from puzzles.engine.errors import ConflictError, ForbiddenError, NotFoundError, SignInRequiredError


class ClosedError(ConflictError):
    code = "challenge_closed"

    def __init__(self) -> None:
        super().__init__("This challenge has closed. Its page has the results.")


def find(challenge_id: str) -> Challenge:
    """Whoever has the id may look and play."""
    challenge = (
        Challenge.objects.select_related("puzzle", "creator").filter(pk=challenge_id).first()
    )
    if challenge is None:
        raise NotFoundError("There is no such challenge. Check that the whole link was copied.")
    return challenge


def enter(visitor: Visitor, challenge: Challenge) -> Run:
    """Open a run. Under a seal it is the player's one attempt, which is resumed while open."""
    if not challenge.has_seal:
        return _enter_open(visitor, challenge)
    if not isinstance(visitor, Player):
        raise SignInRequiredError("Sign in to play: each player has one attempt.")
    if challenge.is_solo and challenge.creator != visitor:
        raise ForbiddenError("This is someone else’s league game. Start one of your own.")
    return _enter_sealed(visitor, challenge)


@transaction.atomic
def _enter_open(visitor: Visitor, challenge: Challenge) -> Run:
    if challenge.is_closed:
        raise ClosedError
    puzzle = catalogue.from_stored(challenge.puzzle)
    run = opening.open_run(visitor, puzzle)
    _record(challenge, run)
    if puzzle.kind.first_attempt_only:
        # If they have played it before, that run is the only one that can rank.
        _record(challenge, results.best_clean_run(visitor, challenge.puzzle) or run)
    return run


@transaction.atomic
def _enter_sealed(player: Player, challenge: Challenge) -> Run:
    seals.lock(challenge)
    if challenge.is_over or (challenge.is_closed and not attempt_of(player, challenge)):
        raise ClosedError
    fog = challenge.mode == Challenge.Mode.FOG
    run = opening.open_sealed_run(player, challenge.puzzle, fog=fog)
    _record(challenge, run)
    seals.review(challenge)
    run.puzzle = challenge.puzzle
    return run


def _record(challenge: Challenge, run: Run) -> None:
    Entry.objects.bulk_create([Entry(challenge=challenge, run=run)], ignore_conflicts=True)


def attempt_of(visitor: Visitor | None, challenge: Challenge) -> Run | None:
    attempts = Run.objects.filter(owned_by(visitor), puzzle=challenge.puzzle_id, sealed=True)
    return attempts.defer("log").first()


def _challenges_with(run: Run) -> Iterable[Challenge]:
    # Most runs are in none, and every finish pays for finding that out.
    ids = list(Entry.objects.filter(run=run.pk).values_list("challenge_id", flat=True))
    return Challenge.objects.filter(pk__in=ids) if ids else ()


def follow(run: Run) -> None:
    """Let the challenges that a run is in take note of its verdict."""
    if run.player is None:
        return
    for challenge in _challenges_with(run):
        challenge.puzzle = run.puzzle  # So that the result tells at once if the seal has lifted.
        if challenge.to_beat_id == run.pk and challenge.creator_id is None:
            challenge.creator = run.player  # The guest who set it up has claimed their run.
            challenge.save(update_fields=["creator"])
        if run.sealed and challenge.has_seal:
            seals.lock(challenge)
            seals.review(challenge)
            leagues.follow_game(run.player, challenge)
        news.tell_beaten(challenge, run)
