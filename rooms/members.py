"""Who is in a room: finding one's place, joining, leaving, and signing in while there."""

from collections.abc import Collection
from contextlib import suppress

from django.db.models import QuerySet
from django.http import HttpRequest

from accounts import circles, visitors
from accounts.models import Guest, Player, PlayerGroup
from accounts.visitors import Visitor, owned_by
from i18n.messages import phrase
from leaderboard.models import Run
from live import hints
from puzzles.engine.errors import ConflictError, ForbiddenError, NotFoundError, OptionError
from rooms import admission, hosting, nicknames, rating
from rooms.models import Member, Room, Round

MOST_MEMBERS = 300
#: Counting those who have left or were removed.
_MOST_PLACES = 3 * MOST_MEMBERS
HERE, LEFT, REMOVED = Member.Presence


class NoSuchRoomError(NotFoundError):
    def __init__(self) -> None:
        super().__init__(phrase("You are not in such a room. Join it with its PIN or its link."))


def room_at(room_id: str) -> Room:
    """Whoever has the id may ask to join, but may see nothing until they have."""
    if room := Room.objects.filter(pk=room_id).first():
        return room
    raise NoSuchRoomError


def place_of(visitor: Visitor | None, room: Room) -> Member | None:
    return room.members.filter(owned_by(visitor)).first()


def is_inside(visitor: Visitor | None, member: Member) -> bool:
    """Whether the place is theirs now. Someone who has left a class has left its rooms too."""
    return member.presence == HERE and admission.admits(member.room, visitor)


def my_place(visitor: Visitor | None, room_id: str) -> Member:
    """With its `room`. To anyone who is not in it, a room does not exist."""
    places = Member.objects.select_related("room").filter(owned_by(visitor), presence=HERE)
    member = places.filter(room=room_id).first()
    if member and admission.admits(member.room, visitor):
        return member
    raise NoSuchRoomError


def lapsed_place(request: HttpRequest, room: Room) -> Member | None:
    """The place of a guest at this browser who has been idle, as when a phone was locked."""
    if guests := visitors.past_guests(request):
        return room.members.filter(guest__in=guests).last()
    return None


def rooms_of(visitor: Visitor | None) -> QuerySet[Room]:
    places = Member.objects.filter(owned_by(visitor), presence=HERE)
    return Room.objects.filter(pk__in=places.values("room"))


def join(request: HttpRequest, room: Room, nickname: str = "") -> Member:
    """Safe to repeat. Someone who already has a place gets it back, even in a locked room."""
    member = place_of(visitors.visitor_of(request), room)
    if member and is_inside(visitors.visitor_of(request), member):
        visitors.ensure_visitor(request)
        return member
    visitor = visitors.ensure_visitor(request)
    with hosting.changing(room):
        member = place_of(visitor, room) or _resumed(request, room, visitor, nickname)
        admission.check_entry(room, visitor)
        _check_welcome(room, visitor, member)
        if member is None:
            member = Member(room=room)
            nicknames.give(member, _name_for(room, visitor, nickname))
        member.presence = HERE
        member.player, member.guest = (
            (visitor, None) if isinstance(visitor, Player) else (None, visitor)
        )
        member.save()
    return member


def _resumed(request: HttpRequest, room: Room, visitor: Visitor, nickname: str) -> Member | None:
    """Tablets are shared, so a lapsed place goes only to a guest who gives no other name."""
    member = lapsed_place(request, room) if isinstance(visitor, Guest) else None
    if member is None or member.presence == REMOVED or not nickname.strip():
        return member
    return room.members.filter(nicknames.like(nickname), pk=member.pk).first()


def _check_welcome(room: Room, visitor: Visitor, member: Member | None) -> None:
    if member and member.presence == HERE:
        return
    is_blocked = isinstance(visitor, Player) and circles.is_blocked(visitor, room.host)
    if is_blocked or (member and member.presence == REMOVED):
        raise ForbiddenError(phrase("You cannot join this room."), code="removed")
    if room.is_locked and member is None:
        problem = phrase("This room is locked. Ask its host to unlock it.")
        raise ForbiddenError(problem, code="room_locked")
    places = room.members.exclude(player=room.host_id)
    if places.filter(presence=HERE).count() >= MOST_MEMBERS or places.count() >= _MOST_PLACES:
        raise ConflictError(phrase("This room is full."), code="room_full")


def _name_for(room: Room, visitor: Visitor, nickname: str) -> str:
    if isinstance(visitor, Player):
        _make_way(room, visitor)
        return visitor.shown_name
    if room.friendly_names:
        return nicknames.friendly(room)
    name = nicknames.read_nickname(nickname)
    if nicknames.is_taken(room, name):
        problem = phrase(
            "Someone else has that name. Try another, such as “%(name)s”.",
            name=nicknames.numbered(room, name[: nicknames.MAX_LENGTH - 4]),
        )
        raise OptionError("nickname", problem)
    return name


def _make_way(room: Room, player: Player) -> None:
    """A guest's nickname was free when they chose it, but a player has come by that name since."""
    for namesake in room.members.filter(nicknames.like(player.username), player=None):
        nicknames.give(namesake, nicknames.numbered(room, namesake.name))
        namesake.save()


def leave(member: Member) -> None:
    """Their results stay, and they can join again."""
    with hosting.changing(member.room):
        if member.player_id == member.room.host_id:
            raise ConflictError(phrase("Make someone else the host first, or close the room."))
        Member.objects.filter(pk=member.pk, presence=HERE).update(presence=LEFT)


def follow_guest(guest: Guest, player: Player, **_: object) -> None:
    """A guest who signs in keeps their place, nickname and points, unless they had a place too.

    A pupil leaves it behind under its nickname, since strangers can see that room.
    """
    places = list(guest.room_places.select_related("room"))
    for place in places:
        if player.is_pupil:
            place.guest = None
            place.presence = LEFT if place.presence == HERE else place.presence
        elif own := place_of(player, place.room):
            place.guest = None
            place.presence = LEFT if place.presence == HERE else place.presence
            own.presence = HERE if own.presence == LEFT == place.presence else own.presence
            own.save()
        else:
            place.guest, place.player = None, player
        place.save()
    if places:
        # A player has one sealed attempt at a puzzle, so a second device's run is an ordinary one.
        raced = Run.objects.filter(player=player, sealed=True, puzzle__runs__guest=guest)
        guest.runs.filter(sealed=True, puzzle__in=raced.values("puzzle")).update(sealed=False)
        rating.record(Round.objects.filter(racers__member__in=places, racers__run__guest=guest))
        hints.send(*(place.room.topic for place in places))


def follow_leaving(player: Player, group: PlayerGroup, **_: object) -> None:
    """Whoever leaves a class leaves its rooms, which also ends their streams."""
    if not group.pupils.exists():
        return
    for place in player.room_places.filter(room__group=group, presence=HERE).select_related("room"):
        if place.room.host_id == player.pk:
            hosting.pass_to_owner(place.room, group.owner)
        Member.objects.filter(pk=place.pk).update(presence=LEFT)
        hints.send(place.room.topic)


def follow_signing_out(user: Player | None, **_: object) -> None:
    """A pupil who hands the tablet on has left, so the next round does not wait for them."""
    if user is None or not user.is_pupil:
        return
    places = user.room_places.filter(presence=HERE, room__pin__isnull=False)
    for place in places.select_related("room"):
        with suppress(hosting.ClosedError):
            leave(place)


def follow_renaming(
    instance: Player, created: bool, update_fields: Collection[str] | None, **_: object
) -> None:
    if created or not instance.is_pupil or "real_name" not in (update_fields or ["real_name"]):
        return
    for place in instance.room_places.exclude(name=instance.shown_name):
        nicknames.give(place, instance.shown_name)
        place.save(update_fields=["name", "name_key", "name_shape"])
        hints.send(Room(pk=place.room_id).topic)
