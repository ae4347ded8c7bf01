"""What is shown of a player. Puzzles that are still sealed are left out."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import Count, F, OuterRef, Q, QuerySet, Subquery
from django.utils import timezone

from accounts import friends
from accounts.friends import Relation
from accounts.models import Player
from leaderboard import podiums
from leaderboard.history import finished_runs
from leaderboard.models import Best, Run
from play import explore

RECENT_RUNS = 10


@dataclass(frozen=True)
class Record:
    """The viewer's, over the puzzles on which both have a ranked time."""

    won: int
    lost: int
    drawn: int

    @property
    def played(self) -> int:
        return self.won + self.lost + self.drawn


@dataclass(frozen=True)
class Profile:
    player: Player
    viewer: Player | None

    @property
    def rival(self) -> Player | None:
        """The viewer, if they are someone to compare with."""
        return None if self.viewer == self.player else self.viewer

    @property
    def can_befriend(self) -> bool:
        return self.rival is not None and not (self.rival.is_pupil or self.player.is_pupil)

    def relation(self) -> Relation:
        return friends.relation(self.viewer, self.player) if self.viewer else Relation.NONE

    def bests(self) -> QuerySet[Best]:
        """Latest first, each with the viewer's own best as `my_time_ms`."""
        mine = Best.with_pupils.filter(player=self.viewer, puzzle=OuterRef("puzzle"))
        return (
            self.player.bests.exclude(self._hidden())
            .annotate(my_time_ms=Subquery(mine.values("time_ms")))
            .select_related("puzzle")
            .defer("puzzle__content")
            .order_by("-finished_at", "pk")
        )

    def recent_runs(self) -> QuerySet[Run]:
        ranked = finished_runs(self.player).filter(status=Run.Status.RANKED)
        return ranked.exclude(self._hidden())[:RECENT_RUNS]

    def _hidden(self) -> Q:
        if self.viewer == self.player:
            return _sealed()
        return _sealed() | explore.unlisted_pictures() | podiums.hidden_from(self.viewer)

    def record(self) -> Record | None:
        if self.rival is None:
            return None
        [(_, record)] = records_against(self.rival, [self.player])
        return record


def records_against(viewer: Player, rivals: Sequence[Player]) -> list[tuple[Player, Record]]:
    mine = Best.with_pupils.filter(player=viewer, puzzle=OuterRef("puzzle")).values("time_ms")
    outcomes = {"won": "my_time_ms__lt", "lost": "my_time_ms__gt", "drawn": "my_time_ms"}
    counts = {name: Count("pk", filter=Q((how, F("time_ms")))) for name, how in outcomes.items()}
    theirs = Best.with_pupils.filter(player__in=rivals).exclude(
        _sealed() | podiums.hidden_from(viewer)
    )
    rows = theirs.alias(my_time_ms=Subquery(mine)).values_list("player").annotate(**counts)
    records = {player: Record(*figures) for player, *figures in rows}
    return [(rival, records.get(rival.pk, Record(0, 0, 0))) for rival in rivals]


def _sealed() -> Q:
    return Q(puzzle__sealed_until__gt=timezone.now())
