"""Everyone in a room sees everyone else, so pupils share one only with their own class."""

from accounts import groups
from accounts.models import Membership, Player
from accounts.visitors import Visitor
from i18n.messages import phrase
from puzzles.engine.errors import ForbiddenError, OptionError
from rooms.models import Member, Room


def is_for_class(room: Room) -> bool:
    return room.group_id is not None and Player.objects.filter(pupil_of=room.group_id).exists()


def admits(room: Room, visitor: Visitor | None) -> bool:
    """Whether they may be in it as it stands. An ordinary room takes no query."""
    if isinstance(visitor, Player) and visitor.is_pupil:
        return room.group_id is not None and room.group_id == visitor.pupil_of_id
    if not is_for_class(room):
        return True
    return isinstance(visitor, Player) and visitor.memberships.filter(group=room.group_id).exists()


def check_entry(room: Room, visitor: Visitor) -> None:
    """The first pupil in their teacher's room makes it the class's. The caller saves the room."""
    if isinstance(visitor, Player) and visitor.is_pupil:
        _check_pupil(room, visitor)
    # Pupils can be in a room whose class is being deleted.
    elif not admits(room, visitor) or (room.group_id is None and _has_pupils(room)):
        problem = phrase("This room is for one class only. If it is yours, sign in first.")
        raise ForbiddenError(problem, code="class_only")


def _check_pupil(room: Room, pupil: Player) -> None:
    group = pupil.pupil_of
    is_teachers = group and room.group_id is None and groups.teaches(room.host, group)
    if group is None or not (is_teachers or admits(room, pupil)):
        problem = phrase("This room is not for your class. Ask your teacher to open one.")
        raise ForbiddenError(problem, code="class_only")
    if _has_outsiders(room, group.pk):
        problem = phrase("Someone in this room is not in your class. Tell your teacher.")
        raise ForbiddenError(problem, code="class_only")
    room.group = group


def check_invitees(room: Room, invitees: set[Player]) -> None:
    """Nobody is invited to a room that would turn them away. The caller saves the room."""
    classes = {player.pupil_of_id for player in invitees if player.is_pupil}
    if room.group_id is None and len(classes) == 1:
        [room.group_id] = classes
    if not (classes or is_for_class(room)):
        return
    memberships = Membership.objects.filter(group=room.group_id or 0)
    in_class = set(memberships.values_list("player", flat=True))
    if {player.pk for player in invitees} - in_class or _has_outsiders(room, room.group_id or 0):
        problem = phrase("Pupils race only with their own class. Open a new room for the others.")
        raise OptionError("invite", problem)


def _has_pupils(room: Room) -> bool:
    return room.members.filter(player__is_pupil=True).exists()


def _has_outsiders(room: Room, group_id: int) -> bool:
    in_class = Membership.objects.filter(group=group_id).values("player")
    return room.members.filter(presence=Member.Presence.HERE).exclude(player__in=in_class).exists()
