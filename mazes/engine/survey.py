"""What each algorithm's mazes are like, measured over many seeds."""

from dataclasses import dataclass
from statistics import fmean

from mazes.engine.codes import MazeCode
from mazes.engine.generation import generate
from mazes.engine.stats import stats_of


@dataclass(frozen=True)
class Survey:
    """Means over the square mazes whose seeds are 1, 2, 3 and so on."""

    side: int
    dead_ends: float
    shortest_path: float
    forks: float
    difficulty: float

    @property
    def dead_end_percent(self) -> float:
        return 100 * self.dead_ends / self.side**2

    @property
    def route_percent(self) -> float:
        """How much of the grid the solution covers."""
        return 100 * (self.shortest_path + 1) / self.side**2


def survey(algorithm: str, side: int, samples: int) -> Survey:
    codes = (MazeCode(algorithm, side, side, str(seed)) for seed in range(1, samples + 1))
    measured = [stats_of(generate(code)) for code in codes]
    return Survey(
        side,
        fmean(stats.dead_ends for stats in measured),
        fmean(stats.shortest_path for stats in measured),
        fmean(stats.forks for stats in measured),
        fmean(stats.difficulty for stats in measured),
    )
