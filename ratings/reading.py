"""What pages and the API read: which table is asked for, past winners, and one race's change."""

from dataclasses import dataclass
from datetime import date, timedelta

from accounts.models import Player
from i18n.messages import phrase
from leaderboard.challenges import daily
from leaderboard.viewpoints import Viewpoint
from puzzles import registry
from puzzles.engine.errors import NotFoundError, OptionError
from puzzles.models import StoredPuzzle
from puzzles.registry import KindSite
from ratings import points, settling, tables
from ratings.models import Result, StaleRace
from ratings.skill import PROVISIONAL_RACES
from ratings.tables import Row

PAST_WEEKS, MOST_WINNERS = 5, 3


@dataclass(frozen=True)
class Week:
    monday: date

    @property
    def sunday(self) -> date:
        return self.monday + timedelta(days=6)

    @property
    def is_past(self) -> bool:
        return self.sunday < daily.today()


@dataclass(frozen=True)
class Change:
    """What a race did to a rating. There is no `result` while the race is yet to be counted."""

    result: Result | None

    @property
    def is_provisional(self) -> bool:
        return self.result is not None and self.result.races < PROVISIONAL_RACES


def week_asked(day: str | None) -> Week:
    """The week that holds that day, or else this one."""
    try:
        monday = points.week_of(date.fromisoformat(day) if day else daily.today())
    except ValueError:
        raise OptionError("week", phrase("Give a day of that week, such as 2030-01-31.")) from None
    if monday > daily.today():
        raise OptionError("week", phrase("That week has not begun yet."))
    return Week(monday)


def site_named(name: str) -> KindSite:
    try:
        return registry.site_named(name)
    except OptionError:
        raise NotFoundError(phrase("There is no such kind of puzzle.")) from None


def winners_before(week: Week, viewpoint: Viewpoint) -> list[tuple[Week, list[Row]]]:
    past = []
    for monday in tables.weeks_before(week.monday, PAST_WEEKS, viewpoint):
        leaders = tables.weekly(monday, viewpoint)[:MOST_WINNERS]
        past.append((Week(monday), [row for row in leaders if row.rank == 1]))
    return past


def change_on(player: Player, puzzle: StoredPuzzle) -> Change | None:
    """For a player who had an attempt at this puzzle. None if its race is not rated."""
    if puzzle.is_sealed:
        return Change(None)
    is_counted = settling.catch_up()
    if result := Result.objects.filter(race__puzzle=puzzle, player=player).first():
        return Change(result)
    waits = not is_counted and StaleRace.objects.filter(race__puzzle=puzzle).exists()
    return Change(None) if waits else None
