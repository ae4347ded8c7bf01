"""How the mice fare in one maze over many seeded trials."""

import statistics
from dataclasses import dataclass

from mazes.engine.graph import AnyMaze
from mazes.engine.mice import Mouse

DEFAULT_TRIALS = 25
MOST_TRIALS = 50


@dataclass(frozen=True)
class Trials:
    mouse: Mouse
    #: For each trial in order. One that ended at the step limit counts as that many.
    steps: tuple[int, ...]
    arrived: int

    @property
    def least(self) -> int:
        return min(self.steps)

    @property
    def median(self) -> int:
        return statistics.median_low(self.steps)

    @property
    def most(self) -> int:
        return max(self.steps)

    @property
    def gave_up(self) -> int:
        return len(self.steps) - self.arrived


def run_trials(maze: AnyMaze, mouse: Mouse, seed: str, count: int = DEFAULT_TRIALS) -> Trials:
    paths = (mouse.run(maze, seed, trial) for trial in range(1, count + 1))
    ends = [(len(path) - 1, path[-1] == maze.exit) for path in paths]
    return Trials(mouse, tuple(steps for steps, _ in ends), sum(arrived for _, arrived in ends))
