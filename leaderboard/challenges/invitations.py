"""Naming the players whom a challenge is for."""

from collections.abc import Collection

from django.db import transaction

from accounts import circles, inbox
from accounts.models import Player
from leaderboard.challenges import seals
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
        raise SignInRequiredError("Sign in to invite players by name. A guest can send the link.")
    if len(names) > MAX_NAMES:
        raise OptionError("invite", f"Name at most {MAX_NAMES} players, or challenge a group.")
    members = _members(sender, group_id) if group_id is not None else set()
    return ({_named(name) for name in names} | members) - {sender}


def _named(name: str) -> Player:
    if player := circles.find_player(name):
        return player
    raise OptionError("invite", f"Nobody is called “{name[:40]}”. Check the spelling.")


def _members(owner: Player, group_id: int) -> set[Player]:
    group = circles.owned_groups(owner).filter(pk=group_id).first()
    if group is None:
        raise OptionError("group", "You can challenge only a group that you own.")
    return set(group.members.filter(is_active=True))


@transaction.atomic
def invite(sender: Player, challenge: Challenge, invitees: Collection[Player]) -> None:
    """Add invitees, and tell those who are new. Only the creator may, as the close awaits them."""
    if challenge.creator != sender or not challenge.is_friendly:
        raise ForbiddenError("Only its creator can invite players. You can send them the link.")
    seals.lock(challenge)
    if challenge.is_closed:
        raise ConflictError("This challenge has closed.", code="challenge_closed")
    new = set(invitees) - set(challenge.invitees.all())
    challenge.invitees.add(*new)
    seals.review(challenge)
    occasion = "rematch" if challenge.rematch_of_id else "race"
    manner = f"{challenge.mode} " if challenge.has_seal else ""
    text = f"challenged you to a {manner}{challenge.game} {occasion}"
    inbox.notify(new, sender=sender, text=text, url=challenge.get_absolute_url())
