"""Making, losing and blocking friends."""

from enum import StrEnum

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Q, QuerySet
from django.urls import reverse

from accounts import circles, inbox, privacy
from accounts.models import Block, FriendRequest, Friendship, Player
from accounts.signals import block_changed
from accounts.visitors import lock
from i18n.messages import phrase

MAX_FRIENDS = 1000
MAX_OPEN_REQUESTS = 100

_NOBODY = phrase("Nobody has that name. Check it, or send them your link.")
_ASKED = inbox.define(
    "friend.asked", phrase("%(sender)s wants to be your friend"), was="wants to be your friend"
)
_ACCEPTED = inbox.define(
    "friend.accepted",
    phrase("%(sender)s accepted your friend request"),
    was="accepted your friend request",
)
_FOLLOWED_LINK = inbox.define(
    "friend.followed_link",
    phrase("%(sender)s accepted your invitation and is now your friend"),
    was="accepted your invitation and is now your friend",
)


class Relation(StrEnum):
    """How another player stands with me. That they blocked me is not shown."""

    NONE = "none"
    SELF = "self"
    FRIEND = "friend"
    SENT = "request_sent"
    RECEIVED = "request_received"
    BLOCKED = "blocked"


def relation(player: Player, other: Player) -> Relation:
    if player == other:
        return Relation.SELF
    evidence = {
        Relation.FRIEND: player.friendships.filter(friend=other),
        Relation.SENT: player.requests_sent.filter(recipient=other),
        Relation.RECEIVED: player.requests_received.filter(sender=other),
        Relation.BLOCKED: player.blocks.filter(blocked=other),
    }
    return next((found for found, rows in evidence.items() if rows.exists()), Relation.NONE)


def check_not_pupil(player: Player) -> None:
    privacy.refuse_pupil(player, phrase("Pupils have no list of friends. Race your class instead."))


def named(name: str) -> Player:
    """The player whose name was typed into a field."""
    if player := circles.find_player(name):
        return player
    raise ValidationError({"name": _NOBODY})


@transaction.atomic
def add(player: Player, other: Player) -> Relation:
    """Ask to be friends, or accept if the other has asked already."""
    current = _approach(player, other)
    if current is Relation.RECEIVED:
        _befriend(player, other, _ACCEPTED)
    elif current is Relation.NONE:
        _ask(player, other)
    return relation(player, other)


@transaction.atomic
def accept(player: Player, other: Player) -> None:
    """Say yes to a request. If it was taken back meanwhile, none is sent the other way."""
    current = _approach(player, other)
    if current is Relation.RECEIVED:
        _befriend(player, other, _ACCEPTED)
    elif current is not Relation.FRIEND:
        raise ValidationError(
            {"name": phrase("%(name)s is not asking to be your friend any more.", name=other)}
        )


@transaction.atomic
def drop_request(player: Player, other: Player) -> None:
    """Decline or take back a request. If it was accepted meanwhile, the friendship stays."""
    _lock_pair(player, other)
    FriendRequest.objects.filter(_between(player, other, "sender", "recipient")).delete()


@transaction.atomic
def accept_invitation(player: Player, host: Player) -> None:
    """The host agreed when they handed out their link."""
    if _approach(player, host) is not Relation.FRIEND:
        _befriend(player, host, _FOLLOWED_LINK)


@transaction.atomic
def remove(player: Player, other: Player) -> None:
    """End a friendship, or decline or take back a request. The other is not told."""
    drop_request(player, other)
    Friendship.objects.filter(_between(player, other, "player", "friend")).delete()


@transaction.atomic
def block(player: Player, other: Player) -> None:
    _check_no_pupil(player, other)
    if player == other:
        raise ValidationError({"name": phrase("That is your own name.")})
    remove(player, other)
    Block.objects.get_or_create(player=player, blocked=other)
    player.notices.filter(sender=other).delete()
    block_changed.send(Block, player=player, other=other)


@transaction.atomic
def unblock(player: Player, other: Player) -> None:
    player.blocks.filter(blocked=other).delete()
    block_changed.send(Block, player=player, other=other)


def asking(player: Player) -> QuerySet[Player]:
    """Those who wait for the player's answer."""
    return _listed(requests_sent__recipient=player)


def asked_by(player: Player) -> QuerySet[Player]:
    return _listed(requests_received__sender=player)


def blocked_by(player: Player) -> QuerySet[Player]:
    return _listed(blocked_by__player=player)


def _listed(**condition: Player) -> QuerySet[Player]:
    return Player.objects.filter(is_active=True, **condition).order_by("name_key")


def _check_no_pupil(player: Player, other: Player) -> None:
    check_not_pupil(player)
    if other.is_pupil:
        raise ValidationError({"name": _NOBODY})


def _approach(player: Player, other: Player) -> Relation:
    """How the two stand, now locked, provided that they could be friends."""
    _check_no_pupil(player, other)
    _lock_pair(player, other)
    current = relation(player, other)
    if current is Relation.SELF:
        raise ValidationError({"name": phrase("That is your own name. Add someone else.")})
    if current is Relation.BLOCKED:
        raise ValidationError(
            {"name": phrase("You have blocked %(name)s. Unblock them first.", name=other)}
        )
    if circles.is_blocked(player, other):
        raise ValidationError({"name": phrase("You cannot add %(name)s as a friend.", name=other)})
    return current


def _ask(player: Player, other: Player) -> None:
    if asked_by(player).count() >= MAX_OPEN_REQUESTS:
        raise ValidationError(
            phrase("%(most)s of your requests wait. Cancel some first.", most=MAX_OPEN_REQUESTS)
        )
    FriendRequest.objects.create(sender=player, recipient=other)
    inbox.tell([other], _ASKED, sender=player, url=reverse("friends"))


def _befriend(player: Player, other: Player, news: str) -> None:
    remove(player, other)
    for one, friend in (player, other), (other, player):
        if circles.friends_of(one).count() >= MAX_FRIENDS:
            raise ValidationError(
                phrase(
                    "%(name)s has %(most)s friends, and must remove one first.",
                    name=one,
                    most=MAX_FRIENDS,
                )
            )
        Friendship.objects.create(player=one, friend=friend)
    inbox.tell([other], news, sender=player, url=player.get_absolute_url())


def _lock_pair(*pair: Player) -> None:
    # Always in one order, so that two who add each other at once cannot deadlock.
    for player in sorted(pair, key=lambda player: player.pk):
        lock(player)


def _between(a: Player, b: Player, first: str, second: str) -> Q:
    return Q(**{first: a, second: b}) | Q(**{first: b, second: a})
