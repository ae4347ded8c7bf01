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
    method: str
    carve: Callable[[Grid, Stream], None]
    #: It starts from an open floor and builds walls, instead of knocking them down.
    builds: bool = False


ALGORITHMS = (
    Algorithm(
        "b",
        "backtracker",
        "Backtracker",
        "long corridors",
        "Tunnels at random until it is stuck, then backs up to the last cell with a way on.",
        backtracker.carve,
    ),
    Algorithm(
        "p",
        "prim",
        "Prim",
        "many short dead ends",
        "Grows outwards from one cell, each time adding a random cell from its frontier.",
        prim.carve,
    ),
    Algorithm(
        "k",
        "kruskal",
        "Kruskal",
        "evenly branched",
        "Opens walls in random order, wherever they part two pieces that are not yet joined.",
        kruskal.carve,
    ),
    Algorithm(
        "w",
        "wilson",
        "Wilson",
        "every maze equally likely",
        "Wanders from a new cell until it meets the maze, then carves that walk without its loops.",
        wilson.carve,
    ),
    Algorithm(
        "h",
        "hunt-and-kill",
        "Hunt and kill",
        "winding, few dead ends",
        "Tunnels until it is stuck, then hunts from the top for a new cell beside the maze.",
        hunt_and_kill.carve,
    ),
    Algorithm(
        "e",
        "eller",
        "Eller",
        "woven row by row",
        "Works down one row at a time, knowing only which of that row's cells are joined.",
        eller.carve,
    ),
    Algorithm(
        "d",
        "division",
        "Recursive division",
        "rooms and long walls",
        "Parts an open room by a wall with one door, then does the same to both halves.",
        division.carve,
        builds=True,
    ),
    Algorithm(
        "c",
        CHEESE,
        "Mouse and cheese",
        "solid walls, false paths",
        "Digs the true route from left to right through solid cells, then false paths off it.",
        cheese.carve,
    ),
)
BY_LETTER = {algorithm.letter: algorithm for algorithm in ALGORITHMS}
BY_NAME = {algorithm.name: algorithm for algorithm in ALGORITHMS}
