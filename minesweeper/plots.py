"""A bar chart's geometry, in percentages so that it fits any width with its text unscaled."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

_MOST_TICKS = 6
#: With more bars than this, gaps between them would blur.
_MOST_SPACED_BARS = 130


@dataclass(frozen=True)
class Bar:
    x: int
    y: int
    left: str
    top: str
    height: str


@dataclass(frozen=True)
class Plot:
    """Each tick is a value and its place."""

    bars: list[Bar]
    bar_width: str
    x_ticks: list[tuple[int, str]]
    y_ticks: list[tuple[int, str]]


def plot(points: Sequence[tuple[int, int]]) -> Plot:
    """For points whose x values are consecutive."""
    slot, first_x = 1 / len(points), points[0][0]
    gap = slot * 0.15 if len(points) <= _MOST_SPACED_BARS else 0
    highest = max(1, *(y for _, y in points))
    x_step, y_step = _round_step(len(points)), _round_step(highest)
    top = -(-highest // y_step) * y_step
    bars = [
        Bar(x, y, _share((x - first_x) * slot + gap / 2), _share(1 - y / top), _share(y / top))
        for x, y in points
    ]
    x_ticks = [(x, _share((x - first_x + 0.5) * slot)) for x, _ in points if x % x_step == 0]
    y_ticks = [(y, _share(1 - y / top)) for y in range(0, top + 1, y_step)]
    return Plot(bars, _share(slot - gap), x_ticks, y_ticks)


def _round_step(span: int) -> int:
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return int(next(step for step in steps if span <= step * _MOST_TICKS))


def _share(fraction: float) -> str:
    return f"{fraction:.3%}"
