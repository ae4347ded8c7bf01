"""What is on in a group now: for a pupil to do, or for a teacher to follow."""

from dataclasses import dataclass
from datetime import timedelta

from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts import groups
from accounts.models import Player, PlayerGroup
from classes import grid
from classes.grid import Cell, Race, Sort
from leaderboard.challenges.rosters import State
from puzzles.engine.kind import Json
from rooms import hosting, rounds
from rooms.models import Member, Room

#: Homework that is overdue stays on the page for this long, and so does a result.
LATELY = timedelta(days=7)
_MOST_ROOMS, _MOST_DONE = 3, 5


@dataclass(frozen=True)
class Agenda:
    """The one thing to do now is the live room, or else the first of `to_do`."""

    live: Room | None
    to_do: list[tuple[Race, Cell]]
    done: list[tuple[Race, Cell]]


def context_for(group: PlayerGroup, player: Player) -> Json:
    """What `classes/agenda.html` needs."""
    if not groups.teaches(player, group):
        return {"group": group, "is_pupil": player.is_pupil, "agenda": of_learner(group, player)}
    tasks = group.tasks.filter(due_at__gt=timezone.now()).order_by("due_at")
    rooms = _open_rooms(group).filter(host=player)[:_MOST_ROOMS]
    return {
        "group": group,
        "rooms": [(room, _is_over(room)) for room in rooms],
        "tasks": grid.read(group, [grid.race_of_task(task) for task in tasks]).tallies(),
    }


def of_learner(group: PlayerGroup, player: Player) -> Agenda:
    races = grid.races_of(group, player, since=timezone.now() - LATELY)
    if not player.is_pupil:  # Their page lists the group's challenges already.
        races = [race for race in races if race.sort in (Sort.TASK, Sort.HOMEWORK)]
    mine = grid.cells_of(group, races, player)
    to_do = sorted(
        (each for each in mine if _is_to_do(*each)),
        key=lambda each: (each[0].is_over, each[0].ends_at),
    )
    done = [(race, cell) for race, cell in mine if cell.is_done][:_MOST_DONE]
    return Agenda(_live_room(group, player), to_do, done)


def _is_to_do(race: Race, cell: Cell) -> bool:
    if cell.is_done or race.sort is Sort.ROUND:
        return False
    if race.is_sealed and cell.state is State.UNFINISHED:  # It allows one attempt.
        return False
    return race.sort is Sort.HOMEWORK or timezone.now() < race.ends_at


def _open_rooms(group: PlayerGroup) -> QuerySet[Room]:
    """The one in which something last happened comes first."""
    lately = timezone.now() - hosting.IDLE_LIMIT
    return group.rooms.exclude(pin=None).filter(active_at__gt=lately).order_by("-active_at")


def _live_room(group: PlayerGroup, player: Player) -> Room | None:
    """Only the latest, since a teacher who opens a room has left the last one behind."""
    places = player.room_places.values("room")
    rooms = _open_rooms(group).exclude(pk__in=places.filter(presence=Member.Presence.REMOVED))
    room = rooms.filter(Q(is_locked=False) | Q(pk__in=places)).first()
    return None if room is None or _is_over(room) else room


def _is_over(room: Room) -> bool:
    """Its last round has ended, though its host can still begin a new game."""
    last = rounds.latest_round(room)
    return last is not None and last.number >= room.round_count and last.ends_at <= timezone.now()
