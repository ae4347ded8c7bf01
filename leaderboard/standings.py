"""Reading a board: its rows by page, and where one player stands."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

import plainsql
from leaderboard.boards import rank_among, rank_on_board
from leaderboard.models import Best, BoardSize
from leaderboard.viewpoints import ANYONE, EVERYONE, Viewpoint
from puzzles.models import StoredPuzzle


@dataclass(frozen=True)
class Standing:
    rank: int
    player: str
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
        bests = Best.objects.filter(puzzle=puzzle.pk) if puzzle else Best.objects.none()
        self._bests = viewpoint.narrow(bests)
        self._mine: Standing | None = None

    @cached_property
    def size(self) -> BoardSize:
        """The counts of the whole board, whatever the scope."""
        size = plainsql.one(BoardSize, pk=self.puzzle.pk) if self.puzzle else None
        return size or BoardSize()

    def count(self) -> int:
        return self.size.players if self.viewpoint.scope == EVERYONE else self._bests.count()

    def __getitem__(self, span: slice) -> list[Standing]:
        rows = self._bests.order_by(*Best.ORDER).values_list("player__username", "time_ms", "run")
        page = [Standing(rank, *row) for rank, row in enumerate(rows[span], start=span.start + 1)]
        name = self.viewer.username if self.viewer else None
        self._mine = next((row for row in page if row.player == name), None)
        return page

    def mine(self) -> Standing | None:
        """The viewer's row. It costs no query if it was on the page last read."""
        if self.viewer is None or self._mine:
            return self._mine
        # Every scope holds its viewer.
        best = self.puzzle and plainsql.one(Best, puzzle=self.puzzle, player=self.viewer)
        if not best:
            return None
        if self.viewpoint.scope == EVERYONE:
            rank = rank_on_board(best, is_banded=self.size.is_banded)
        else:
            rank = rank_among(self._bests, best)
        return Standing(rank, self.viewer.username, best.time_ms, best.run_id)
