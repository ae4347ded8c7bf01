"""The rules of moving: a step, or a run along a corridor."""

from dataclasses import dataclass
from itertools import pairwise

from mazes.engine.maze import DOWN, LEFT, OPPOSITE, RIGHT, UP, WAYS, Maze, offsets
from puzzles.engine.errors import IllegalMoveError

LETTERS = {UP: "U", RIGHT: "R", DOWN: "D", LEFT: "L"}

_MOVES = {letter + run: (way, bool(run)) for way, letter in LETTERS.items() for run in ("", "+")}
#: The way on from a cell with exactly two, by the way taken into it and then the cell's sum.
_ONWARD = {
    way: {OPPOSITE[way] | onward: onward for onward in WAYS if onward != OPPOSITE[way]}
    for way in WAYS
}


@dataclass(slots=True)
class Walk:
    position: int
    steps: int = 0


def make_move(maze: Maze, walk: Walk, move: str) -> int:
    """Move the walker, and say how many cells it travelled."""
    if move not in _MOVES:
        raise IllegalMoveError("A move in a maze is U, D, L or R, with + to run along a corridor.")
    way, runs = _MOVES[move]
    cells, offset = maze.cells, offsets(maze.width)
    if not cells[walk.position] & way:
        x, y = maze.point(walk.position)
        raise IllegalMoveError(f"{move} from {x},{y} goes into a wall.")
    cell, steps = walk.position + offset[way], 1
    while runs and cell != maze.exit and cell != maze.entrance and cells[cell] in _ONWARD[way]:
        way = _ONWARD[way][cells[cell]]
        cell += offset[way]
        steps += 1
    walk.position = cell
    walk.steps += steps
    return steps


def moves_along(maze: Maze, path: list[int]) -> list[str]:
    """The single steps that follow a path."""
    letters = {offset: LETTERS[way] for way, offset in offsets(maze.width).items()}
    return [letters[after - before] for before, after in pairwise(path)]
