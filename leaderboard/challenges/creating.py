"""Setting up a challenge between friends, and its rematch."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db import IntegrityError, transaction
from django.utils import timezone

from accounts.models import Player
from accounts.visitors import Visitor
from leaderboard.challenges import invitations, results, sealing
from leaderboard.models import Challenge
from puzzles import catalogue
from puzzles.catalogue import Puzzle
from puzzles.engine.errors import (
    ForbiddenError,
    LimitError,
    OptionError,
    RefusalError,
    SignInRequiredError,
)
from puzzles.engine.kind import AnyKind
from puzzles.engine.options import Options

USUAL_LIFETIME = timedelta(days=7)
LONGEST_LIFETIME = timedelta(days=366)
MAX_INVITING_A_DAY = 500


@dataclass(frozen=True)
class Terms:
    invitees: Collection[Player] = ()
    deadline: datetime | None = None
    rematch_of: Challenge | None = None


def on_puzzle(creator: Visitor, puzzle: Puzzle, terms: Terms) -> Challenge:
    """An open challenge, in which the creator's best clean run is the time to beat."""
    if reason := puzzle.kind.never_ranks(puzzle.code):
        raise RefusalError(f"{reason} Share its own link instead.", field="code")
    challenge = _draft(creator, Challenge.Mode.OPEN, terms)
    with transaction.atomic():
        challenge.puzzle, challenge.kind = catalogue.store(puzzle, creator), puzzle.kind.name
        challenge.to_beat = results.best_clean_run(creator, challenge.puzzle)
        challenge.save(force_insert=True)
        if challenge.to_beat:
            challenge.entries.create(run=challenge.to_beat)
        _send_out(challenge, terms)
    return challenge


def on_new_puzzle(
    creator: Visitor, mode: str, kind: AnyKind, options: Options, terms: Terms
) -> Challenge:
    if mode == Challenge.Mode.OPEN:
        return on_puzzle(creator, catalogue.new_puzzle(kind, options), terms)
    if not isinstance(creator, Player):
        raise SignInRequiredError("Sign in to set up a sealed challenge.")
    if mode not in modes_for(kind):
        raise OptionError("mode", f"{kind.plural} cannot be played in fog. Choose sealed.")
    challenge = _draft(creator, mode, terms)
    puzzle = sealing.secret_puzzle(kind, options)
    with transaction.atomic():
        _send_out(sealing.seal(puzzle, challenge), terms)
    return challenge


def modes_for(kind: AnyKind) -> list[Challenge.Mode]:
    return [mode for mode in Challenge.Mode if mode != Challenge.Mode.FOG or kind.in_fog()]


def _draft(creator: Visitor, mode: str, terms: Terms) -> Challenge:
    now = timezone.now()
    deadline = terms.deadline or now + USUAL_LIFETIME
    if not now < deadline <= now + LONGEST_LIFETIME:
        raise OptionError("deadline", "The deadline must be in the future, and within a year.")
    player = creator if isinstance(creator, Player) else None
    if player and terms.invitees:
        _check_allowance(player)
    return Challenge(
        mode=mode,
        creator=player,
        deadline=deadline,
        closes_at=deadline,
        rematch_of=terms.rematch_of,
    )


def _check_allowance(player: Player) -> None:
    since = timezone.now() - timedelta(days=1)
    if player.challenges.filter(created_at__gt=since, is_solo=False).count() >= MAX_INVITING_A_DAY:
        raise LimitError(f"You can send {MAX_INVITING_A_DAY} challenges a day. Try tomorrow.")


def _send_out(challenge: Challenge, terms: Terms) -> None:
    if challenge.creator and terms.invitees:
        invitations.invite(challenge.creator, challenge, terms.invitees)


def may_rematch(player: Player | None, challenge: Challenge) -> bool:
    if player is None or not challenge.is_friendly:
        return False
    return (
        challenge.creator == player
        or challenge.invitees.contains(player)
        or challenge.entries.filter(run__player=player).exists()
    )


def rematch(player: Player, challenge: Challenge) -> Challenge:
    """The same again on a new puzzle. There is one rematch, whoever asks for it first."""
    if not may_rematch(player, challenge):
        raise ForbiddenError("Only someone who is in a challenge can ask for its rematch.")
    existing = Challenge.objects.filter(rematch_of=challenge)
    if found := existing.first():
        return found
    kind = challenge.site.kind
    options = kind.read_options(kind.options_of(challenge.puzzle.code))
    terms = Terms(_opponents(player, challenge), rematch_of=challenge)
    try:
        return on_new_puzzle(player, challenge.mode, kind, options, terms)
    except IntegrityError:
        return existing.get()


def _opponents(player: Player, challenge: Challenge) -> set[Player]:
    """Those who played. Only the creator asks the others again, who may be a whole class."""
    finished = challenge.entries.filter(run__finished_at__isnull=False).values("run__player")
    opponents = set(Player.objects.filter(pk__in=finished)[: invitations.MAX_NAMES])
    if challenge.creator == player:
        opponents.update(challenge.invitees.all())
    elif challenge.creator:
        opponents.add(challenge.creator)
    return {opponent for opponent in opponents if opponent.is_active} - {player}
