"""A board read straight from runs, so that it follows every ruling, suspension and deletion."""

from dataclasses import dataclass
from typing import Any

from django.db.models import F, FloatField, Q, QuerySet, Window
from django.db.models.fields.json import KT
from django.db.models.functions import Cast, RowNumber

from accounts.models import Player
from leaderboard.models import Run
from leaderboard.standings import Standing
from leaderboard.viewpoints import ANYONE, Viewpoint
from puzzles.engine.kind import Json, Measure

_ORDER = ("score", "finished_at", "player_id")


@dataclass(frozen=True)
class Place(Standing):
    #: On a board that is ranked by a measure, its value.
    value: float | None


class Ranking:
    """Each player's best among some runs: by time, or by a measure with the highest first."""

    def __init__(
        self, runs: QuerySet[Run], viewpoint: Viewpoint = ANYONE, measure: Measure | None = None
    ) -> None:
        self.viewpoint, self.measure = viewpoint, measure
        score = -Cast(KT(f"measures__{measure.name}"), FloatField()) if measure else F("time_ms")
        self._ranked = runs.filter(status=Run.Status.RANKED).annotate(score=score)
        self._runs = viewpoint.narrow(self._ranked).filter(player__is_active=True)

    def count(self) -> int:
        return self._runs.values("player").distinct().count()

    def __getitem__(self, span: slice) -> list[Place]:
        nth = Window(RowNumber(), partition_by="player", order_by=_ORDER)
        bests = self._runs.annotate(nth=nth).filter(nth=1).order_by(*_ORDER)
        rows = bests.values_list("player__username", "time_ms", "pk", "measures")[span]
        return [self._place(rank, *row) for rank, row in enumerate(rows, (span.start or 0) + 1)]

    def leader(self) -> Place | None:
        return next(iter(self[:1]), None)

    def best_of(self, player: Player) -> Any:
        """The player's best run, with its `score`, whether or not they are on the board."""
        return self._ranked.filter(player=player).order_by(*_ORDER).defer("log").first()

    def mine(self) -> Place | None:
        me = self.viewpoint.viewer
        if me is None or (best := self.best_of(me)) is None:
            return None
        ahead = self._runs.filter(
            Q(score__lt=best.score)
            | Q(score=best.score, finished_at__lt=best.finished_at)
            | Q(score=best.score, finished_at=best.finished_at, player__lt=me.pk)
        )
        rank = ahead.values("player").distinct().count() + 1
        return self._place(rank, me.username, best.time_ms, best.pk, best.measures)

    def _place(self, rank: int, name: str, time_ms: int | None, run: str, values: Json) -> Place:
        return Place(
            rank, name, time_ms or 0, run, values[self.measure.name] if self.measure else None
        )
