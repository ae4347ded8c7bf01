"""3BV over many random boards. Each sample has its own stream, so work can stop and go on."""

from dataclasses import dataclass
from enum import StrEnum
from itertools import accumulate
from operator import or_

from minesweeper.engine.bbbv import score_mines
from minesweeper.engine.grid import Grid
from minesweeper.engine.laying import scatter
from puzzles.engine.stream import Stream

#: Below this many cells, a board's cost is mostly overhead.
_LEAST_BOARD_WORK = 250
#: Laying one mine takes about as long as scoring this many cells.
_MINE_WORK = 20


class Chart(StrEnum):
    HISTOGRAM = "histogram"
    HIGHEST = "highest"


@dataclass(frozen=True)
class Survey:
    """A tally is a list: boards for each 3BV, or the highest 3BV for each number of mines.

    A histogram's boards have `mines` mines; the other chart runs from none up to that many.
    """

    chart: Chart
    grid: Grid
    mines: int
    samples: int
    seed: str

    @property
    def work_per_sample(self) -> int:
        """Roughly proportional to time."""
        board_work = max(self.grid.area, _LEAST_BOARD_WORK)
        if self.chart is Chart.HISTOGRAM:
            return 3 * board_work + self.mines * _MINE_WORK
        return (self.mines + 1) * board_work

    @property
    def work(self) -> int:
        return self.samples * self.work_per_sample

    def tally(self) -> list[int]:
        """All the samples at once."""
        return self.add_samples(self.empty_tally(), range(self.samples))

    def empty_tally(self) -> list[int]:
        return [0] * (1 + (self.grid.area if self.chart is Chart.HISTOGRAM else self.mines))

    def add_samples(self, tally: list[int], samples: range) -> list[int]:
        tally = list(tally)
        add = self._count_board if self.chart is Chart.HISTOGRAM else self._raise_highest
        for sample in samples:
            add(tally, Stream(f"{self.seed}/{sample}"))
        return tally

    def points(self, tally: list[int]) -> list[tuple[int, int]]:
        """The table. A histogram has every value from the lowest seen to the highest."""
        points = list(enumerate(tally))
        if self.chart is Chart.HIGHEST:
            return points
        seen = [bbbv for bbbv, boards in points if boards]
        return points[seen[0] : seen[-1] + 1] if seen else []

    def _count_board(self, tally: list[int], stream: Stream) -> None:
        tally[score_mines(self.grid, scatter(self.grid.cells, self.mines, stream)).bbbv] += 1

    def _raise_highest(self, tally: list[int], stream: Stream) -> None:
        """Adding mines in a shuffled order passes through a fair random board of every count."""
        order = list(self.grid.cells)
        stream.shuffle(order)
        boards = accumulate((1 << cell for cell in order[: self.mines]), or_, initial=0)
        for count, mines in enumerate(boards):
            tally[count] = max(tally[count], score_mines(self.grid, mines).bbbv)
