"""How a player is getting on: bests by size, graphs over time, and a calendar of dailies."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from typing import NamedTuple

from django.db.models import QuerySet

from accounts.models import Player
from leaderboard.challenges import daily
from leaderboard.models import Best
from leaderboard.viewpoints import Viewpoint
from puzzles import registry
from puzzles.registry import KindSite
from puzzles.templatetags.puzzles import duration
from ratings import points, tables
from ratings.models import Result

MOST_SIZES, MOST_DOTS, CALENDAR_WEEKS = 6, 60, 5


class Dot(NamedTuple):
    at: datetime
    value: int


@dataclass(frozen=True)
class Graph:
    """Dots in their order, evenly spaced, in a square of 100. Better is higher."""

    line: str
    dots: str
    top: str
    bottom: str
    first: Dot
    last: Dot
    first_label: str
    last_label: str


def graph_of(
    dots: Sequence[Dot], label: Callable[[int], str], *, less_is_better: bool = False
) -> Graph | None:
    if len(dots) < 2:
        return None
    count = min(len(dots), MOST_DOTS)
    values = [dots[step * (len(dots) - 1) // (count - 1)].value for step in range(count)]
    top, bottom = (min(values), max(values)) if less_is_better else (max(values), min(values))
    heights = [100 * (value - top) // (bottom - top) if top != bottom else 50 for value in values]
    spots = [f"{100 * step / (count - 1):.1f} {y}" for step, y in enumerate(heights)]
    return Graph(
        line="M" + "L".join(spots),
        dots="".join(f"M{spot}h.01" for spot in spots),
        top=label(top),
        bottom=label(bottom),
        first=dots[0],
        last=dots[-1],
        first_label=label(dots[0].value),
        last_label=label(dots[-1].value),
    )


@dataclass
class Size:
    """A player's bests on puzzles whose times can be compared."""

    labels: tuple[str, ...]
    best_ms: int
    best_run: str
    times: list[Dot] = field(default_factory=list)

    @property
    def key(self) -> str:
        """The same in every language."""
        return ",".join(self.labels)


@dataclass(frozen=True)
class KindProgress:
    site: KindSite
    #: The most played.
    sizes: list[Size]
    graphed: Size | None
    speed: Graph | None
    rating: tables.Row | None
    ratings: Graph | None


@dataclass(frozen=True)
class Progress:
    #: Those in which the player has a time or a rating, the most played first.
    sites: list[KindSite]
    shown: KindProgress


def progress_of(
    player: Player, bests: QuerySet[Best], kind: str | None, size: str | None
) -> Progress | None:
    """In that kind and size, or else in those that they play most."""
    by_kind: dict[str, list[tuple[str, str, datetime, int]]] = {}
    columns = ("puzzle__kind", "puzzle__code", "run", "finished_at", "time_ms")
    for row in bests.order_by("finished_at").values_list(*columns):
        by_kind.setdefault(row[0], []).append(row[1:])
    rated = set(player.scores.values_list("table", flat=True))
    sites = [
        site
        for site in registry.sites()
        if site.kind.name in by_kind or tables.ratings(site.kind.name).name in rated
    ]
    if not sites:
        return None
    sites.sort(key=lambda site: -len(by_kind.get(site.kind.name, ())))
    site = next((site for site in sites if site.kind.name == kind), sites[0])
    sizes = _sizes(site, by_kind.get(site.kind.name, []))
    graphed = next((each for each in sizes if each.key == size), sizes[0] if sizes else None)
    results = Result.objects.filter(player=player, kind=site.kind.name).order_by("over_at", "race")
    shown = KindProgress(
        site=site,
        sizes=sizes,
        graphed=graphed,
        speed=graph_of(graphed.times, duration, less_is_better=True) if graphed else None,
        rating=tables.ratings(site.kind.name, Viewpoint(player)).mine(),
        ratings=graph_of([Dot(*row) for row in results.values_list("over_at", "rating")], str),
    )
    return Progress(sites, shown)


def _sizes(site: KindSite, bests: Sequence[tuple[str, str, datetime, int]]) -> list[Size]:
    sizes: dict[tuple[str, ...], Size] = {}
    for code, run, finished_at, time_ms in bests:
        if labels := site.kind.size_class(code):
            size = sizes.setdefault(labels, Size(labels, time_ms, run))
            size.times.append(Dot(finished_at, time_ms))
            if time_ms < size.best_ms:
                size.best_ms, size.best_run = time_ms, run
    return sorted(sizes.values(), key=lambda size: (-len(size.times), size.best_ms))[:MOST_SIZES]


class Day(NamedTuple):
    date: date
    dailies: int


@dataclass(frozen=True)
class Calendar:
    weeks: list[list[Day]]
    today: date
    streaks: list[tuple[KindSite, daily.Streak]]


def calendar_of(player: Player) -> Calendar:
    won, today = daily.days_won(player), daily.today()
    first = points.week_of(today) - timedelta(weeks=CALENDAR_WEEKS - 1)
    dates = (first + timedelta(days=number) for number in range(7 * CALENDAR_WEEKS))
    days = [Day(day, sum(day in of_kind for of_kind in won.values())) for day in dates]
    return Calendar(
        weeks=[days[monday : monday + 7] for monday in range(0, len(days), 7)],
        today=today,
        streaks=[
            (site, daily.streak_in(won[site.kind.name]))
            for site in daily.sites()
            if site.kind.name in won
        ],
    )
