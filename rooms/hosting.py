"""Opening a room, and what its host can do between the rounds."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from datetime import timedelta

from django.db import IntegrityError, transaction
from django.utils import timezone

from accounts import groups, inbox, privacy
from accounts.models import Player, PlayerGroup
from accounts.visitors import Visitor
from background import batches
from i18n import languages
from i18n.messages import phrase
from leaderboard import featured
from leaderboard.challenges import invitations, sealing
from leaderboard.featured import FIRST_LEVEL, LEVELS
from live import hints
from puzzles import catalogue, pending_sources, registry, reveals
from puzzles.engine.errors import (
    ConflictError,
    ForbiddenError,
    LimitError,
    NotFoundError,
    OptionError,
)
from puzzles.engine.options import Options, read_options
from puzzles.models import Reveal
from puzzles.registry import KindSite
from rooms import admission, nicknames, pins
from rooms.models import Member, Racer, Room, Round
from rooms.options import ROOM_OPTIONS, growable

MOST_OPEN_ROOMS = 30
#: Longer than any round.
IDLE_LIMIT = timedelta(hours=2)
_PIN_TRIES = 20
_INVITED = inbox.define("room.invited", phrase("%(sender)s invited you to a live race"))


class ClosedError(ConflictError):
    code = "room_closed"

    def __init__(self) -> None:
        super().__init__(phrase("This room has closed. Ask its host to open a new one."))


@contextmanager
def changing(room: Room) -> Iterator[None]:
    """Holds back the room's other changes, and afterwards tells its streams."""
    with transaction.atomic():
        room.refresh_from_db(from_queryset=Room.objects.select_for_update(no_key=True))
        if room.is_closed:
            raise ClosedError
        yield
        room.active_at = timezone.now()
        room.save()
        hints.send(room.topic)


@contextmanager
def changing_as_host(visitor: Visitor | None, room: Room) -> Iterator[None]:
    with changing(room):
        check_host(visitor, room)
        yield


def is_host(visitor: Visitor | None, room: Room) -> bool:
    return isinstance(visitor, Player) and visitor.pk == room.host_id


def check_host(visitor: Visitor | None, room: Room) -> None:
    if not is_host(visitor, room):
        raise ForbiddenError(phrase("Only the host can do that."))


def check_may_host(player: Player | None) -> None:
    privacy.refuse_pupil(player, phrase("Pupils cannot host a room."))


def open_room(host: Player, given: Mapping[str, object]) -> Room:
    """From a kind with its options, the room's own options, and perhaps a `group` to invite."""
    check_may_host(host)
    if host.rooms_hosted.exclude(pin=None).count() >= MOST_OPEN_ROOMS:
        raise LimitError(
            phrase("You have %(most)s open rooms. Close one of them first.", most=MOST_OPEN_ROOMS)
        )
    own, group = read_options(ROOM_OPTIONS, given), own_group(host, given.get("group"))
    if own["podium_only"] and group is None:
        raise OptionError("podium_only", phrase("Choose the group whose results are to be hidden."))
    level_options = None
    if own.pop("own_levels"):
        site = registry.site_named(given.get("kind"))
        level_options = _level_options(site, group, grow=bool(own["harder"]))
        kind, options = site.kind, level_options[FIRST_LEVEL]
    else:
        kind, options = catalogue.read_request(given, host)
    if own["fog"] and not kind.in_fog():
        raise OptionError("fog", phrase("This kind of puzzle cannot be played in fog."))
    # Options that can give no contest are refused now, and not in front of the class.
    sample = sealing.secret_puzzle(kind, options)
    options = kind.sealed_options(options)
    if own["harder"]:
        options = growable(options, sample)
    room = Room(
        host=host,
        group=group,
        language=languages.active(),
        kind=kind.name,
        options=dict(options),
        level_options=level_options,
        round_count=own.pop("rounds"),
        grows_harder=own.pop("harder"),
        **own,
    )
    with transaction.atomic():
        pending_sources.keep()
        _save_with_free_pin(room)
        nicknames.give(place := Member(room=room, player=host), host.username)
        place.save()
        invite(host, room, [], group)
    return room


def _level_options(site: KindSite, group: PlayerGroup | None, *, grow: bool) -> dict[str, Options]:
    if group is None:
        raise OptionError("own_levels", phrase("Choose the group whose levels are to be used."))
    found = {level: featured.options_at(site, level, timezone.now().date()) for level in LEVELS}
    for level, options in found.items() if grow else ():
        with suppress(OptionError):  # A level that cannot grow stays as it is.
            found[level] = growable(options, sealing.secret_puzzle(site.kind, options))
    return found


def _save_with_free_pin(room: Room) -> None:
    for _ in range(_PIN_TRIES):
        room.pin = pins.new_pin()
        with suppress(IntegrityError), transaction.atomic():
            room.save(force_insert=True)
            return
    raise LimitError(phrase("The site has too many open rooms. Try again later."))


def own_group(owner: Player, given: object) -> PlayerGroup | None:
    if given in (None, ""):
        return None
    for group in groups.taught_by(owner):
        if str(group.pk) == str(given):
            return group
    raise OptionError("group", phrase("You can invite only a group that you own."))


def invite(host: Player, room: Room, names: Collection[str], group: PlayerGroup | None) -> int:
    """Tell those who are not here yet, and say how many they are."""
    invitees = invitations.find_invitees(host, names, group.pk if group else None)
    with changing_as_host(host, room):
        room.group = room.group or group
        admission.check_invitees(room, invitees)
        here = set(room.members.exclude(presence=Member.Presence.LEFT).values_list("player"))
        absent = [player for player in invitees if (player.pk,) not in here]
        inbox.tell(absent, _INVITED, sender=host, url=room.get_absolute_url())
    return len(absent)


def change_settings(host: Visitor | None, room: Room, changes: Mapping[str, bool]) -> None:
    with changing_as_host(host, room):
        starts_naming = changes.get("friendly_names") and not room.friendly_names
        for name, value in changes.items():
            setattr(room, name, value)
        if room.shows_puzzle and room.has_levels:
            problem = phrase("Each level has its own puzzle, so there is no one puzzle to show.")
            raise OptionError("shows_puzzle", problem)
        if room.shows_puzzle and (room.host_plays or _is_racing_now(room)):
            if changes.get("shows_puzzle"):
                problem = phrase("A host who is racing cannot show the puzzle on the big screen.")
                raise ForbiddenError(problem, code="host_plays")
            room.shows_puzzle = False
        if starts_naming:
            _rename_guests(room)
        if round_ := round_under_way(room):
            note_showing(room, round_)


def round_under_way(room: Room) -> Round | None:
    return room.rounds.filter(ends_at__gt=timezone.now()).first()


def _is_racing_now(room: Room) -> bool:
    return Racer.objects.filter(round=round_under_way(room), member__player=room.host_id).exists()


def note_showing(room: Room, round_: Round) -> None:
    """Whoever watches the dots is shown the way."""
    if room.shows_puzzle:
        reveals.record(room.host, [round_.puzzle.fingerprint], Reveal.Way.REPLAY)


def _rename_guests(room: Room) -> None:
    for member in room.members.filter(player=None, presence=Member.Presence.HERE):
        nicknames.give(member, nicknames.friendly(room))
        member.save()


def remove(host: Visitor | None, room: Room, member_id: int) -> None:
    """They leave the results too, and cannot come back as the same player or guest."""
    with changing_as_host(host, room):
        member = _other_member(room, member_id)
        member.presence = Member.Presence.REMOVED
        member.save()


def hand_over(host: Visitor | None, room: Room, member_id: int) -> None:
    with changing_as_host(host, room):
        heir = _other_member(room, member_id)
        if heir.presence != Member.Presence.HERE or not (heir.player and heir.player.is_active):
            raise ConflictError(phrase("The new host must be in the room, and signed in."))
        check_may_host(heir.player)
        room.host, room.host_plays, room.shows_puzzle = heir.player, True, False


def pass_to_owner(room: Room, owner: Player) -> None:
    """A closed room too, since its results belong to the class."""
    place = room.members.filter(player=owner).first() or Member(room=room, player=owner)
    nicknames.give(place, owner.shown_name)
    place.presence = Member.Presence.HERE
    place.save()
    Room.objects.filter(pk=room.pk).update(host=owner, shows_puzzle=False)


def _other_member(room: Room, member_id: int) -> Member:
    if member := room.members.exclude(player=room.host_id).filter(pk=member_id).first():
        return member
    raise NotFoundError(phrase("That person is not in this room."))


def close_idle_rooms() -> None:
    idle = Room.objects.exclude(pin=None).filter(active_at__lt=timezone.now() - IDLE_LIMIT)
    topics = [room.topic for room in idle.only("pk")]
    if topics:
        batches.update(idle, pin=None)
        hints.send(*topics)
