"""A group's results: its members by its races and tasks, in the same few queries for any number."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from enum import StrEnum
from typing import Any

from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from accounts import groups
from accounts.models import Player, PlayerGroup
from classes import levels
from classes.models import EACH, Assignment, Task
from i18n.alphabet import in_order
from i18n.messages import phrase, phrase_in_context
from leaderboard.challenges.rosters import WALKED_AWAY, State
from leaderboard.featured import LEVELS
from leaderboard.models import Challenge, Run
from puzzles.registry import KindSite
from rooms.models import Member, Racer, Round

_LABELS = {
    State.FINISHED: phrase_in_context("one pupil's state", "Finished"),
    State.HELD: phrase("Held for a check"),
    State.PLAYING: phrase_in_context("one pupil's state", "Playing"),
    State.UNRANKED: phrase_in_context("one pupil's state", "With help"),
    State.UNFINISHED: phrase_in_context("one pupil's state", "Not finished"),
    State.NOT_BEGUN: phrase_in_context("one pupil's state", "Not begun"),
}
_PRECEDENCE = {state: place for place, state in enumerate(State)}
_OF_A_RUN = (
    "player", "pk", "status", "won", "time_ms", "is_attempt", "opened_at", "started_at",
    "finished_at",
)  # fmt: skip


class Sort(StrEnum):
    TASK = "task"
    HOMEWORK = "homework"
    CHALLENGE = "challenge"
    ROUND = "round"


@dataclass(frozen=True)
class Race:
    """A column of the grid."""

    sort: Sort
    id: str
    title: str
    site: KindSite
    began_at: datetime
    ends_at: datetime
    #: Empty for a room that the reader is not in.
    url: str
    is_sealed: bool = False
    has_levels: bool = False

    @property
    def is_over(self) -> bool:
        return self.ends_at <= timezone.now() and not self.is_sealed


@dataclass(frozen=True)
class Cell:
    state: State = State.NOT_BEGUN
    time_ms: int | None = None
    #: A run that can be watched.
    run: str | None = None
    #: How far they got, which the server knows only in a room.
    progress: float | None = None
    is_late: bool = False
    level: str | None = None
    is_ranked: bool = False

    @property
    def label(self) -> str:
        return _LABELS[self.state]

    @property
    def level_label(self) -> str:
        return LEVELS.get(self.level or "", "")

    @property
    def is_done(self) -> bool:
        return self.time_ms is not None

    @property
    def percent(self) -> int | None:
        """Rounded down, so that only a finish is 100."""
        return None if self.progress is None else round(self.progress * 1000) // 10


@dataclass(frozen=True)
class Row:
    player: Player
    #: With the login, where two members have one name.
    name: str
    races: Sequence[Race]
    #: None for a race that was not for them, such as one that was over before they came.
    cells: list[Cell | None]

    @property
    def by_race(self) -> list[tuple[Race, Cell | None]]:
        return list(zip(self.races, self.cells, strict=True))

    @property
    def done(self) -> int:
        return sum(cell.is_done for cell in self.cells if cell)

    @property
    def asked(self) -> int:
        return sum(cell is not None for cell in self.cells)


@dataclass(frozen=True)
class Grid:
    races: Sequence[Race]
    rows: Sequence[Row]

    def part(self, span: slice) -> "Grid":
        races = self.races[span]
        return Grid(races, [replace(row, races=races, cells=row.cells[span]) for row in self.rows])

    def tallies(self) -> list[tuple[Race, int, int]]:
        """Each race, with how many have finished it and how many were asked to."""
        columns = ([row.cells[at] for row in self.rows] for at in range(len(self.races)))
        asked = ([cell for cell in column if cell] for column in columns)
        return [
            (race, sum(cell.is_done for cell in cells), len(cells))
            for race, cells in zip(self.races, asked, strict=True)
        ]


def races_of(group: PlayerGroup, reader: Player, since: datetime | None = None) -> list[Race]:
    """Newest first. With `since`, only those that had not ended by then."""
    tasks = group.tasks.defer("options")
    challenges = group.challenges.filter(is_assigned=False, is_cancelled=False)
    rounds = Round.objects.filter(room__group=group).select_related("room").defer("room__options")
    if since:
        tasks, rounds = tasks.filter(due_at__gt=since), rounds.filter(ends_at__gt=since)
        challenges = challenges.filter(closes_at__gt=since)
    places = reader.room_places.filter(room__group=group, presence=Member.Presence.HERE)
    entered = set(places.values_list("room", flat=True))
    races = [
        *map(race_of_task, tasks),
        *map(_race_of_challenge, challenges.select_related("puzzle").defer("puzzle__content")),
        *(_race_of_round(each, has_link=each.room_id in entered) for each in rounds),
    ]
    return sorted(races, key=lambda race: (race.began_at, race.id), reverse=True)


def race_of_task(task: Task) -> Race:
    sort = Sort.HOMEWORK if task.is_homework else Sort.TASK
    times, url = (task.created_at, task.due_at), task.get_absolute_url()
    return Race(sort, task.pk, str(task), task.site, *times, url, has_levels=task.level == EACH)


def _race_of_challenge(each: Challenge) -> Race:
    times, url = (each.created_at, each.closes_at), each.get_absolute_url()
    return Race(Sort.CHALLENGE, each.pk, str(each), each.site, *times, url, each.puzzle.is_sealed)


def _race_of_round(round_: Round, *, has_link: bool) -> Race:
    site, times = round_.room.site, (round_.starts_at, round_.ends_at)
    title = phrase("Live: %(kind)s, round %(number)s", kind=site.kind.label, number=round_.number)
    url = reverse("rooms:results", args=[round_.room_id]) if has_link else ""
    is_sealed, has_levels = timezone.now() < round_.ends_at, round_.room.has_levels
    return Race(Sort.ROUND, str(round_.pk), title, site, *times, url, is_sealed, has_levels)


def read(
    group: PlayerGroup,
    races: Sequence[Race],
    only: Player | None = None,
    *,
    with_idle_teachers: bool = False,
) -> Grid:
    """A class's teachers who have not played have no row, or else the last ones."""
    members = group.memberships.filter(player__is_active=True).select_related("player")
    memberships = list(members.filter(player=only) if only else members)
    players = [each.player for each in memberships]
    cells = _cells(races, [player.pk for player in players])
    teachers = set(groups.teachers_of(group).values_list("pk", flat=True))
    is_class, names = any(each.is_pupil for each in players), levels.names_of(players)
    rows, idle = list[Row](), list[Row]()
    for membership in in_order(memberships, lambda each: each.player.shown_name):
        player, teaches = membership.player, membership.player_id in teachers
        own = [
            cells.get((race.id, player.pk))
            or (Cell() if _is_for(race, membership.created_at, teaches, is_class) else None)
            for race in races
        ]
        is_idle = teaches and is_class and not any(own)
        (idle if is_idle else rows).append(Row(player, names[player], races, own))
    return Grid(races, rows + idle if with_idle_teachers else rows)


def cells_of(group: PlayerGroup, races: Sequence[Race], player: Player) -> list[tuple[Race, Cell]]:
    """One member's row, less the races that were not for them."""
    rows = read(group, races, only=player).rows
    return [(race, cell) for row in rows for race, cell in row.by_race if cell]


def _is_for(race: Race, joined_at: datetime, teaches: bool, is_class: bool) -> bool:
    if teaches and (is_class or race.sort in (Sort.TASK, Sort.HOMEWORK)):
        return False
    return joined_at <= race.ends_at


def _cells(races: Sequence[Race], players: list[int]) -> dict[tuple[str, int], Cell]:
    """By the race's id and the player's. Of several runs, the best speaks for them."""
    by_id = {race.id: race for race in races}
    ids = {sort: [race.id for race in races if race.sort is sort] for sort in Sort}
    assigned = Assignment.objects.filter(
        task__in=ids[Sort.TASK] + ids[Sort.HOMEWORK], player__in=players
    )
    parts: list[Any] = list(
        assigned.values_list("task", "player", "level", "challenge", "code", named=True)
    )
    level_of = {(part.task, part.player): part.level for part in parts}
    task_of = {(part.challenge or part.code, part.player): part.task for part in parts}

    theirs = Run.objects.filter(player__in=players)
    entered = Q(
        entries__challenge__in={*ids[Sort.CHALLENGE], *(p.challenge for p in parts)} - {None}
    )
    at_home = Q(puzzle__code__in=assigned.filter(challenge=None).values("code"))
    runs = [
        *theirs.filter(entered).values_list("entries__challenge", *_OF_A_RUN, named=True),
        *theirs.filter(at_home).values_list("puzzle__code", *_OF_A_RUN, named=True),
    ]
    cells, now = {key: Cell(level=level) for key, level in level_of.items()}, timezone.now()
    for run in runs:
        if race := by_id.get(task_of.get((run[0], run.player), run[0])):
            key = (race.id, run.player)
            cell = replace(_cell_of_run(run, race, now), level=level_of.get(key))
            if cell.state is not State.NOT_BEGUN:
                cells[key] = min(cells.get(key, cell), cell, key=_merit)
    return cells | dict(_cells_of_rounds(by_id, ids[Sort.ROUND], players))


def _merit(cell: Cell) -> tuple[int, ...]:
    """A finish stands while they play again, and against a quicker one that is late or unranked."""
    doubts = (not cell.is_done, cell.is_late, not cell.is_ranked)
    return *doubts, _PRECEDENCE[cell.state], cell.time_ms or 0, cell.run is None


def _cell_of_run(run: Any, race: Race, now: datetime) -> Cell:
    if run.finished_at:
        watchable = None if race.is_sealed else run.pk
        if not run.won:
            return Cell(State.UNFINISHED, run=watchable)
        state = _state_of_win(run.status)
        is_late, is_ranked = run.finished_at > race.ends_at, run.status == Run.Status.RANKED
        return Cell(state, run.time_ms, watchable, is_late=is_late, is_ranked=is_ranked)
    if not (began_at := run.opened_at if run.is_attempt else run.started_at):
        return Cell()
    may_go_on = run.status == Run.Status.OPEN and (race.sort is Sort.HOMEWORK or not race.is_over)
    return Cell(State.PLAYING if may_go_on and now < began_at + WALKED_AWAY else State.UNFINISHED)


def _state_of_win(status: str) -> State:
    if status == Run.Status.HELD:
        return State.HELD
    return State.UNRANKED if status == Run.Status.ASSISTED else State.FINISHED


def _cells_of_rounds(
    races: dict[str, Race], round_ids: list[str], players: list[int]
) -> Iterator[tuple[tuple[str, int], Cell]]:
    """A racer's row has their result, and outlasts the clean-up of a run that was not finished."""
    racers = Racer.objects.filter(
        round__in=[int(each) for each in round_ids], member__player__in=players
    ).exclude(member__presence=Member.Presence.REMOVED)
    of_a_racer = ("round", "round__is_settled", "member__player", "is_present", "is_done")
    of_a_run = ("run", "run__status", "run__won", "run__time_ms", "run__progress")
    for racer in racers.values(*of_a_racer, "progress", "level", *of_a_run):
        race = races[str(racer["round"])]
        cell = replace(_cell_of_racer(racer, race), level=racer["level"] or None)
        yield (race.id, racer["member__player"]), cell


def _cell_of_racer(racer: Any, race: Race) -> Cell:
    watchable = racer["run"] if racer["is_done"] and not race.is_sealed else None
    if racer["is_done"] and racer["run__won"]:
        return Cell(_state_of_win(racer["run__status"]), racer["run__time_ms"], watchable)
    is_final = racer["is_done"] or racer["round__is_settled"]
    progress = racer["progress"] if is_final else racer["run__progress"] or 0
    if not (progress or racer["is_present"] or racer["is_done"]):
        return Cell()
    is_playing = race.is_sealed and not racer["is_done"]
    return Cell(State.PLAYING if is_playing else State.UNFINISHED, None, watchable, progress)
