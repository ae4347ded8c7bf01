"""Who sees a pupil: the members of their class, teachers included, and nobody else.

Every function that takes a viewer treats a missing one as a stranger, so that forgetting to pass
it hides too much and never too little.
"""

from collections.abc import Collection

from django.core.exceptions import PermissionDenied
from django.db.models import Q

from accounts.models import Membership, Player


def is_pupil(visitor: object) -> bool:
    return isinstance(visitor, Player) and visitor.is_pupil


def seen_by(viewer: object, via: str = "") -> Q:
    """A filter for the players whom the viewer may see, or for rows with a path to one.

    `via` is that path, such as `player__`. A row that has no player is kept.
    """
    public = ~Q((f"{via}is_pupil", True))
    if not isinstance(viewer, Player):
        return public
    classes = Membership.objects.filter(player=viewer.pk).values("group")
    return public | Q((f"{via}pupil_of__in", classes))


def may_see(viewer: object, player: Player) -> bool:
    if not player.is_pupil or viewer == player:
        return True
    return isinstance(viewer, Player) and _is_in(viewer, player.pupil_of_id)


def _is_in(player: Player, group_id: int | None) -> bool:
    return group_id is not None and player.memberships.filter(group=group_id).exists()


def within_reach(sender: Player, players: Collection[Player]) -> list[Player]:
    """Those who may hear of the sender. News of a pupil, or for one, stays in their class."""
    if sender.is_pupil:
        memberships = Membership.objects.filter(group=sender.pupil_of_id or 0)
        classmates = set(memberships.values_list("player", flat=True))
        return [player for player in players if player.pk in classmates]
    if not any(player.is_pupil for player in players):
        return list(players)
    classes = set(sender.memberships.values_list("group", flat=True))
    return [player for player in players if not player.is_pupil or player.pupil_of_id in classes]


def refuse_pupil(visitor: object, problem: str) -> None:
    """Called before anything that would put a pupil's name or words in front of strangers."""
    if is_pupil(visitor):
        raise PermissionDenied(problem)
