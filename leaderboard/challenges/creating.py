"""Setting up a challenge between friends, and its rematch."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.db.models import Q
from django.utils import timezone

from accounts import groups, privacy
from accounts.labels import clean_label
from accounts.models import Guest, Player, PlayerGroup
from accounts.visitors import Visitor
from i18n.messages import phrase, sentences
from leaderboard.challenges import invitations, results, rosters, sealing
from leaderboard.models import Challenge
from leaderboard.models.challenges import MAX_TITLE_LENGTH
from live import hints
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
SHORTEST_REMATCH = timedelta(minutes=5)
LONGEST_LIFETIME = timedelta(days=366)
MAX_INVITING_A_DAY = 500


@dataclass(frozen=True)
class Terms:
    invitees: Collection[Player] = ()
    deadline: datetime | None = None
    rematch_of: Challenge | None = None
    title: str = ""
    creator_plays: bool = True
    #: Whose challenge it is. Its members belong in `invitees` too.
    group: PlayerGroup | None = None
    members_only: bool = False
    is_assigned: bool = False


def on_puzzle(creator: Visitor, puzzle: Puzzle, terms: Terms) -> Challenge:
    """An open challenge, in which the creator's best clean run is the time to beat."""
    if reason := puzzle.kind.never_ranks(puzzle.code):
        problem = sentences([reason, phrase("Share its own link instead.")])
        raise RefusalError(problem, field="code")
    challenge = _draft(creator, Challenge.Mode.OPEN, terms)
    with transaction.atomic():
        challenge.puzzle, challenge.kind = catalogue.store(puzzle, creator), puzzle.kind.name
        if terms.creator_plays:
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
        raise SignInRequiredError(phrase("Sign in to set up a sealed challenge."))
    if mode not in modes_for(kind):
        raise OptionError(
            "mode", phrase("This kind of puzzle cannot be played in fog. Choose sealed.")
        )
    challenge = _draft(creator, mode, terms)
    puzzle = sealing.secret_puzzle(kind, options)
    with transaction.atomic():
        _send_out(sealing.seal(puzzle, challenge), terms)
    return challenge


def modes_for(kind: AnyKind) -> list[Challenge.Mode]:
    return [mode for mode in Challenge.Mode if mode != Challenge.Mode.FOG or kind.in_fog()]


def check_creator(creator: Visitor) -> None:
    privacy.refuse_pupil(
        creator, phrase("Pupils cannot make challenges. Ask your teacher for one.")
    )


def _draft(creator: Visitor, mode: str, terms: Terms) -> Challenge:
    check_creator(creator)
    now = timezone.now()
    deadline = terms.deadline or now + USUAL_LIFETIME
    if not now < deadline <= now + LONGEST_LIFETIME:
        raise OptionError(
            "deadline", phrase("The deadline must be in the future, and within a year.")
        )
    if terms.members_only and terms.group is None:
        raise OptionError("members_only", phrase("Choose the group whose members may play."))
    player = creator if isinstance(creator, Player) else None
    if player and (terms.invitees or terms.group):
        _check_allowance(player)
    return Challenge(
        mode=mode,
        title=read_title(terms.title),
        creator=player,
        guest_creator=creator if isinstance(creator, Guest) else None,
        creator_plays=terms.creator_plays,
        group=terms.group,
        members_only=terms.members_only,
        is_assigned=terms.is_assigned,
        deadline=deadline,
        closes_at=deadline,
        rematch_of=terms.rematch_of,
    )


def read_title(typed: str) -> str:
    try:
        return clean_label(typed, MAX_TITLE_LENGTH) if typed.strip() else ""
    except ValidationError:
        problem = phrase(
            "A title is one line of at most %(most)s ordinary characters.", most=MAX_TITLE_LENGTH
        )
        raise OptionError("title", problem) from None


def _check_allowance(player: Player, besides: Challenge | None = None) -> None:
    since = timezone.now() - timedelta(days=1)
    made = player.challenges.filter(created_at__gt=since, is_solo=False)
    if made.exclude(pk=besides and besides.pk).count() >= MAX_INVITING_A_DAY:
        raise LimitError(
            phrase("You can send %(most)s challenges a day. Try tomorrow.", most=MAX_INVITING_A_DAY)
        )


def _send_out(challenge: Challenge, terms: Terms) -> None:
    if challenge.creator and terms.invitees:
        invitations.invite(challenge.creator, challenge, terms.invitees)


@transaction.atomic
def invite_more(
    sender: Player,
    challenge: Challenge,
    invitees: Collection[Player],
    group: PlayerGroup | None,
    *,
    members_only: bool = False,
) -> None:
    """The first group that is invited makes the challenge that group's."""
    invitations.check_sender(sender, challenge)
    if invitees or group:
        _check_allowance(sender, besides=challenge)
    invitations.invite(sender, challenge, invitees)
    if group and challenge.group is None:
        challenge.group = group
        challenge.save(update_fields=["group"])
    if members_only and not challenge.members_only:
        _keep_to_members(challenge)


def _keep_to_members(challenge: Challenge) -> None:
    if challenge.group is None:
        raise OptionError("members_only", phrase("Choose the group whose members may play."))
    members = challenge.group.members.values("pk")
    begun = (
        Q(run__started_at__isnull=False)
        | Q(run__finished_at__isnull=False)
        | Q(run__is_attempt=True)
    )
    if (
        challenge.invitees.exclude(pk__in=members).exists()
        or challenge.entries.filter(begun).exclude(run__player__in=members).exists()
    ):
        problem = phrase("Someone outside the group is already in this challenge. Make a new one.")
        raise OptionError("members_only", problem)
    challenge.members_only = True
    challenge.save(update_fields=["members_only"])


def may_rematch(player: Player | None, challenge: Challenge) -> bool:
    """Whether they may make the rematch, or be led to it if it has been made."""
    if player is None or player.is_pupil or not challenge.is_friendly or challenge.is_cancelled:
        return False
    if challenge.is_assigned:
        return False
    if challenge.is_made_by(player):
        return True
    if _is_hosted(challenge) and not Challenge.objects.filter(rematch_of=challenge).exists():
        return False
    return (
        challenge.invitees.contains(player)
        or player.runs.filter(puzzle=challenge.puzzle_id, entries__challenge=challenge).exists()
    )


def _is_hosted(challenge: Challenge) -> bool:
    """One player runs it for the others, as a teacher does, so the rematch is theirs too."""
    return challenge.creator_id is not None and (
        challenge.group_id is not None
        or not challenge.creator_plays
        or challenge.invitees.count() > invitations.MAX_NAMES
    )


def rematch(player: Player, challenge: Challenge) -> Challenge:
    """The same again on a new puzzle. There is one rematch, for everyone who was in it."""
    check_creator(player)
    if not may_rematch(player, challenge):
        if _is_hosted(challenge):
            raise ForbiddenError(
                phrase("Only %(name)s can start this challenge’s rematch.", name=challenge.creator)
            )
        raise ForbiddenError(phrase("Only someone who is in a challenge can ask for its rematch."))
    existing = Challenge.objects.filter(rematch_of=challenge)
    if found := existing.first():
        return found
    kind = challenge.site.kind
    options = kind.read_options(kind.options_of(challenge.puzzle.code))
    try:
        made = on_new_puzzle(player, challenge.mode, kind, options, _same_terms(player, challenge))
    except IntegrityError:
        return existing.get()
    hints.send(challenge.topic)
    return made


def _same_terms(player: Player, challenge: Challenge) -> Terms:
    group, deadline = challenge.group, None
    if group and group.pupils.exists() and not groups.teaches(player, group):
        group = None
    if _is_hosted(challenge):
        lifetime = max(challenge.deadline - challenge.created_at, SHORTEST_REMATCH)
        deadline = timezone.now() + lifetime
    return Terms(
        invitees=_opponents(challenge) - {player},
        deadline=deadline,
        rematch_of=challenge,
        title=challenge.title,
        creator_plays=challenge.creator_plays or not challenge.is_made_by(player),
        group=group,
        members_only=challenge.members_only and group is not None,
    )


def _opponents(challenge: Challenge) -> set[Player]:
    """The group as it is today, everyone who was awaited, and those who came by the link."""
    members = set(challenge.group.members.filter(is_active=True)) if challenge.group else set()
    if challenge.group and challenge.members_only:
        return members
    finished = challenge.entries.filter(run__finished_at__isnull=False).values("run__player")
    by_link = Player.objects.filter(pk__in=finished, is_active=True)[: invitations.MAX_NAMES]
    return {*members, *rosters.awaited(challenge), *by_link}
