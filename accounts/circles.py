"""Who a player knows: the people in each of their views of a board."""

import re

from django.core.exceptions import ValidationError
from django.db.models import Q, QuerySet
from django.http import Http404
from django.shortcuts import get_object_or_404

from accounts import privacy
from accounts.models import Block, Player, PlayerGroup
from i18n.alphabet import in_order
from i18n.messages import phrase

FRIENDS = "friends"
_GROUP_SCOPE = re.compile(r"group:([0-9]{1,18})")


def find_player(name: str, viewer: Player | None = None) -> Player | None:
    """The player of that name, however it is spelled, unless suspended or a stranger's pupil."""
    try:
        player = Player.objects.get_by_natural_key(name.strip().removeprefix("@"))
    except Player.DoesNotExist:
        return None
    return player if player.is_active and privacy.may_see(viewer, player) else None


def player_or_404(name: str, viewer: Player | None = None) -> Player:
    if player := find_player(name, viewer):
        return player
    raise Http404("Nobody has that name.")


def scopes(player: Player) -> list[tuple[str, str]]:
    """The value and label of each view that the player has of a board."""
    groups = [(group.scope, group.name) for group in in_order(player.player_groups.all())]
    return groups if player.is_pupil else [(FRIENDS, phrase("Friends")), *groups]


def members(player: Player, scope: str) -> QuerySet[Player]:
    """Everyone in one of the player's scopes, the player included."""
    if scope == FRIENDS:
        # As a union both halves use an index; an OR would scan every player.
        me = Player.objects.filter(pk=player.pk).values("pk")
        return Player.objects.filter(
            pk__in=player.friendships.values("friend").union(me), is_active=True
        )
    if match := _GROUP_SCOPE.fullmatch(scope):
        return group_of(player, int(match[1])).members.filter(is_active=True)
    raise ValidationError(
        {"scope": phrase("Use “friends”, or “group:” and the id of one of your groups.")}
    )


def friends_of(player: Player) -> QuerySet[Player]:
    return Player.objects.filter(befriended__player=player, is_active=True).order_by("name_key")


def group_of(player: Player, group_id: int) -> PlayerGroup:
    """A group that the player is in. To everyone else it does not exist."""
    return get_object_or_404(player.player_groups.select_related("owner"), pk=group_id)


def owned_groups(player: Player) -> QuerySet[PlayerGroup]:
    return player.owned_groups.all()


def is_blocked(a: Player, b: Player) -> bool:
    """Whether either has blocked the other."""
    return Block.objects.filter(Q(player=a, blocked=b) | Q(player=b, blocked=a)).exists()


def blocked_ids(player: Player) -> set[int]:
    """Everyone whom the player has blocked, or who has blocked them."""
    blocks = Block.objects.filter(Q(player=player) | Q(blocked=player))
    return {pk for pair in blocks.values_list("player", "blocked") for pk in pair} - {player.pk}
