"""Playing in a challenge."""

from collections.abc import Iterable

from django.db import transaction

import plainsql
from accounts import privacy
from accounts.models import Player
from accounts.visitors import Visitor, owned_by
from i18n.messages import phrase
from leaderboard.challenges import ending, leagues, news, results, rosters, seals
from leaderboard.models import Challenge, Entry, Run
from leaderboard.runs import opening
from leaderboard.signals import entry_judged
from live import hints
from puzzles import catalogue
from puzzles.engine.errors import ConflictError, ForbiddenError, NotFoundError, SignInRequiredError


class ClosedError(ConflictError):
    code = "challenge_closed"

    def __init__(self) -> None:
        super().__init__(phrase("This challenge has closed, so no new run can count in it."))


class CancelledError(NotFoundError):
    code = "challenge_cancelled"

    def __init__(self) -> None:
        super().__init__(phrase("This challenge was cancelled."))


def find(
    challenge_id: str, viewer: Player | None = None, *, even_cancelled: bool = False
) -> Challenge:
    """Whoever has the id may look. Looking ends a challenge that is due, even with no worker.

    A pupil's league game is the exception: it exists only for their class.
    """
    challenges = Challenge.objects.select_related("puzzle", "creator", "group")
    challenge = challenges.filter(pk=challenge_id).first()
    if challenge is None or (challenge.creator and not privacy.may_see(viewer, challenge.creator)):
        raise NotFoundError(
            phrase("There is no such challenge. Check that the whole link was copied.")
        )
    if challenge.is_cancelled and not even_cancelled:
        raise CancelledError
    ending.end_if_due(challenge)
    return challenge


def enter(visitor: Visitor, challenge: Challenge, run_id: str | None = None) -> Run:
    """Open a run. Under a seal it is the player's one attempt, which is resumed while open."""
    _check_welcome(visitor, challenge)
    if not challenge.has_seal:
        return _enter_open(visitor, challenge, run_id)
    if not isinstance(visitor, Player):
        raise SignInRequiredError(phrase("Sign in to play: each player has one attempt."))
    if challenge.is_solo and challenge.creator != visitor:
        raise ForbiddenError(phrase("This is someone else’s league game. Start one of your own."))
    return _enter_sealed(visitor, challenge)


def _check_welcome(visitor: Visitor, challenge: Challenge) -> None:
    if rosters.sits_out(challenge, visitor):
        raise ForbiddenError(phrase("You said that you are not playing in this challenge."))
    if rosters.admits(challenge, visitor):
        return
    privacy.refuse_pupil(visitor, phrase("This challenge is not for your class."))
    if not isinstance(visitor, Player):
        raise SignInRequiredError(
            phrase("Sign in to play: this challenge is for the members of a group.")
        )
    raise ForbiddenError(
        phrase("This challenge is for the members of a group. Ask its owner for the link.")
    )


@transaction.atomic
def _enter_open(visitor: Visitor, challenge: Challenge, run_id: str | None) -> Run:
    if challenge.is_closed and not challenge.entries.filter(run=run_id).exists():
        raise ClosedError
    puzzle = catalogue.from_stored(challenge.puzzle)
    run = opening.open_run(visitor, puzzle, run_id)
    _record(challenge, run)
    if puzzle.kind.first_attempt_only:
        # If they have played it before, that run is the only one that can rank.
        _record(challenge, results.best_clean_run(visitor, challenge.puzzle) or run)
    return run


@transaction.atomic
def _enter_sealed(player: Player, challenge: Challenge) -> Run:
    is_far_from_closing = seals.is_far_from_closing(challenge)
    if is_far_from_closing:
        seals.keep_sealed(challenge)
    else:
        seals.lock(challenge)
    if challenge.is_over or (challenge.is_closed and not attempt_of(player, challenge)):
        raise ClosedError
    fog = challenge.mode == Challenge.Mode.FOG
    run = opening.open_sealed_run(player, challenge.puzzle, fog=fog)
    _record(challenge, run)
    if not is_far_from_closing:
        seals.review(challenge)
    run.puzzle = challenge.puzzle
    return run


def _record(challenge: Challenge, run: Run) -> None:
    Entry.objects.bulk_create([Entry(challenge=challenge, run=run)], ignore_conflicts=True)
    _tell_streams(challenge)


def _tell_streams(challenge: Challenge) -> None:
    """Not a daily's, since everyone on the site would then ask for its standings at once."""
    if challenge.is_friendly:
        hints.send(challenge.topic)


def attempt_of(visitor: Visitor | None, challenge: Challenge) -> Run | None:
    attempts = Run.objects.filter(owned_by(visitor), puzzle=challenge.puzzle_id, sealed=True)
    return attempts.defer("log").first()


def _challenges_with(run: Run) -> Iterable[Challenge]:
    # Most runs are in none, and every finish pays for finding that out.
    ids = [pk for [pk] in plainsql.values(Entry, ("challenge",), run=run.pk)]
    if not ids:
        return ()
    return Challenge.objects.filter(pk__in=ids).select_related("creator").order_by("pk")


def _is_being_claimed(challenge: Challenge, run: Run) -> bool:
    """Whether more of a guest's runs are about to be judged. One of those may be the winner."""
    if challenge.has_seal or not challenge.is_closed or run.player_id is None:
        return False
    own = results.counted_runs(challenge).filter(player=run.player_id)
    return own.filter(is_clean=True, status=Run.Status.UNRANKED).exists()


def follow(run: Run) -> None:
    """Let the challenges that a run is in take note of its verdict."""
    for challenge in _challenges_with(run):
        if run.player_id and rosters.is_strangers_pupil(challenge, run.player):
            challenge.entries.filter(run=run).delete()  # They began it as a guest.
            continue
        challenge.puzzle = run.puzzle  # So that the result tells at once if the seal has lifted.
        _tell_streams(challenge)
        is_attempt = run.sealed and challenge.has_seal
        if not challenge.is_cancelled:
            news.tell_beaten(challenge, run)
        if _is_being_claimed(challenge, run):
            continue
        if challenge.is_closed or (is_attempt and not seals.is_far_from_closing(challenge)):
            ending.end(challenge)
        entry_judged.send(Entry, challenge=challenge, run=run)
        if is_attempt and run.player:
            leagues.follow_game(run.player, challenge)
