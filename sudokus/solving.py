"""Solving a grid that someone supplies, which is a way to its answer."""

from dataclasses import dataclass

from accounts.visitors import Visitor
from puzzles import reveals, slow_work
from puzzles.catalogue import Puzzle
from puzzles.models import Reveal
from sudokus.engine.analysis import Analysis, analyse
from sudokus.engine.codes import Typed
from sudokus.engine.reading import Reading, read_paste
from sudokus.site import SITE


@dataclass(frozen=True)
class Report:
    analysis: Analysis
    #: Something to play, share and print, if the grid has one solution and an empty cell.
    puzzle: Puzzle | None = None
    reading: Reading | None = None


def solve_grid(visitor: Visitor, text: str) -> Report:
    """Analyse a grid, recording its one solution as a reveal.

    A seal is no bar: refusing would tell anyone that this grid is the sealed one.
    """
    reading = slow_work.run(read_paste, text)
    analysis = slow_work.run(analyse, reading.grid)
    if analysis.sudoku is None:
        return Report(analysis, reading=reading)
    puzzle = Puzzle(SITE.kind, str(Typed(analysis.grid)), analysis.sudoku)
    reveals.record(visitor, [puzzle.fingerprint], Reveal.Way.SOLVER)
    return Report(analysis, puzzle if analysis.playable else None, reading)
