"""Making Sudokus, against dokusan (Python) and qqwing (C++), and grading against a rated bank."""

import random
import shutil
import statistics
import subprocess
from collections import defaultdict
from collections.abc import Iterator
from functools import partial

from dokusan import generators

from benchmarks.report import OUTSIDE_DATA, Row, elapsed_ms, times_ms
from benchmarks.sudoku_bank import BANK_FILES, rank_correlation, rated_bank
from puzzles.engine.stream import Stream
from sudokus.engine.digging import cells_in_share
from sudokus.engine.generator import LEAST_REMOVED, MOST_REMOVED, Recipe, generate
from sudokus.engine.grid import EMPTY
from sudokus.engine.logic import Level, grade
from sudokus.engine.search import find_solutions

SEEDS = 200
#: dokusan takes a number of tries, not of givens. These end near 27 and near 25.
DOKUSAN_TRIES = {27: 150, 25: 300}
DOKUSAN_PUZZLES = 20


def measure() -> Iterator[Row]:
    for givens, tries in DOKUSAN_TRIES.items():
        yield against_dokusan(givens, tries)
    if shutil.which("qqwing"):
        yield beside_qqwing()
    for level in Level:
        yield level_times(level)
    if all((OUTSIDE_DATA / name).exists() for name in BANK_FILES):
        yield from against_bank()


def our_times(recipe: Recipe) -> list[float]:
    """Each includes filling, removing, proving unique and grading."""
    return times_ms(partial(generate, recipe), (Stream(f"bench{seed}") for seed in range(SEEDS)))


def leaving(givens: int) -> Recipe:
    shares = range(LEAST_REMOVED, MOST_REMOVED + 1)
    return Recipe(removed=next(share for share in shares if cells_in_share(share) == 81 - givens))


def against_dokusan(givens: int, tries: int) -> Row:
    left: list[int] = []

    def make(seed: int) -> None:
        random.seed(seed)
        left.append(81 - str(generators.random_sudoku(avg_rank=tries)).count("0"))

    theirs = statistics.median(times_ms(make, range(DOKUSAN_PUZZLES)))
    ours = statistics.median(our_times(leaving(givens)))
    measured = (
        f"{ours:.1f} ms; dokusan {theirs:.0f} ms at a median of {statistics.median(left):g} "
        f"givens: {theirs / ours:.0f}×"
    )
    return Row(f"A puzzle with {givens} givens, median", measured, "10×", theirs / ours >= 10)


def beside_qqwing() -> Row:
    printed: list[str] = []
    command = ["qqwing", "--generate", str(SEEDS), "--one-line"]
    total = elapsed_ms(lambda: printed.extend(subprocess.check_output(command, text=True).split()))
    givens = round(statistics.median(81 - line.count(EMPTY) for line in printed))
    ours = statistics.mean(our_times(leaving(givens)))
    measured = f"{ours:.1f} ms; qqwing (C++) {total / SEEDS:.1f} ms"
    return Row(f"A puzzle with {givens} givens, qqwing's median: mean time", measured)


def level_times(level: Level) -> Row:
    times = our_times(Recipe(level=level.word))
    median, worst = statistics.median(times), max(times)
    return Row(
        f"Level {level.word}, {SEEDS} seeds",
        f"median {median:.1f} ms, worst {worst:.0f} ms",
        "300 ms and 2 s",
        median < 300 and worst < 2000,
    )


def against_bank() -> Iterator[Row]:
    puzzles, ratings = zip(*rated_bank(), strict=True)
    levels = [grade(givens).level for givens in puzzles]
    by_level = defaultdict(list)
    for level, rating in zip(levels, ratings, strict=True):
        by_level[level].append(rating)
    for level, found in sorted(by_level.items()):
        yield Row(f"Bank graded {level.word}", f"{len(found)}, rated {min(found)} to {max(found)}")
    rho = rank_correlation(levels, ratings)
    yield Row("Rank correlation of level and rating", f"{rho:.3f}", "0.8", rho >= 0.8)
    solving = statistics.median(times_ms(find_solutions, puzzles))
    yield Row("Solving a bank puzzle and proving it unique, median", f"{solving:.2f} ms")
