"""Reading a board: its rows by page, and where one player stands."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Protocol

import plainsql
from leaderboard.boards import rank_among, rank_on_board
from leaderboard.models import Best, BoardSize
from leaderboard.viewpoints import ANYONE, Viewpoint
from puzzles.models import StoredPuzzle

#: The columns that name a row's player.
NAMES = ("player__username", "player__real_name")


@dataclass(frozen=True)
class Named:
    """A row about a player. A pupil is shown by their real name, which is not unique."""

    rank: int
    player: str
    login: str = field(default="", kw_only=True)

    @property
    def username(self) -> str:
        return self.login or self.player


def naming(username: str, real_name: str) -> dict[str, Any]:
    """The fields of `Named` that name its player."""
    return {"player": real_name, "login": username} if real_name else {"player": username}


@dataclass(frozen=True)
class Standing(Named):
    time_ms: int
    run: str


class Board(Protocol):
    """Ranked rows, which a paginator can count and slice."""

    viewpoint: Viewpoint

    def count(self) -> int: ...

    def __getitem__(self, span: slice) -> Sequence[Standing]: ...

    def mine(self) -> Standing | None: ...


class Standings:
    """A puzzle's own board."""

    def __init__(self, puzzle: StoredPuzzle | None, viewpoint: Viewpoint = ANYONE) -> None:
        self.puzzle, self.viewpoint, self.viewer = puzzle, viewpoint, viewpoint.viewer
        bests = (
            Best.objects.all() if viewpoint.is_public else viewpoint.narrow(Best.with_pupils.all())
        )
        self._bests = bests.filter(puzzle=puzzle.pk) if puzzle else bests.none()
        self._mine: Standing | None = None

    @cached_property
    def size(self) -> BoardSize:
        """The counts of the whole board, whatever the scope."""
        size = plainsql.one(BoardSize, pk=self.puzzle.pk) if self.puzzle else None
        return size or BoardSize()

    def count(self) -> int:
        return self.size.players if self.viewpoint.is_public else self._bests.count()

    def __getitem__(self, span: slice) -> list[Standing]:
        rows = self._bests.order_by(*Best.ORDER).values_list("time_ms", "run", *NAMES)
        page = [
            Standing(rank, time_ms=time_ms, run=run, **naming(*names))
            for rank, (time_ms, run, *names) in enumerate(rows[span], start=span.start + 1)
        ]
        name = self.viewer.username if self.viewer else None
        self._mine = next((row for row in page if row.username == name), None)
        return page

    def mine(self) -> Standing | None:
        """The viewer's row. It costs no query if it was on the page last read."""
        if self.viewer is None or self._mine:
            return self._mine
        if not self.viewpoint.holds_viewer:
            return None
        best = self.puzzle and plainsql.one(Best, puzzle=self.puzzle, player=self.viewer)
        if not best:
            return None
        if self.viewpoint.is_public:
            rank = rank_on_board(best, is_banded=self.size.is_banded)
        else:
            rank = rank_among(self._bests, best)
        names = naming(self.viewer.username, self.viewer.real_name)
        return Standing(rank, time_ms=best.time_ms, run=best.run_id, **names)
