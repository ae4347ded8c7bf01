"""The lab's ways to a board's mines. Each is a reveal."""

from accounts.visitors import Visitor
from i18n.messages import phrase
from minesweeper.engine.board import Board
from minesweeper.engine.kind import MinesweeperKind
from minesweeper.engine.mosaic import Mosaic, mosaic_of
from puzzles import catalogue, reveals, slow_work
from puzzles.catalogue import Puzzle
from puzzles.engine.errors import NotFoundError
from puzzles.models import Reveal


def find_board(code: str) -> Puzzle:
    puzzle = catalogue.find(code)
    if not isinstance(puzzle.kind, MinesweeperKind):
        raise NotFoundError(phrase("That is not the code of a Minesweeper board."))
    return puzzle


def uncover(visitor: Visitor, puzzle: Puzzle) -> Board:
    reveals.reveal(visitor, puzzle, Reveal.Way.SOLUTION)
    board: Board = puzzle.content.board
    return board


def mosaic_if_uncovered(visitor: Visitor | None, puzzle: Puzzle) -> Mosaic | None:
    """The Mosaic, for a visitor on whose record the answer already is. Writes nothing."""
    if not reveals.first_reveal(visitor, puzzle):
        return None
    return slow_work.run(mosaic_of, puzzle.content.board)
