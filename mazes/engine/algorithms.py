"""The algorithms, each under the letter that starts its codes."""

from collections.abc import Callable
from dataclasses import dataclass

from i18n.messages import phrase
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
        phrase("Backtracker"),
        phrase("long corridors"),
        phrase(
            "Tunnels at random until it is stuck, then backs up to the last cell with a way on."
        ),
        backtracker.carve,
    ),
    Algorithm(
        "p",
        "prim",
        phrase("Prim"),
        phrase("many short dead ends"),
        phrase("Grows outwards from one cell, each time adding a random cell from its frontier."),
        prim.carve,
    ),
    Algorithm(
        "k",
        "kruskal",
        phrase("Kruskal"),
        phrase("evenly branched"),
        phrase(
            "Opens walls in random order, wherever they part two pieces that are not yet joined."
        ),
        kruskal.carve,
    ),
    Algorithm(
        "w",
        "wilson",
        phrase("Wilson"),
        phrase("every maze equally likely"),
        phrase(
            "Wanders from a new cell until it meets the maze, "
            "then carves that walk without its loops."
        ),
        wilson.carve,
    ),
    Algorithm(
        "h",
        "hunt-and-kill",
        phrase("Hunt and kill"),
        phrase("winding, few dead ends"),
        phrase(
            "Tunnels until it is stuck, then hunts from the top for a new cell beside the maze."
        ),
        hunt_and_kill.carve,
    ),
    Algorithm(
        "e",
        "eller",
        phrase("Eller"),
        phrase("woven row by row"),
        phrase("Works down one row at a time, knowing only which of that row's cells are joined."),
        eller.carve,
    ),
    Algorithm(
        "d",
        "division",
        phrase("Recursive division"),
        phrase("rooms and long walls"),
        phrase("Parts an open room by a wall with one door, then does the same to both halves."),
        division.carve,
        builds=True,
    ),
    Algorithm(
        "c",
        CHEESE,
        phrase("Mouse and cheese"),
        phrase("solid walls, false paths"),
        phrase(
            "Digs the true route from left to right through solid cells, then false paths off it."
        ),
        cheese.carve,
    ),
)
BY_LETTER = {algorithm.letter: algorithm for algorithm in ALGORITHMS}
BY_NAME = {algorithm.name: algorithm for algorithm in ALGORITHMS}
