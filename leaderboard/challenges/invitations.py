"""Naming the players whom a challenge is for."""

from collections.abc import Collection

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts import circles, groups
from accounts.models import Player, PlayerGroup
from i18n.messages import phrase
from leaderboard.challenges import ending, news, results, seals
from leaderboard.models import Challenge
from puzzles.engine.errors import ConflictError, ForbiddenError, OptionError, SignInRequiredError

MAX_NAMES = 100


def find_invitees(
    sender: Player | None, names: Collection[str], group_id: int | None
) -> set[Player]:
    """The players of those names, and everyone in a group that the sender owns."""
    if not names and group_id is None:
        return set()
    if sender is None:
        raise SignInRequiredError(
            phrase("Sign in to invite players by name. A guest can send the link.")
        )
    if len(names) > MAX_NAMES:
        raise OptionError(
            "invite", phrase("Name at most %(most)s players, or challenge a group.", most=MAX_NAMES)
        )
    group = find_group(sender, group_id)
    members = set(group.members.filter(is_active=True)) if group else set()
    return ({_named(name, sender) for name in names} | members) - {sender}


def _named(name: str, sender: Player) -> Player:
    if player := circles.find_player(name, sender):
        if not _within_authority(sender, [player]):
            raise OptionError("invite", phrase("Only a pupil’s teacher can invite them."))
        return player
    raise OptionError(
        "invite", phrase("Nobody is called “%(name)s”. Check the spelling.", name=name[:40])
    )


def _within_authority(sender: Player, players: Collection[Player]) -> Collection[Player]:
    """Only a pupil's own teachers can invite them."""
    if not any(player.is_pupil for player in players):
        return players
    taught = set(groups.taught_by(sender).values_list("pk", flat=True))
    return [player for player in players if not player.is_pupil or player.pupil_of_id in taught]


def find_group(owner: Player | None, group_id: int | None) -> PlayerGroup | None:
    if group_id is None:
        return None
    if owner and (group := groups.taught_by(owner).filter(pk=group_id).first()):
        return group
    raise OptionError("group", phrase("You can challenge only a group that you own."))


def check_sender(sender: Player, challenge: Challenge) -> None:
    """Only the creator may invite, as the close awaits the invitees."""
    if challenge.creator != sender or not challenge.is_friendly:
        raise ForbiddenError(
            phrase("Only its creator can invite players. You can send them the link.")
        )


@transaction.atomic
def invite(sender: Player, challenge: Challenge, invitees: Collection[Player]) -> None:
    """Add invitees, and tell those who are new."""
    check_sender(sender, challenge)
    _lock_running(challenge)
    # A rematch brings along everyone who was there, whoever starts it.
    invitees = _within_authority(sender, invitees)
    if challenge.members_only and challenge.group:
        outsiders = set(invitees) - set(challenge.group.members.all())
        if name := min((player.shown_name for player in outsiders), default=None):
            problem = phrase(
                "%(name)s is not in %(group)s, and this challenge is for members only.",
                name=name,
                group=challenge.group,
            )
            raise OptionError("invite", problem)
    _add(challenge, invitees)


def _lock_running(challenge: Challenge) -> None:
    seals.lock(challenge)
    if challenge.is_closed:
        raise ConflictError(phrase("This challenge has closed."), code="challenge_closed")


def _add(challenge: Challenge, invitees: Collection[Player]) -> None:
    known = set(challenge.invitees.values_list("pk", flat=True))
    if not (new := [player for player in invitees if player.pk not in known]):
        return
    challenge.invitees.add(*new)
    challenge.has_invited = True
    challenge.save(update_fields=["has_invited"])
    news.tell_invited(challenge, new)
    ending.end(challenge)  # They may all have played already, by the link.


@transaction.atomic
def set_playing(player: Player, challenge: Challenge, *, playing: bool) -> None:
    """Say "I am not playing", so that nobody waits; a creator can also take that back."""
    if not challenge.is_friendly:
        raise ForbiddenError(phrase("Nobody waits for you in a daily or a league game."))
    if challenge.is_assigned:
        raise ForbiddenError(phrase("This is a task, so its teacher says who plays."))
    _lock_running(challenge)
    if not playing and results.has_played(player, challenge):
        raise ConflictError(
            phrase("You have already played in this challenge."), code="attempt_spent"
        )
    if challenge.is_made_by(player):
        challenge.creator_plays = playing
        challenge.save(update_fields=["creator_plays"])
    elif not playing:
        challenge.invitees.remove(player)
    ending.end(challenge)


def welcome_member(player: Player, group: PlayerGroup) -> None:
    """A latecomer is invited to the group's challenges that are still running."""
    for challenge in _running(group.challenges.filter(is_assigned=False).exclude(creator=player)):
        seals.lock(challenge)
        if not challenge.is_closed:
            _add(challenge, [player])


def release_member(player: Player, group: PlayerGroup) -> None:
    for challenge in _running(group.challenges.filter(invitees=player)):
        seals.lock(challenge)
        challenge.invitees.remove(player)
        ending.end(challenge)


def review_pair(player: Player, other: Player) -> None:
    """A block decides whether either's challenges wait for the other."""
    theirs = player.challenges_received.filter(creator=other)
    mine = other.challenges_received.filter(creator=player)
    for challenge in (*_running(theirs), *_running(mine)):
        ending.end(challenge)


def _running(challenges: QuerySet[Challenge]) -> QuerySet[Challenge]:
    # In one order, so that two transactions that lock several cannot deadlock.
    running = challenges.filter(closes_at__gt=timezone.now()).order_by("pk")
    return running.select_related("puzzle", "creator").defer("puzzle__content")
