"""Laying mines at random, and so that logic alone can clear them. Codes depend on every step."""

from collections.abc import Sequence

from i18n.messages import counted_phrase
from minesweeper.engine.board import Board
from minesweeper.engine.deduction import Deduction
from minesweeper.engine.grid import Cells, Grid, each
from puzzles.engine.errors import GenerationError
from puzzles.engine.stream import Stream

#: Clues looked at before the search for a no-guess board gives up.
WORK_LIMIT = 400_000
#: What moving a mine counts for, beside the solving that follows it.
_MOVE_WORK = 20


def scatter(cells: Sequence[int], count: int, stream: Stream) -> Cells:
    """`count` of the cells, each choice as likely as any other."""
    left, chosen = list(cells), 0
    for word in stream.words(count):
        index = word % len(left)
        chosen |= 1 << left[index]
        left[index] = left[-1]
        left.pop()
    return chosen


def lay_at_random(grid: Grid, count: int, stream: Stream) -> tuple[Board, int]:
    """A board and its first cell. The cell is chosen last, so that it biases no board."""
    board = Board.on(grid, scatter(grid.cells, count, stream))
    return board, _pick(board.zeros or board.safe, stream)


def lay_without_guesses(grid: Grid, count: int, stream: Stream) -> tuple[Board, int]:
    """Play from the first cell, moving a mine wherever logic sticks, until no move is needed."""
    start = stream.choice(grid.cells)
    allowed = grid.everything ^ grid.blocks[start]
    if count > allowed.bit_count():
        raise _too_dense(grid, count)
    mines, work = scatter(list(each(allowed)), count, stream), 0
    while work < WORK_LIMIT:
        solver = _play_from(start, grid, mines)
        if _has_cleared(solver):
            return Board.on(grid, mines), start
        _play_on_by_moving_mines(solver, allowed, stream, WORK_LIMIT - work)
        mines, work = solver.mines, work + solver.work
    raise _too_dense(grid, count)


def needs_no_guess(board: Board, start: int) -> bool:
    return _has_cleared(_play_from(start, board.grid, board.mines))


def _play_from(start: int, grid: Grid, mines: Cells) -> Deduction:
    solver = Deduction.begin(grid, mines)
    solver.settle(empty=1 << start)
    _play_on(solver)
    return solver


def _play_on(solver: Deduction) -> None:
    solver.show(solver.empty ^ solver.clues)
    while solver.advance():
        solver.show(solver.empty ^ solver.clues)


def _has_cleared(solver: Deduction) -> bool:
    return not solver.unknown & ~solver.mines


def _play_on_by_moving_mines(solver: Deduction, allowed: Cells, stream: Stream, limit: int) -> None:
    """Move mines from where the solver is stuck to where it has not been, while there is room.

    A move can spoil an earlier deduction, so the caller plays the result again from the start.
    """
    grid = solver.grid
    while not _has_cleared(solver) and solver.work < limit:
        in_sight = grid.spread(solver.clues)
        stuck_at = solver.unknown & in_sight & solver.mines
        walling_in = grid.spread(solver.unknown & ~solver.mines) & solver.mines
        source = 1 << _pick(stuck_at or walling_in & in_sight or walling_in, stream)
        unseen = solver.unknown & ~in_sight & ~solver.mines
        room = unseen if stuck_at else 0
        solver.mines ^= source | 1 << _pick(room or allowed & ~solver.mines, stream)
        solver.work += _MOVE_WORK
        if not room:
            return
        solver.show(grid.spread(source) & solver.clues)
        _play_on(solver)


def _pick(cells: Cells, stream: Stream) -> int:
    """One cell of a set, by its place in reading order."""
    skip, low, high = stream.below(cells.bit_count()), 0, cells.bit_length()
    while high - low > 1:
        middle = (low + high) // 2
        before = (cells & (1 << middle) - 1).bit_count()
        low, high = (middle, high) if before <= skip else (low, middle)
    return low


def _too_dense(grid: Grid, count: int) -> GenerationError:
    return GenerationError(
        counted_phrase(
            "No %(width)s×%(height)s board with %(count)s mine was found that logic alone "
            "can clear. Use fewer mines (one cell in five works well) or more room, or "
            "allow guessing.",
            "No %(width)s×%(height)s board with %(count)s mines was found that logic alone "
            "can clear. Use fewer mines (one cell in five works well) or more room, or "
            "allow guessing.",
            count,
            width=grid.width,
            height=grid.height,
        ),
        field="mines",
    )
