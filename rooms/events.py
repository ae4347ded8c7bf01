"""What each member is told of a room: as an answer, and as a stream."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property

from django.utils import timezone

from leaderboard.models import Run
from leaderboard.runs import games
from live.feeds import Event, Reason, Subscription
from live.streams import LAST_EVENT
from puzzles.engine.kind import Json
from rooms import standings
from rooms.models import Member, Room
from rooms.standings import Result, Standings, Status

#: How often progress is read in a race. The host's screen gets every reading.
_TICK_SECONDS = 0.08
#: Everything is read this often in any case, since a hint can be lost.
_STALE_AFTER = timedelta(seconds=3)
#: Later than this, a racer may already have moved elsewhere, and so asks for their run.
_JUST_STARTED = timedelta(seconds=1)
#: In a larger room, a racer is told only of the leaders and of those next to them.
_ALL_SHOWN, _LEADERS = 8, 3
#: A racer hears about four times a second, or less often if that would be more than this in all.
_RACERS_EVENTS_A_SECOND = 400
_HIDDEN_IN_ROUND = dict.fromkeys(("place", "progress", "time_ms", "is_done", "round_points"))
_HIDDEN_IN_GAME = dict.fromkeys(("rank", "points"))


def describe(state: Standings, member: Member) -> Json:
    return _shown_to(member, state, _for_everyone(state))


def _shown_to(member: Member, state: Standings, room: Json) -> Json:
    if not member.sees_everyone(state.room):
        players = [
            each if each["id"] == member.pk else _podium_part(state, each)
            for each in room["players"]
        ]
        # Sorted anew, or their order would give the hidden ranks away.
        players.sort(key=lambda each: (each["rank"] or math.inf, each["id"]))
        room = {**room, "players": players}
    return {**room, **_for_member(state, member)}


def _podium_part(state: Standings, player: Json) -> Json:
    result = state.result_by_member.get(player["id"])
    return {
        **player,
        **({} if result and result.is_on_podium else _HIDDEN_IN_ROUND),
        **({} if standings.is_on_podium(player["rank"], player["points"]) else _HIDDEN_IN_GAME),
    }


def _for_everyone(state: Standings) -> Json:
    room, round_ = state.room, state.round
    host = next((each for each in state.members if each.player_id == room.host_id), None)
    return {
        "id": room.pk,
        "pin": room.pin,
        "url": room.link,
        "kind": room.kind,
        "status": state.status,
        "game": room.game,
        "round": round_.number if round_ else 0,
        "rounds": room.round_count,
        "time_limit": room.time_limit,
        "harder": room.grows_harder,
        "fog": room.fog,
        "host": host and host.name,
        "host_plays": room.host_plays,
        "locked": room.is_locked,
        "friendly_names": room.friendly_names,
        "shows_puzzle": room.shows_puzzle,
        "podium_only": room.podium_only,
        "own_levels": room.has_levels,
        "closed": room.is_closed,
        "racers": len(state.results),
        "players": [_player(state, rank, each) for rank, each in state.table],
    }


def _player(state: Standings, rank: int, member: Member) -> Json:
    result = state.result_by_member.get(member.pk)
    return {
        "name": member.name,
        "is_guest": member.player_id is None,
        "is_pupil": bool(member.is_pupil),
        "has_left": member.presence != Member.Presence.HERE,
        "rank": rank,
        "points": state.points.get(member.pk, 0),
        "round_points": result.points if result and not state.is_under_way else 0,
        **_lane(result or Result(member.pk, None, False, None, 0)),
    }


def _lane(result: Result) -> Json:
    return {
        "id": result.member,
        "place": result.place or None,
        "progress": round(result.progress, 3),
        "time_ms": result.time_ms,
        "is_done": result.is_done,
    }


def _for_member(state: Standings, member: Member) -> Json:
    round_ = state.round if state.is_under_way else None
    return {
        "starts_in_ms": round_ and _until(round_.starts_at),
        "ends_in_ms": round_ and _until(round_.ends_at),
        "me": {"id": member.pk, "is_host": member.player_id == state.room.host_id},
    }


def _until(moment: datetime) -> int:
    """Not a time of day, since a phone's clock may be wrong."""
    return max(0, math.ceil((moment - timezone.now()) / timedelta(milliseconds=1)))


def sees_dots(state: Standings, member: Member) -> bool:
    is_host = member.player_id == state.room.host_id
    return state.room.shows_puzzle and is_host and member.pk not in state.result_by_member


@dataclass(frozen=True)
class Reading:
    """What all of a room's streams in one process share."""

    state: Standings
    #: A new run of this round, but for its id.
    opening: Json | None

    @cached_property
    def room(self) -> Json:
        return _for_everyone(self.state)

    @cached_property
    def gist(self) -> int:
        """It changes when more than progress has, and the whole room must be sent again."""
        state, room = self.state, self.state.room
        people = [(each.pk, each.name, each.presence, each.player_id) for each in state.members]
        settings = (room.is_locked, room.friendly_names, room.shows_puzzle, room.host_plays)
        # The start needs no more than its own event, and nothing must hold that up.
        phase = None if state.is_under_way else (state.status, list(state.results))
        return hash(repr((phase, state.round and state.round.pk, people, settings, room.host_id)))

    @cached_property
    def lanes(self) -> list[Json]:
        return [_lane(each) for each in self.state.results]

    @cached_property
    def position_by_member(self) -> dict[int, int]:
        return {each.member: position for position, each in enumerate(self.state.results)}

    @cached_property
    def counts(self) -> Json:
        results = self.state.results
        return {"racers": len(results), "done": sum(each.is_done for each in results)}


class RoomNews(Subscription[Reading | None]):
    def __init__(self, member: Member) -> None:
        self.topic, self._room_id, self._member_id = member.room.topic, member.room_id, member.pk
        self._gist: int | None = None
        self._started_round: int | None = None
        self._progress: Json | None = None

    def read(self, previous: Reading | None, reason: Reason) -> Reading | None:
        if previous and not reason.is_wanted and _only_progress_can_differ(previous.state):
            return Reading(standings.with_progress(previous.state), previous.opening)
        if (room := Room.objects.filter(pk=self._room_id).first()) is None:
            return None
        state = standings.read(room)
        is_known = previous and previous.state.round == state.round and state.is_under_way
        return Reading(state, previous.opening if previous and is_known else _opening(state))

    def pauses(self, value: Reading | None) -> tuple[float, float]:
        if value is None:
            return super().pauses(value)
        state, idle = value.state, _STALE_AFTER.total_seconds()
        if state.status == Status.RACING:
            return _TICK_SECONDS, _TICK_SECONDS
        # Each arrival is told to everyone, so a large room hears of them in batches.
        least = max(_TICK_SECONDS, len(state.members) / 400)
        if state.round and state.status == Status.COUNTDOWN:
            return least, min(idle, _until(state.round.starts_at) / 1000)
        return least, idle * 3

    def rest(self, value: Reading | None) -> float:
        member = value.state.member_by_id.get(self._member_id) if value else None
        if not (value and member) or value.state.status != Status.RACING:
            return 0
        if member.player_id == value.state.room.host_id:
            return 0
        # By a different amount for each, so that they are not all told in the same tick.
        spread = 1 + member.pk % 8 / 16
        return max(0.2, len(value.state.results) / _RACERS_EVENTS_A_SECOND) * spread

    def events(self, value: Reading | None) -> Iterator[Event]:
        member = value.state.member_by_id.get(self._member_id) if value else None
        if value is None or member is None or member.presence != Member.Presence.HERE:
            yield LAST_EVENT, {}
            return
        if value.gist != self._gist:
            self._gist, self._progress = value.gist, None
            yield "room", _shown_to(member, value.state, value.room)
        if value.state.status == Status.RACING:
            yield from self._race_events(value, member)

    def _race_events(self, value: Reading, member: Member) -> Iterator[Event]:
        state = value.state
        assert state.round is not None
        is_host = member.player_id == state.room.host_id
        if self._started_round != state.round.pk:
            self._started_round = state.round.pk
            yield "start", {"round": state.round.number, "run": self._new_run(value)}
        lanes = value.lanes if is_host else self._nearby(value)
        if sees_dots(state, member):
            lanes = [{**a, "spot": b.spot} for a, b in zip(lanes, state.results, strict=True)]
        if (progress := {**value.counts, "players": lanes}) != self._progress:
            self._progress = progress
            yield "progress", progress

    def _new_run(self, value: Reading) -> Json | None:
        state = value.state
        mine = state.result_by_member.get(self._member_id)
        if not (mine and mine.run and value.opening and state.round) or mine.is_done:
            return None
        if (elapsed := timezone.now() - state.round.starts_at) > _JUST_STARTED:
            return None
        return {**value.opening, "id": mine.run, "elapsed_ms": elapsed // timedelta(milliseconds=1)}

    def _nearby(self, value: Reading) -> Sequence[Json]:
        if value.state.room.podium_only:
            return [
                lane
                for position, (lane, result) in enumerate(
                    zip(value.lanes, value.state.results, strict=True)
                )
                if result.member == self._member_id or (position < _LEADERS and result.is_on_podium)
            ]
        if len(value.lanes) <= _ALL_SHOWN:
            return value.lanes
        mine = value.position_by_member.get(self._member_id)
        others = range(_ALL_SHOWN) if mine is None else range(mine - 1, mine + 2)
        shown = sorted({*range(_LEADERS), *others})
        return [value.lanes[each] for each in shown if 0 <= each < len(value.lanes)]


def _only_progress_can_differ(state: Standings) -> bool:
    now = timezone.now()
    if state.round is None or not state.is_under_way or now >= state.round.ends_at:
        return False
    is_starting = state.status == Status.COUNTDOWN and now >= state.round.starts_at
    return is_starting or now < state.read_at + _STALE_AFTER


def _opening(state: Standings) -> Json | None:
    """None where racers have different puzzles, and so each asks for their own run."""
    if state.round is None or not state.is_under_way or state.room.has_levels:
        return None
    unplayed = Run(puzzle=state.round.puzzle, fog=state.room.fog, is_attempt=True, progress=0)
    return games.describe_for(None, unplayed)
