"""The rule for weekly points."""

from collections import Counter
from collections.abc import Collection
from datetime import date, timedelta

from i18n.messages import phrase
from ratings.models import Award

DAILY, DAILY_BONUS, FEATURED = 10, 10, 5
FINISH, WIN = 1, 3
#: For challenges and rooms together. It is less than one daily gives, so grinding cannot win.
MOST_A_DAY = 9
WEEK = timedelta(weeks=1)

RULE = (
    phrase(
        "A daily gives %(points)s points, and up to %(bonus)s more when its day ends, for the "
        "players that you beat.",
        points=DAILY,
        bonus=DAILY_BONUS,
    ),
    phrase("A featured puzzle gives %(points)s points on its day.", points=FEATURED),
    phrase(
        "A challenge or a round in a room gives %(finish)s point for a finish or %(win)s for a "
        "win, up to %(most)s a day.",
        finish=FINISH,
        win=WIN,
        most=MOST_A_DAY,
    ),
)


def week_of(day: date) -> date:
    """Its Monday."""
    return day - timedelta(days=day.weekday())


def for_daily(place: int, field: int) -> int:
    return DAILY + (DAILY_BONUS * (field - place) // (field - 1) if field > 1 else 0)


def for_friendly(place: int, field: int) -> int:
    if field < 2:
        return 0
    return WIN if place == 1 else FINISH


def totals(players: Collection[int], week: date) -> Counter[int]:
    awards = Award.objects.filter(player__in=players, day__gte=week, day__lt=week + WEEK)
    total, capped = Counter[int](), Counter[tuple[int, date]]()
    for player, day, points, is_capped in awards.values_list(
        "player", "day", "points", "is_capped"
    ):
        if is_capped:
            capped[player, day] += points
        else:
            total[player] += points
    for (player, _), earned in capped.items():
        total[player] += min(earned, MOST_A_DAY)
    return total
