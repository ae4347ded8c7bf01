"""What a benchmark returns, and how it times things."""

import statistics
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

#: Other people's test data, which is not part of the project and may be absent.
OUTSIDE_DATA = Path(__file__).resolve().parents[2] / "shared" / "data"


@dataclass(frozen=True)
class Row:
    """One measurement. `met` is None where there is no target."""

    subject: str
    measured: str
    target: str = ""
    met: bool | None = None


def elapsed_ms(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return (time.perf_counter() - began) * 1000


def times_ms(work: Callable[[T], object], inputs: Iterable[T]) -> list[float]:
    """How long `work` takes on each input."""
    times = []
    for item in inputs:
        began = time.perf_counter()
        work(item)
        times.append((time.perf_counter() - began) * 1000)
    return times


def median_ms(work: Callable[[T], object], inputs: Iterable[T]) -> float:
    return statistics.median(times_ms(work, inputs))
