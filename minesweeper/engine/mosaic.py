"""A board as a Mosaic: each clue counts the filled cells of its 3×3 block, itself included."""

from dataclasses import dataclass
from functools import lru_cache

from i18n.messages import phrase, sentences
from minesweeper.engine.board import Board
from minesweeper.engine.deduction import Deduction
from minesweeper.engine.grid import Cells, each, first
from minesweeper.engine.uniqueness import has_one_solution
from puzzles.engine.stream import Stream

_RULES = phrase(
    "Fill in cells so that each clue counts the filled cells of its 3×3 block, itself included."
)
_NOT_UNIQUE = phrase(
    "This board has no Mosaic with one solution: even with every clue shown, another board fits."
)
_UNDECIDED = phrase("The search could not tell whether clues alone give this board one solution.")
_GIVEN = phrase("The marked cells are given, which leaves one solution.")
_NEEDS_TRIAL = phrase("There is one solution, but finding it takes more than comparing two clues.")


@dataclass(frozen=True)
class Mosaic:
    """Where the clues alone are not known to be `unique`, `given` cells make them so."""

    board: Board
    clues: Cells
    given: Cells = 0
    unique: bool | None = True
    note: str = ""

    @property
    def own_rules(self) -> list[str]:
        """What someone who knows how to play must be told about this one."""
        return [*_wrapping(self.board), *([_GIVEN] if self.given else [])]

    def clue_rows(self) -> list[str]:
        """A digit for each clue, and a space elsewhere."""
        grid = self.board.grid
        return self.board.numbered(self.clues, " " * grid.stride * grid.height)

    def given_cells(self) -> list[tuple[int, int, bool]]:
        """Each as x, y and whether it is filled."""
        board = self.board
        return [(*board.grid.place(c), bool(board.mines >> c & 1)) for c in each(self.given)]


@lru_cache(maxsize=16)
def mosaic_of(board: Board) -> Mosaic:
    solver = _solve_with_few_clues(board)
    if not solver.unknown:
        return Mosaic(board, solver.used)
    unique = has_one_solution(solver)
    if unique:
        return Mosaic(board, solver.used | board.grid.spread(solver.unknown), note=_NEEDS_TRIAL)
    given = _give_cells(solver)
    problem = _UNDECIDED if unique is None else _NOT_UNIQUE
    return Mosaic(board, solver.used, given, unique, sentences([problem, _GIVEN]))


def rules_of(board: Board) -> str:
    return sentences([_RULES, *_wrapping(board)])


def _wrapping(board: Board) -> list[str]:
    if board.grid.wraps_down:
        return [phrase("Blocks wrap round all four edges.")]
    if board.grid.wraps_across:
        return [phrase("Blocks wrap round the left and right edges.")]
    return []


def _solve_with_few_clues(board: Board) -> Deduction:
    """Offer clues in a shuffled order, each only if its block is still unsolved."""
    solver = Deduction.begin(board.grid, board.mines)
    order = list(board.grid.cells)
    Stream("/".join(["mosaic", board.topology, *board.rows()])).shuffle(order)
    for cell in order:
        if board.grid.blocks[cell] & solver.unknown:
            solver.show(1 << cell)
            solver.exhaust()
    return solver


def _give_cells(solver: Deduction) -> Cells:
    given = 0
    while solver.unknown:
        cell = 1 << first(solver.unknown)
        given |= cell
        solver.settle(filled=cell & solver.mines, empty=cell & ~solver.mines)
        solver.exhaust()
    return given
