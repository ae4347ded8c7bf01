"""Classes and clubs: made by an owner, joined by link."""

from collections.abc import Iterable

from django.core.exceptions import PermissionDenied, ValidationError
from django.db import transaction
from django.db.models import Count, Q, QuerySet
from django.shortcuts import get_object_or_404

from accounts import cards, circles, inbox, pupils
from accounts.labels import clean_label
from accounts.links import new_link_key
from accounts.models import Membership, Player, PlayerGroup
from accounts.models.groups import MAX_GROUP_NAME_LENGTH
from accounts.signals import member_joined, member_left
from accounts.visitors import lock
from i18n.messages import phrase

MAX_GROUPS = 50
MAX_MEMBERS = 1000

_JOINED = inbox.define(
    "joined_class", phrase("%(sender)s joined %(group)s by its link, and can see the pupils’ names")
)
_MADE_TEACHER = inbox.define("made_teacher", phrase("%(sender)s made you a teacher of %(group)s"))
_HANDED_OVER = inbox.define("handed_class", phrase("%(sender)s handed %(group)s over to you"))


def groups_of(player: Player) -> QuerySet[PlayerGroup]:
    """The player's groups, each with its `size`."""
    mine = PlayerGroup.objects.filter(pk__in=player.memberships.values("group"))
    size = Count("members", filter=Q(members__is_active=True))
    return mine.select_related("owner").annotate(size=size).order_by("name", "pk")


def members_of(group: PlayerGroup) -> QuerySet[Player]:
    return group.members.filter(is_active=True).order_by("name_key")


def owned(player: Player, group_id: int) -> PlayerGroup:
    """A group that the player may change."""
    group = circles.group_of(player, group_id)
    if group.owner != player:
        raise PermissionDenied(phrase("Only the group’s owner can do that."))
    return group


def teachers_of(group: PlayerGroup) -> QuerySet[Player]:
    """The owner, and whoever they made a teacher."""
    teaching = group.memberships.filter(Q(is_teacher=True) | Q(player=group.owner_id))
    return Player.objects.filter(pk__in=teaching.values("player"), is_active=True)


def pupils_of(group: PlayerGroup) -> QuerySet[Player]:
    """Those who are in the class now. `group.pupils` also has those who were removed from it."""
    return group.members.filter(pupil_of=group, is_active=True)


def teaches(player: Player | None, group: PlayerGroup) -> bool:
    if player is None or player.is_pupil:
        return False
    return (
        group.owner_id == player.pk
        or group.memberships.filter(player=player, is_teacher=True).exists()
    )


def taught_by(player: Player) -> QuerySet[PlayerGroup]:
    """As their owner or a teacher. These are the groups that the player may set a race for."""
    assisted = player.memberships.filter(is_teacher=True).values("group")
    return PlayerGroup.objects.filter(Q(owner=player) | Q(pk__in=assisted))


def taught(player: Player, group_id: int) -> PlayerGroup:
    """A group that the player owns or teaches."""
    group = circles.group_of(player, group_id)
    if not teaches(player, group):
        raise PermissionDenied(phrase("Only a teacher of this class can do that."))
    return group


@transaction.atomic
def create(owner: Player, name: str) -> PlayerGroup:
    pupils.refuse(owner)
    group = PlayerGroup.objects.create(owner=owner, name=clean_label(name, MAX_GROUP_NAME_LENGTH))
    join(owner, group)
    return group


def rename(player: Player, group_id: int, name: str) -> None:
    group = owned(player, group_id)
    group.name = clean_label(name, MAX_GROUP_NAME_LENGTH)
    group.save(update_fields=["name"])


@transaction.atomic
def disband(player: Player, group_id: int, *, delete_pupils: bool = False) -> None:
    """A class's pupils are deleted with it, and its owner must have agreed to that."""
    lock(player)
    group = owned(player, group_id)
    if not delete_pupils:
        pupils.warn_of_deleting(group.pupils.all())
    group.delete()


@transaction.atomic
def join(player: Player, group: PlayerGroup) -> None:
    lock(player)
    # The lock keeps the count true when a whole class joins at once.
    get_object_or_404(PlayerGroup.objects.select_for_update(no_key=True), pk=group.pk)
    if group.memberships.filter(player=player).exists():
        return
    pupils.refuse(player)
    if circles.is_blocked(player, group.owner):
        raise ValidationError(phrase("You cannot join this group."))
    if player.memberships.count() >= MAX_GROUPS:
        raise ValidationError(
            phrase("You are in %(most)s groups. Leave one first.", most=MAX_GROUPS)
        )
    if group.memberships.count() >= MAX_MEMBERS:
        raise ValidationError(
            phrase("This group is full, with %(most)s members. Tell its owner.", most=MAX_MEMBERS)
        )
    Membership.objects.create(group=group, player=player)
    member_joined.send(Membership, player=player, group=group)
    if group.pupils.exists():
        _tell(teachers_of(group), _JOINED, group, player)


def _tell(recipients: Iterable[Player], key: str, group: PlayerGroup, sender: Player) -> None:
    inbox.tell(recipients, key, {"group": group.name}, sender=sender, url=group.get_absolute_url())


@transaction.atomic
def remove_member(player: Player, group_id: int, member: Player) -> None:
    """Anyone but a pupil may leave. Teachers may remove pupils, and the owner anyone else."""
    if member.pupil_of_id == group_id:
        group = taught(player, group_id)
        # Outside a class, nobody would look after the account.
        cards.void(member)
    else:
        group = circles.group_of(player, group_id) if member == player else owned(player, group_id)
    if member == group.owner:
        raise ValidationError(
            phrase("An owner cannot leave their group. Delete the group instead.")
        )
    if group.memberships.filter(player=member).delete()[0]:
        member_left.send(Membership, player=member, group=group)


def set_teacher(player: Player, group_id: int, name: str, *, is_teacher: bool) -> None:
    group = owned(player, group_id)
    colleague = _colleague(group, name)
    changed = group.memberships.filter(player=colleague, is_teacher=not is_teacher)
    if changed.update(is_teacher=is_teacher) and is_teacher:
        _tell([colleague], _MADE_TEACHER, group, player)


@transaction.atomic
def hand_over(player: Player, group_id: int, name: str) -> None:
    """The pupils go with the class. Its old owner stays as a teacher, and may then leave."""
    heir = _colleague(owned(player, group_id), name)
    for each in sorted([player, heir], key=lambda each: each.pk):
        lock(each)
    group = owned(player, group_id)
    if not (heir.is_active and teaches(heir, group)):
        raise ValidationError({"name": phrase("Make them a teacher of the class first.")})
    if group.pupils.count() > pupils.room_left(heir):
        problem = phrase("%(name)s has too many pupils to take this class.", name=heir.username)
        raise ValidationError({"name": problem})
    # The old owner knows the old link.
    group.owner, group.invitation_key = heir, new_link_key()
    group.save(update_fields=["owner", "invitation_key"])
    group.memberships.filter(player=player).update(is_teacher=True)
    group.memberships.filter(player=heir).update(is_teacher=False)
    _tell([heir], _HANDED_OVER, group, player)


def _colleague(group: PlayerGroup, name: str) -> Player:
    """Only someone who has joined, so that a mistyped name cannot hand children to a stranger."""
    others = members_of(group).filter(is_pupil=False).exclude(pk=group.owner_id)
    if colleague := others.filter(pk__in=Player.objects.named_like(name)).first():
        return colleague
    problem = phrase("Nobody else with that name has joined. Send them the group’s link first.")
    raise ValidationError({"name": problem})
