"""The weekly tables and the ratings: keeping their rows, and reading them by page."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from datetime import date

from django.db.models import QuerySet, Sum

from accounts.models import Player
from leaderboard.standings import NAMES, Named, naming
from leaderboard.viewpoints import ANYONE, Viewpoint
from ratings.models import Ledger, Score, Tally, of_players
from ratings.skill import PROVISIONAL_RACES

_WEEK = "week:"
#: Added to a rating that is not provisional, to sort it above all that are.
_ESTABLISHED = 1_000_000


def listed(players: QuerySet[Player]) -> QuerySet[Player]:
    """Those who have a row in a table. A pupil's is only in their class's view of it."""
    return players.filter(is_active=True)


@dataclass(frozen=True)
class Row(Named):
    value: int
    races: int

    @property
    def is_provisional(self) -> bool:
        return self.races < PROVISIONAL_RACES


class Table:
    """Rows that a paginator can count and slice. Equals share a rank."""

    def __init__(self, name: str, viewpoint: Viewpoint = ANYONE) -> None:
        self.name, self.viewpoint = name, viewpoint
        scores = (
            Score.objects.all()
            if viewpoint.is_public
            else viewpoint.narrow(Score.with_pupils.all())
        )
        self._scores = scores.filter(table=name)

    def count(self) -> int:
        return self._count()

    def _count(self, **condition: int) -> int:
        if not self.viewpoint.is_public:
            return self._scores.filter(**condition).count()
        tallies = Tally.objects.filter(table=self.name, **condition)
        return int(tallies.aggregate(total=Sum("players", default=0))["total"])

    def __getitem__(self, span: slice) -> list[Row]:
        in_order = self._scores.order_by("-merit", "player")
        page = in_order.values_list("merit", "value", "races", *NAMES)[span]
        ranks: dict[int, int] = {}
        rows = []
        for place, (merit, value, races, *names) in enumerate(page, (span.start or 0) + 1):
            if place > 1 and not ranks:  # Its equals may begin on the page before.
                ranks[merit] = self._count(merit__gt=merit) + 1
            rows.append(
                Row(ranks.setdefault(merit, place), value=value, races=races, **naming(*names))
            )
        return rows

    def row_of(self, player: Player) -> Row | None:
        scores = Score.objects if self.viewpoint.is_public else Score.with_pupils
        score = next(iter(of_players(scores.all(), [player.pk], "table", self.name)), None)
        if score is None:
            return None
        rank = self._count(merit__gt=score.merit) + 1
        names = naming(player.username, player.real_name)
        return Row(rank, value=score.value, races=score.races, **names)

    def mine(self) -> Row | None:
        return self.row_of(self.viewpoint.viewer) if self.viewpoint.viewer else None


def weekly(week: date, viewpoint: Viewpoint = ANYONE) -> Table:
    return Table(f"{_WEEK}{week}", viewpoint)


def ratings(kind: str, viewpoint: Viewpoint = ANYONE) -> Table:
    return Table(f"rating:{kind}", viewpoint)


def weeks_before(week: date, most: int, viewpoint: Viewpoint = ANYONE) -> list[date]:
    """Those in which anyone had points, latest first. No tally counts the viewpoint's pupils."""
    weeks: list[date] = []
    earlier, before = Tally.objects.filter(table__gt=_WEEK).order_by("-table"), weekly(week).name
    while len(weeks) < most and (tally := earlier.filter(table__lt=weekly(week).name).first()):
        week = date.fromisoformat(tally.table.removeprefix(_WEEK))
        weeks.append(week)
    if not viewpoint.is_public:
        pupils = Score.with_pupils.filter(is_pupil=True, table__gt=_WEEK, table__lt=before)
        names = viewpoint.narrow(pupils).values_list("table", flat=True).distinct()
        weeks += [date.fromisoformat(name.removeprefix(_WEEK)) for name in names]
    return sorted(set(weeks), reverse=True)[:most]


def set_points(week: date, players: Collection[int], totals: Mapping[int, int]) -> None:
    scores = {player: (points, 0, points) for player, points in totals.items()}
    _replace(weekly(week).name, players, scores)


def set_ratings(kind: str, players: Collection[int], rated: Iterable[tuple[int, int, int]]) -> None:
    """`rated` has a player, a rating and a number of races, for those who still have any."""
    scores = {
        player: (rating, races, rating + _ESTABLISHED * (races >= PROVISIONAL_RACES))
        for player, rating, races in rated
    }
    _replace(ratings(kind).name, players, scores)


def withdraw(player: Player) -> None:
    """Take them out of every table. It needs a transaction."""
    Ledger.objects.select_for_update().first()
    for table in list(player.scores.values_list("table", flat=True)):
        _replace(table, [player.pk], {})


def _replace(
    table: str, players: Collection[int], scores: Mapping[int, tuple[int, int, int]]
) -> None:
    """Give them a value, races and merit each, or no row. The caller has locked the ledger."""
    shown = listed(Player.objects.filter(pk__in=scores)).values_list("pk", "is_pupil")
    new = {player: (*scores[player], is_pupil) for player, is_pupil in shown}
    stored = of_players(Score.with_pupils.all(), players, "table", table)
    columns = stored.values_list("player", "value", "races", "merit", "is_pupil")
    old = {row[0]: row[1:] for row in columns}
    leaving = {player: score for player, score in old.items() if new.get(player) != score}
    joining = {player: score for player, score in new.items() if old.get(player) != score}
    of_players(Score.with_pupils.all(), leaving, "table", table).delete()
    Score.with_pupils.bulk_create(
        Score(table=table, player_id=pk, value=value, races=races, merit=merit, is_pupil=is_pupil)
        for pk, (value, races, merit, is_pupil) in joining.items()
    )
    counts = Counter(merit for *_, merit, is_pupil in joining.values() if not is_pupil)
    counts.subtract(merit for *_, merit, is_pupil in leaving.values() if not is_pupil)
    tallies = Tally.objects.filter(table=table, merit__in=list(counts))
    counts.update(dict(tallies.values_list("merit", "players")))
    tallies.delete()
    Tally.objects.bulk_create(
        Tally(table=table, merit=merit, players=count) for merit, count in counts.items() if count
    )
