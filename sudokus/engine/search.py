"""Finding and counting solutions by search."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

from i18n.messages import phrase
from puzzles.engine.errors import RefusalError
from sudokus.engine.board import (
    BROKEN,
    PLACE,
    STRIKE,
    Board,
    best_guess,
    board_of,
    choices,
    grid_of,
    is_open,
    place_singles,
)
from sudokus.engine.grid import Grid
from sudokus.engine.rules import MEMBERS, RULES_OF

#: The positions allowed to each try. Puzzles made to be hard need a thousand or so in all.
BUDGETS = tuple(200 << doubling for doubling in range(7))


def solved_boards(board: Board) -> Iterator[Board]:
    """Each solution, once.

    A sparse grid can hide a flaw in a few cells, which a plain search finds again for every way of
    filling the rest. So a try that runs long starts afresh, from the rules that failed most.
    """
    failures: Counter[int] = Counter()
    found: set[Board] = set()
    for budget in BUDGETS:
        positions = _positions(board, failures)
        for position in islice(positions, budget):
            if position != BROKEN and not is_open(position) and position not in found:
                found.add(position)
                yield position
        if next(positions, None) is None:
            return
    problem = phrase("This grid takes too long to search. Add a few more digits.")
    raise RefusalError(problem, code="too_much_search")


def _positions(board: Board, failures: Counter[int]) -> Iterator[Board]:
    """A depth-first search, which adds the rules of each failed guess to `failures`."""
    forewarned = bool(failures)
    pending = [(board, 0)]
    while pending:
        board, guess = pending.pop()
        board = place_singles(board)
        yield board
        if board == BROKEN:
            failures.update(RULES_OF[guess])
        elif is_open(board):
            guess = _wary_guess(board, failures) if forewarned else best_guess(board)
            pending += ((board & STRIKE[guess], guess), (board & PLACE[guess], guess))


def _wary_guess(board: Board, failures: Counter[int]) -> int:
    """A member of the open rule that has failed most for its size."""
    masks = {rule: mask for rule in failures if (mask := choices(board, rule))}
    if not masks:
        return best_guess(board)
    rule = max(masks, key=lambda rule: 100 * failures[rule] // masks[rule].bit_count() ** 2)
    return MEMBERS[rule][masks[rule].bit_length() - 1]


def is_solvable(board: Board) -> bool:
    return any(solved_boards(board))


def find_solutions(grid: Grid, most: int = 2) -> list[Grid]:
    """Up to `most` solutions. Two are enough to tell none, one and several apart."""
    return [grid_of(board) for board in islice(solved_boards(board_of(grid)), most)]
