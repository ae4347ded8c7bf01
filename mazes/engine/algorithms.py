"""The algorithms, each under the letter that starts its codes."""

from collections.abc import Callable
from dataclasses import dataclass

from mazes.engine.generators import backtracker, kruskal, prim
from mazes.engine.generators.grid import Grid
from puzzles.engine.stream import Stream


@dataclass(frozen=True)
class Algorithm:
    letter: str
    name: str
    label: str
    character: str
    carve: Callable[[Grid, Stream], None]


ALGORITHMS = (
    Algorithm("b", "backtracker", "Backtracker", "long corridors", backtracker.carve),
    Algorithm("p", "prim", "Prim", "many short dead ends", prim.carve),
    Algorithm("k", "kruskal", "Kruskal", "evenly branched", kruskal.carve),
)
BY_LETTER = {algorithm.letter: algorithm for algorithm in ALGORITHMS}
BY_NAME = {algorithm.name: algorithm for algorithm in ALGORITHMS}
