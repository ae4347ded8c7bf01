"""What is kept of a room's games: the table, its CSV, and the replay of everyone's dots."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import groupby

from django.core.cache import cache
from django.db.models import QuerySet

from accounts.visitors import Visitor
from i18n.messages import phrase
from i18n.spreadsheets import csv_bytes
from leaderboard.models import Run
from leaderboard.runs import games
from puzzles import catalogue, reveals, slow_work
from puzzles.catalogue import Puzzle
from puzzles.engine.errors import ConflictError, ForbiddenError
from puzzles.engine.kind import Json
from puzzles.engine.replay import watch
from puzzles.engine.svg import to_svg
from puzzles.models import Reveal, StoredPuzzle
from rooms import events, rounds, standings
from rooms.models import Member, Room, Round
from rooms.standings import Result, Status

#: A replay holds about this many points in all, however many raced.
_POINTS_IN_A_REPLAY, _FEWEST_POINTS = 12_000, 40
_REPLAY_KEPT_SECONDS = 60


@dataclass(frozen=True)
class Line:
    rank: int
    name: str
    points: int
    #: One for each round, or None where they did not race.
    results: list[Result | None]


@dataclass(frozen=True)
class GameTable:
    number: int
    rounds: list[Round]
    lines: list[Line]


def _rounds_over(room: Room) -> QuerySet[Round]:
    if last := rounds.latest_round(room):
        rounds.settle_if_due(last)
    return room.rounds.filter(is_settled=True)


def tables_of(room: Room) -> list[GameTable]:
    """Every game that has a round which is over, the latest first."""
    played = list(_rounds_over(room).select_related("puzzle").defer("puzzle__content"))
    results, names = standings.results_of(played), dict(room.members.values_list("pk", "name"))
    tables = []
    for number, grouped in groupby(played, lambda each: each.game):
        game = list(grouped)
        by_round = [{result.member: result for result in results[each.pk]} for each in game]
        points = Counter[int]()
        for each in by_round:
            points.update({member: result.points for member, result in each.items()})
        lines = [
            Line(rank, names[member], points[member], [each.get(member) for each in by_round])
            for rank, member in standings.ranked_by_points(points)
        ]
        tables.append(GameTable(number, game, lines))
    return tables[::-1]


def tables_for(member: Member) -> list[GameTable]:
    tables = tables_of(member.room)
    if member.sees_everyone(member.room):
        return tables
    return [replace(table, lines=list(_podium_lines(table, member))) for table in tables]


def _podium_lines(table: GameTable, member: Member) -> Iterator[Line]:
    for line in table.lines:
        if any(result and result.member == member.pk for result in line.results):
            yield line
        elif standings.is_on_podium(line.rank, line.points):
            shown = [each if each and each.is_on_podium else None for each in line.results]
            yield replace(line, results=shown)


def as_csv(room: Room) -> bytes:
    """A row for each player in each game."""
    tables = tables_of(room)[::-1]
    numbers = range(1, max((len(table.rounds) for table in tables), default=0) + 1)
    header = [phrase("Game"), phrase("Rank"), phrase("Name"), phrase("Points")]
    for number in numbers:
        header += [
            phrase("Round %(number)s: place", number=number),
            phrase("Round %(number)s: seconds", number=number),
            phrase("Round %(number)s: per cent done", number=number),
        ]
    rows = [
        [table.number, line.rank, line.name, line.points, *_cells(line)]
        for table in tables
        for line in table.lines
    ]
    return csv_bytes([header, *(row + [None] * (len(header) - len(row)) for row in rows)])


def _cells(line: Line) -> Iterator[object]:
    for result in line.results:
        if result is None:
            yield from (None, None, None)
        else:
            seconds = None if result.time_ms is None else Decimal(result.time_ms).scaleb(-3)
            yield from (result.place if result.points else None, seconds, result.percent)


def live_picture(member: Member) -> Json:
    """For the big screen, during a round."""
    state = standings.read(member.room)
    if not events.sees_dots(state, member):
        raise ForbiddenError(phrase("Only a host who is not racing can show the puzzle."))
    if state.round is None or state.status != Status.RACING:
        raise ConflictError(phrase("No round is under way."), code="round_over")
    return _picture(catalogue.from_stored(state.round.puzzle))


def _picture(puzzle: Puzzle) -> Json:
    drawing = puzzle.kind.draw(puzzle.content)
    margin = drawing.margin
    return {
        "svg": to_svg(drawing),
        "box": [-margin, -margin, drawing.width + 2 * margin, drawing.height + 2 * margin],
        "start": puzzle.kind.spot(puzzle.content, puzzle.kind.start(puzzle.content)),
    }


def replay_for(visitor: Visitor, member: Member) -> Json:
    """The last round that is over. Where there are dots, watching them is a reveal."""
    round_ = _rounds_over(member.room).last()
    if round_ is None:
        raise ConflictError(phrase("No round is over yet."), code="not_ready")
    key = f"room-replay:{round_.pk}"
    if (replay := cache.get(key)) is None:
        replay = slow_work.run_once(key, _replay, round_.pk)
        cache.set(key, replay, _REPLAY_KEPT_SECONDS)
    if replay["picture"]:
        reveals.reveal(visitor, catalogue.from_stored(round_.puzzle), Reveal.Way.REPLAY)
    if not member.room.podium_only:
        return dict(replay)
    # For the host too, who shows it on the big screen.
    results = standings.results_of([round_])[round_.pk]
    shown = {member.pk, *(each.member for each in results if each.is_on_podium)}
    return {**replay, "tracks": [each for each in replay["tracks"] if each["id"] in shown]}


def _replay(round_id: int) -> Json:
    round_ = Round.objects.select_related("room").get(pk=round_id)
    results = standings.results_of([round_])[round_id]
    runs = Run.objects.in_bulk([each.run for each in results if each.run])
    stored = StoredPuzzle.objects.filter(pk__in=rounds.puzzles_of(round_))
    puzzles = {each.pk: catalogue.from_stored(each) for each in stored}
    has_dots = round_.room.site.kind.has_spots and not round_.room.has_levels
    most = max(_FEWEST_POINTS, _POINTS_IN_A_REPLAY // max(1, len(results)))
    return {
        "round": round_.number,
        "picture": _picture(puzzles[round_.puzzle_id]) if has_dots else None,
        "tracks": [
            {"id": each.member, "points": list(_track(run, puzzles[run.puzzle_id], most, has_dots))}
            for each in results
            if each.progress and (run := runs.get(each.run))
        ],
    }


def _track(run: Run, puzzle: Puzzle, most: int, has_dots: bool) -> Iterator[list[object]]:
    """Each point is milliseconds on the round's clock, progress, and any spot."""
    log = run.log or games.answered_moves(run)
    before_first_move = (run.time_ms or 0) - (run.log_ms or 0)
    stride = len(log) // most + 1
    for game in watch(puzzle.kind, puzzle.content, log):
        if (len(log) - game.inputs) % stride == 0:
            progress = round(game.kind.true_progress(game.puzzle, game.state), 3)
            spot = game.kind.spot(game.puzzle, game.state) if has_dots else None
            yield [before_first_move + game.length_ms, progress, spot]
