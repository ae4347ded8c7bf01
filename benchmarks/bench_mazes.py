"""Generating and solving a 60×60 maze, against ctrlgrid and mazelib."""

import random
import statistics
from collections.abc import Callable, Iterator
from functools import partial

from ctrlgrid.generators.maze import MazeConfig, _carve
from mazelib.generate.BacktrackingGenerator import BacktrackingGenerator
from mazelib.generate.Kruskal import Kruskal
from mazelib.generate.Prims import Prims

from benchmarks.report import Row, elapsed_ms, median_ms
from mazes.engine.algorithms import ALGORITHMS
from mazes.engine.kind import MazeKind

SIDE = 60
SEEDS = range(60)
LEAST_RATIO = 2.5
#: ctrlgrid has these three algorithms and no others.
MAZELIB = {"backtracker": BacktrackingGenerator, "prim": Prims, "kruskal": Kruskal}
MAZELIB_RUNS = range(3)


def measure() -> Iterator[Row]:
    for algorithm in ALGORITHMS:
        ours = partial(_generate_and_solve, algorithm.letter)
        subject = f"{algorithm.label}, {SIDE}×{SIDE}, generated and solved"
        if algorithm.name in MAZELIB:
            yield _against_ctrlgrid(subject, algorithm.name, ours)
            yield _mazelib(algorithm.label, algorithm.name)
        else:
            yield Row(subject, f"{median_ms(ours, SEEDS):.1f} ms")


def _generate_and_solve(letter: str, seed: int) -> object:
    kind = MazeKind()
    maze = kind.generate(f"{letter}{SIDE}x{SIDE}-{seed}")
    return kind.solution(maze, kind.start(maze))


def _against_ctrlgrid(subject: str, name: str, ours: Callable[[int], object]) -> Row:
    config = MazeConfig.model_validate({"cells": {"x": SIDE, "y": SIDE}, "algorithm": name})
    # The two take turns, so that a busy moment slows both alike.
    pairs = [
        (elapsed_ms(partial(ours, seed)), elapsed_ms(partial(_carve, config, random.Random(seed))))
        for seed in SEEDS
    ]
    our_ms, peer_ms = (statistics.median(times) for times in zip(*pairs, strict=True))
    ratio = peer_ms / our_ms
    measured = f"{our_ms:.1f} ms; ctrlgrid {peer_ms:.1f} ms; {ratio:.1f}× as fast"
    return Row(subject, measured, f"{LEAST_RATIO}× as fast", ratio >= LEAST_RATIO)


def _mazelib(label: str, name: str) -> Row:
    peer_ms = median_ms(lambda _: MAZELIB[name](SIDE, SIDE).generate(), MAZELIB_RUNS)
    return Row(f"{label} in mazelib, generated but not solved", f"{peer_ms:.0f} ms")
