"""The chart of an experiment: every trial as a dot on one logarithmic scale of steps."""

import math
from dataclasses import dataclass

from i18n.messages import phrase
from mazes.engine.trials import Trials
from mazes.experiments import Experiment


@dataclass(frozen=True)
class ChartRow:
    """Places are SVG lengths, such as `42.5%`."""

    label: str
    steps: int
    place: str
    trials: Trials | None
    dots: list[str]


class StepsChart:
    def __init__(self, experiment: Experiment) -> None:
        most = max(experiment.my_steps or 0, *(trials.most for trials in experiment.mice))
        self._least_power = math.floor(math.log10(experiment.shortest_path))
        self._most_power = max(self._least_power + 1, math.ceil(math.log10(most)))
        powers = range(self._least_power, self._most_power + 1)
        self.ticks = [(10**power, self._place(10**power)) for power in powers]
        self.shortest = self._row(phrase("Shortest path"), experiment.shortest_path)
        mine = (
            [self._row(phrase("Your last run"), experiment.my_steps)] if experiment.my_steps else []
        )
        mice = [self._row(each.mouse.label, each.median, each) for each in experiment.mice]
        self.rows = [self.shortest, *sorted([*mine, *mice], key=lambda row: row.steps)]

    def _row(self, label: str, steps: int, trials: Trials | None = None) -> ChartRow:
        dots = [self._place(each) for each in trials.steps] if trials else []
        return ChartRow(label, steps, self._place(steps), trials, dots)

    def _place(self, steps: int) -> str:
        share = (math.log10(steps) - self._least_power) / (self._most_power - self._least_power)
        return f"{share:.1%}"
