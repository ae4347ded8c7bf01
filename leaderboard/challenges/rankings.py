"""A board read straight from runs, so that it follows every ruling, suspension and deletion."""

from dataclasses import dataclass
from typing import Any

from django.db.models import F, FloatField, Q, QuerySet, Window
from django.db.models.fields.json import KT
from django.db.models.functions import Cast, RowNumber

from accounts.models import Player
from leaderboard.models import Run
from leaderboard.standings import NAMES, Standing, naming
from leaderboard.viewpoints import ANYONE, Viewpoint
from puzzles.engine.kind import Json, Measure

#: What stands for a name in a guest's row.
GUEST = "Guest"
_ORDER = ("score", "finished_at", "player_id")


@dataclass(frozen=True)
class Place(Standing):
    #: On a board that is ranked by a measure, its value.
    value: float | None


@dataclass(frozen=True)
class GuestPlace(Place):
    guest: bool = True


def first_place(run: Run) -> Place:
    if run.player is None:
        return GuestPlace(1, GUEST, run.time_ms or 0, run.pk, None)
    names = naming(run.player.username, run.player.real_name)
    return Place(1, time_ms=run.time_ms or 0, run=run.pk, value=None, **names)


class Ranking:
    """Each player's best among some runs: by time, or by a measure with the highest first.

    One guest may stand among the players. With `one_each`, nobody has two runs to choose from.
    """

    def __init__(
        self,
        runs: QuerySet[Run],
        viewpoint: Viewpoint = ANYONE,
        measure: Measure | None = None,
        *,
        guest_id: int | None = None,
        guest_is_viewer: bool = False,
        one_each: bool = False,
    ) -> None:
        self.viewpoint, self.measure = viewpoint, measure
        self._guest_is_viewer, self._one_each = guest_is_viewer, one_each
        guests = Q(guest=guest_id, is_clean=True) if guest_id else Q()
        score = -Cast(KT(f"measures__{measure.name}"), FloatField()) if measure else F("time_ms")
        self._ranked = runs.filter(Q(status=Run.Status.RANKED) | guests).annotate(score=score)
        self._runs = viewpoint.narrow(self._ranked).filter(Q(player__is_active=True) | guests)

    def count(self) -> int:
        return self._players_in(self._runs)

    def _players_in(self, runs: QuerySet[Run]) -> int:
        return (runs if self._one_each else runs.values("player").distinct()).count()

    def __getitem__(self, span: slice) -> list[Place]:
        nth = Window(RowNumber(), partition_by="player", order_by=_ORDER)
        bests = self._runs if self._one_each else self._runs.annotate(nth=nth).filter(nth=1)
        rows = bests.order_by(*_ORDER).values_list(*NAMES, "time_ms", "pk", "measures")
        first = (span.start or 0) + 1
        return [self._place(rank, *row) for rank, row in enumerate(rows[span], first)]

    def leading_run(self) -> Run | None:
        return self._runs.select_related("player").defer("log").order_by(*_ORDER).first()

    def leader(self) -> Place | None:
        return next(iter(self[:1]), None)

    def best_of(self, player: Player | None) -> Any:
        """The player's best run, with its `score`, even if off the board. None is the guest."""
        return self._ranked.filter(player=player).order_by(*_ORDER).defer("log").first()

    def mine(self) -> Place | None:
        me = self.viewpoint.viewer
        is_here = self.viewpoint.holds_viewer if me else self._guest_is_viewer
        if not is_here or (best := self.best_of(me)) is None:
            return None
        ahead = self._runs.filter(
            Q(score__lt=best.score)
            | Q(score=best.score, finished_at__lt=best.finished_at)
            | Q(score=best.score, finished_at=best.finished_at, player__lt=best.player_id or 0)
        )
        name, real_name = (me.username, me.real_name) if me else (None, "")
        rank = self._players_in(ahead) + 1
        return self._place(rank, name, real_name, best.time_ms, best.pk, best.measures)

    def _place(
        self,
        rank: int,
        name: str | None,
        real_name: str,
        time_ms: int | None,
        run: str,
        values: Json,
    ) -> Place:
        if name is None:
            return GuestPlace(rank, GUEST, time_ms or 0, run, None)
        value = values[self.measure.name] if self.measure else None
        return Place(rank, time_ms=time_ms or 0, run=run, value=value, **naming(name, real_name))
