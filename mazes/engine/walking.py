"""The rules of moving: a step, a run along a corridor, or a step of a trace."""

import re
from dataclasses import dataclass
from itertools import pairwise

from i18n.messages import phrase
from mazes.engine.graph import AnyMaze, GraphMaze
from mazes.engine.maze import DOWN, LEFT, OPPOSITE, RIGHT, UP, WAYS, offsets
from puzzles.engine.errors import IllegalMoveError

LETTERS = {UP: "U", RIGHT: "R", DOWN: "D", LEFT: "L"}
#: What ends a step that was traced with a finger.
TRACED = "~"

_MOVES = {
    letter + mark: (way, mark == "+")
    for way, letter in LETTERS.items()
    for mark in ("", "+", TRACED)
}
_MOVE_TO_CELL = re.compile(rf"@(0|[1-9][0-9]{{0,5}})([+{TRACED}]?)")
#: The way on from a cell with exactly two, by the way taken into it and then the cell's sum.
_ONWARD = {
    way: {OPPOSITE[way] | onward: onward for onward in WAYS if onward != OPPOSITE[way]}
    for way in WAYS
}


@dataclass(slots=True)
class Walk:
    position: int
    steps: int = 0
    #: Traced steps along corridors, which a run would have made with no input at all.
    glides: int = 0


def make_move(maze: AnyMaze, walk: Walk, move: str) -> int:
    """Move the walker, and say how many cells it travelled."""
    if isinstance(maze, GraphMaze):
        return _move_to_cell(maze, walk, move)
    if move not in _MOVES:
        raise IllegalMoveError(
            phrase("A move in a maze is U, D, L or R, with + to run along a corridor.")
        )
    way, runs = _MOVES[move]
    cells, offset = maze.cells, offsets(maze.width)
    if not cells[walk.position] & way:
        x, y = maze.point(walk.position)
        raise IllegalMoveError(
            phrase("%(move)s from %(place)s goes into a wall.", move=move, place=f"{x},{y}")
        )
    cell, steps = walk.position + offset[way], 1
    while runs and cell != maze.exit and cell != maze.entrance and cells[cell] in _ONWARD[way]:
        way = _ONWARD[way][cells[cell]]
        cell += offset[way]
        steps += 1
    walk.position = cell
    walk.steps += steps
    return steps


def _move_to_cell(maze: GraphMaze, walk: Walk, move: str) -> int:
    if not (found := _MOVE_TO_CELL.fullmatch(move)):
        raise IllegalMoveError(
            phrase("A move in this maze is @ and a cell's number, with + to run along a corridor.")
        )
    before, cell, steps = walk.position, int(found[1]), 1
    if cell not in maze.ways[before]:
        raise IllegalMoveError(
            phrase("%(move)s from %(place)s goes into a wall.", move=move, place=str(before))
        )
    # Every loop has a fork or an end on it, so a run always stops.
    while found[2] == "+" and maze.is_corridor(cell):
        before, cell, steps = cell, sum(maze.ways[cell]) - before, steps + 1
    walk.position = cell
    walk.steps += steps
    return steps


def moves_along(maze: AnyMaze, path: list[int]) -> list[str]:
    """The single steps that follow a path."""
    if isinstance(maze, GraphMaze):
        return [f"@{cell}" for cell in path[1:]]
    letters = {offset: LETTERS[way] for way, offset in offsets(maze.width).items()}
    return [letters[after - before] for before, after in pairwise(path)]
