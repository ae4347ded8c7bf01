"""Reading a board: its rows by page, and where one player stands."""

from dataclasses import dataclass

from django.db.models import QuerySet

from accounts import circles
from accounts.models import Player
from leaderboard.boards import rank_among
from leaderboard.models import Best, BoardSize
from puzzles.engine.errors import SignInRequiredError
from puzzles.models import StoredPuzzle

EVERYONE = "all"


@dataclass(frozen=True)
class Standing:
    rank: int
    player: str
    time_ms: int
    run: str


class Standings:
    """A puzzle's board as one viewer has narrowed it. A paginator can count and slice it."""

    def __init__(
        self, puzzle: StoredPuzzle | None, viewer: Player | None = None, scope: str = EVERYONE
    ) -> None:
        self.puzzle, self.viewer, self.scope = puzzle, viewer, scope or EVERYONE
        self._bests = self._narrow(
            Best.objects.filter(puzzle=puzzle.pk) if puzzle else Best.objects.none()
        )
        self._mine: Standing | None = None

    def _narrow(self, bests: QuerySet[Best]) -> QuerySet[Best]:
        if self.scope == EVERYONE:
            return bests
        if self.viewer is None:
            raise SignInRequiredError("Sign in to see your friends and groups on a board.")
        return bests.filter(player__in=circles.members(self.viewer, self.scope))

    def count(self) -> int:
        if self.puzzle is None or self.scope != EVERYONE:
            return self._bests.count()
        sizes = BoardSize.objects.filter(pk=self.puzzle.pk).values_list("players", flat=True)
        return sum(sizes)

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
        best = next(iter(self._bests.filter(player=self.viewer.pk)), None)
        if best is None:
            return None
        rank = rank_among(self._bests, best)
        return Standing(rank, self.viewer.username, best.time_ms, best.run_id)
