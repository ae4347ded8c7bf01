"""The rated Sudokus against which the levels are checked."""

import statistics
from collections.abc import Sequence

from benchmarks.report import OUTSIDE_DATA
from sudokus.engine.grid import EMPTY

BANK_FILES = ("sudoku_exchange_easy_medium_hard.txt", "sudoku_exchange_diabolical.txt")


def rated_bank() -> list[tuple[str, float]]:
    """Each puzzle of the Sudoku Exchange sample, with its Sukaku Explainer rating."""
    lines = (line for name in BANK_FILES for line in (OUTSIDE_DATA / name).read_text().splitlines())
    rows = map(str.split, lines)
    return [(givens.replace("0", EMPTY), float(rating)) for _, givens, rating in rows]


def rank_correlation(ones: Sequence[float], others: Sequence[float]) -> float:
    """Spearman's, in which ties share their mean rank."""

    def ranks(values: Sequence[float]) -> list[float]:
        ordered = sorted(values)
        return [ordered.index(value) + (ordered.count(value) - 1) / 2 for value in values]

    return statistics.correlation(ranks(ones), ranks(others))
