"""Finding and counting solutions by search."""

from collections.abc import Iterator
from itertools import islice

from puzzles.engine.errors import RefusalError
from sudokus.engine.board import (
    BROKEN,
    PLACE,
    STRIKE,
    Board,
    best_guess,
    board_of,
    grid_of,
    is_open,
    place_singles,
)
from sudokus.engine.grid import Grid

#: Puzzles made to be hard need some hundreds; this bounds grids made to waste time.
MAX_POSITIONS = 50_000


def solved_boards(board: Board) -> Iterator[Board]:
    pending = [board]
    for _ in range(MAX_POSITIONS):
        board = place_singles(pending.pop())
        if is_open(board):
            guess = best_guess(board)
            pending += (board & STRIKE[guess], board & PLACE[guess])
        elif board != BROKEN:
            yield board
        if not pending:
            return
    problem = "This grid takes too long to search. Add a few more digits."
    raise RefusalError(problem, code="too_much_search")


def is_solvable(board: Board) -> bool:
    return any(solved_boards(board))


def find_solutions(grid: Grid, most: int = 2) -> list[Grid]:
    """Up to `most` solutions. Two are enough to tell none, one and several apart."""
    return [grid_of(board) for board in islice(solved_boards(board_of(grid)), most)]
