"""The rules: open, flag and chord."""

import re
from dataclasses import dataclass

from i18n.messages import phrase
from minesweeper.engine.bbbv import isolated_cells, openings_of
from minesweeper.engine.board import MINE, Board
from minesweeper.engine.grid import Cells, each, first
from puzzles.engine.errors import IllegalMoveError

HIDDEN, FLAG, HIT = "?", "F", "X"
_COVERS = str.maketrans("01", HIDDEN + FLAG)
_MOVE = re.compile(r"(open|flag|chord) ([0-9]{1,4}),([0-9]{1,4})")


@dataclass(frozen=True)
class Minefield:
    """A board to play, with its marked, safe first cell."""

    board: Board
    start: int
    no_guess: bool = False


@dataclass
class Sweep:
    """A game so far. `hit` is the mine that ended it."""

    opened: Cells = 0
    flagged: Cells = 0
    hit: int | None = None
    clicks: int = 0
    #: Others have yet to play the board, so a loss shows only the mine that was hit.
    is_secret: bool = False


def click(board: Board, sweep: Sweep, move: str) -> None:
    """A click that changes nothing is legal: it may be made before the last one is answered."""
    action, cell = _read_move(board, move)
    sweep.clicks += 1
    if action == "open":
        _open(board, sweep, 1 << cell)
    elif action == "flag":
        sweep.flagged ^= 1 << cell & ~sweep.opened
    elif sweep.opened >> cell & 1:
        _chord(board, sweep, cell)


def seen_rows(board: Board, sweep: Sweep) -> list[str]:
    """What the player sees: a number, HIDDEN, FLAG or HIT for each cell.

    Once the game is lost, every other mine that has no flag shows as MINE, unless they are secret.
    """
    covers = board.grid.marks(sweep.flagged).translate(_COVERS)
    if sweep.hit is not None:
        if not sweep.is_secret:
            covers = board.grid.overlay(board.mines & ~sweep.flagged, MINE * len(covers), covers)
        covers = covers[: sweep.hit] + HIT + covers[sweep.hit + 1 :]
    return board.numbered(sweep.opened, covers)


def wrong_flags(board: Board, sweep: Sweep) -> list[list[int]]:
    """The place of each flag on a safe cell. Only a game that is over may show these."""
    return [list(board.grid.place(cell)) for cell in each(sweep.flagged & board.safe)]


def fewest_clicks(field: Minefield) -> list[str]:
    """One left click for each point of 3BV, beginning with the first cell."""
    board, start = field.board, 1 << field.start
    openings = [first(zeros & start or zeros) for zeros in openings_of(board)]
    cells = sorted([*openings, *each(isolated_cells(board))], key=lambda cell: cell != field.start)
    return [f"open {x},{y}" for x, y in map(board.grid.place, cells)]


def _read_move(board: Board, move: str) -> tuple[str, int]:
    parts = _MOVE.fullmatch(move)
    if not parts:
        raise IllegalMoveError(
            phrase("A move is open, flag or chord and a cell, such as “open 3,4”.")
        )
    x, y = int(parts[2]), int(parts[3])
    if x >= board.width or y >= board.height:
        raise IllegalMoveError(
            phrase(
                "Cell %(column)s,%(row)s is outside the %(width)s×%(height)s board.",
                column=parts[2],
                row=parts[3],
                width=board.width,
                height=board.height,
            )
        )
    return parts[1], board.grid.cell(x, y)


def _chord(board: Board, sweep: Sweep, cell: int) -> None:
    block = board.grid.spread(1 << cell)
    if (block & sweep.flagged).bit_count() == (block & board.mines).bit_count():
        _open(board, sweep, block)


def _open(board: Board, sweep: Sweep, cells: Cells) -> None:
    cells &= ~(sweep.flagged | sweep.opened)
    if mines := cells & board.mines:
        sweep.hit = first(mines)
        return
    if zeros := cells & board.zeros:
        cells |= board.grid.spread(board.grid.flood(zeros, board.zeros))
    sweep.opened |= cells
    sweep.flagged &= ~cells
