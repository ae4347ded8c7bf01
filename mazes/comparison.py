"""The algorithms side by side: how each carves, and what its mazes are measured to be like."""

from dataclasses import dataclass
from functools import cache

from i18n.messages import phrase
from mazes.engine.algorithms import ALGORITHMS, Algorithm
from mazes.engine.carving import record_carving
from mazes.engine.kind import MazeKind
from mazes.engine.survey import Survey, survey
from puzzles import slow_work
from puzzles.engine.errors import OptionError
from puzzles.engine.kind import Json

#: How many mazes are measured for each algorithm, by the length of their sides.
SAMPLES = {15: 100, 30: 50, 60: 20}
DEFAULT_SIDE = 30
#: Small enough to follow by eye.
CARVING_SIDE = 12


@dataclass(frozen=True)
class Measured:
    algorithm: Algorithm
    survey: Survey


@dataclass(frozen=True)
class Comparison:
    side: int
    samples: int
    rows: list[Measured]


def compare_algorithms(size: str | None) -> Comparison:
    sides = {str(side): side for side in SAMPLES}
    if size and size not in sides:
        raise OptionError("size", phrase("The size must be one of: %(sizes)s.", sizes=[*sides]))
    return _measure(sides[size] if size else DEFAULT_SIDE)


@cache
def _measure(side: int) -> Comparison:
    surveys = slow_work.run_once(f"maze algorithms at {side}", _survey_all, side)
    return Comparison(side, SAMPLES[side], list(map(Measured, ALGORITHMS, surveys)))


def _survey_all(side: int) -> list[Survey]:
    return [survey(each.name, side, SAMPLES[side]) for each in ALGORITHMS]


@cache
def carvings() -> dict[str, Json]:
    """What the page animates, by the algorithm's name."""
    recorded = {each.name: record_carving(each.name, CARVING_SIDE) for each in ALGORITHMS}
    return {
        name: {"first": MazeKind().dump(carving.first), "changes": carving.changes}
        for name, carving in recorded.items()
    }
