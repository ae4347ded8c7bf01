"""Mazes on every grid, against a 60×60 maze of the first form. Times are processor time."""

import statistics
import time
from collections.abc import Callable, Iterator
from functools import partial

from benchmarks.report import Row
from mazes.engine.generators.spanning import SPANNING
from mazes.engine.graph import GraphMaze
from mazes.engine.kind import MazeKind
from puzzles.engine.options import Options
from puzzles.engine.svg import to_svg

KIND = MazeKind()
#: Each grid's options for about 3,600 cells, and for as near to 40,000 as it goes.
GRIDS: dict[str, tuple[Options, Options]] = {
    "squares": ({"width": 61, "height": 59}, {"width": 200, "height": 200}),
    "hexagons": (
        {"grid": "hex", "width": 60, "height": 60},
        {"grid": "hex", "width": 200, "height": 200},
    ),
    "triangles": (
        {"grid": "triangle", "width": 60, "height": 60},
        {"grid": "triangle", "width": 200, "height": 200},
    ),
    "rings": ({"grid": "circle", "width": 68}, {"grid": "circle", "width": 200}),
    "squares with bridges": (
        {"width": 60, "height": 60, "bridges": True},
        {"width": 200, "height": 200, "bridges": True},
    ),
}
PLAIN = {"width": 60, "height": 60}
MOST_RATIO, MOST_GROWTH = 3, 15
SEEDS, LARGE_SEEDS = range(15), range(5)


def measure() -> Iterator[Row]:
    for name, (usual, large) in GRIDS.items():
        ratios = {
            algorithm: _ratio({**usual, "algorithm": algorithm}, {**PLAIN, "algorithm": algorithm})
            for algorithm in SPANNING
        }
        worst = max(ratios, key=lambda algorithm: ratios[algorithm][1])
        (took, ratio), most = ratios["backtracker"], ratios[worst][1]
        yield Row(
            f"{_cells(usual):,} {name}, generated, solved and drawn",
            f"{took:.1f} ms; {ratio:.1f}× a 60×60 maze; at worst {most:.1f}× ({worst})",
            f"at most {MOST_RATIO}×",
            most <= MOST_RATIO,
        )
        building = _processor_ms(partial(_make, large, -1))
        took, growth = _ratio(large, usual, LARGE_SEEDS)
        yield Row(
            f"{_cells(large):,} {name}",
            f"{took:.0f} ms; {growth:.1f}× that; {building:.0f} ms with building the grid",
            f"at most {MOST_GROWTH}×",
            growth <= MOST_GROWTH,
        )


def _make(options: Options, seed: int) -> str:
    maze = KIND.generate(KIND.make_code(KIND.read_options(options), f"s{seed + 1}"))
    KIND.solution(maze, KIND.start(maze))
    return to_svg(KIND.draw(maze))


def _cells(options: Options) -> int:
    maze = KIND.generate(KIND.make_code(KIND.read_options(options), "a"))
    return len(maze.openings) if isinstance(maze, GraphMaze) else len(maze)


def _ratio(options: Options, yardstick: Options, seeds: range = SEEDS) -> tuple[float, float]:
    """The median time, and its ratio to the yardstick's. The two take turns."""
    pairs = [
        [_processor_ms(partial(_make, each, seed)) for each in (options, yardstick)]
        for seed in [-1, *seeds]
    ]
    ours, theirs = (statistics.median(times) for times in zip(*pairs[1:], strict=True))
    return ours, ours / theirs


def _processor_ms(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return (time.process_time() - began) * 1000
