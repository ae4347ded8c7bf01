"""The algorithms, each under the letter that starts its codes."""

from collections.abc import Callable
from dataclasses import dataclass

from mazes.engine.generators import (
    backtracker,
    cheese,
    division,
    eller,
    hunt_and_kill,
    kruskal,
    prim,
    wilson,
)
from mazes.engine.generators.grid import Grid
from mazes.engine.maze import CHEESE
from puzzles.engine.stream import Stream


@dataclass(frozen=True)
class Algorithm:
    letter: str
    name: str
    label: str
    character: str
    carve: Callable[[Grid, Stream], None]
    #: It starts from an open floor and builds walls, instead of knocking them down.
    builds: bool = False


ALGORITHMS = (
    Algorithm("b", "backtracker", "Backtracker", "long corridors", backtracker.carve),
    Algorithm("p", "prim", "Prim", "many short dead ends", prim.carve),
    Algorithm("k", "kruskal", "Kruskal", "evenly branched", kruskal.carve),
    Algorithm("w", "wilson", "Wilson", "every maze equally likely", wilson.carve),
    Algorithm("h", "hunt-and-kill", "Hunt and kill", "winding, few dead ends", hunt_and_kill.carve),
    Algorithm("e", "eller", "Eller", "woven row by row", eller.carve),
    Algorithm(
        "d", "division", "Recursive division", "rooms and long walls", division.carve, builds=True
    ),
    Algorithm("c", CHEESE, "Mouse and cheese", "solid walls, false paths", cheese.carve),
)
BY_LETTER = {algorithm.letter: algorithm for algorithm in ALGORITHMS}
BY_NAME = {algorithm.name: algorithm for algorithm in ALGORITHMS}
