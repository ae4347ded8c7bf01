"""What can be said of any grid: its clashes, how many solutions it has, and its grade."""

from dataclasses import dataclass

from i18n.messages import phrase, sentences
from sudokus.engine.generator import Sudoku
from sudokus.engine.grid import EMPTY, Clash, Grid, find_clashes
from sudokus.engine.logic import grade
from sudokus.engine.search import find_solutions


@dataclass(frozen=True)
class Analysis:
    grid: Grid
    clashes: list[Clash]
    #: 0, 1, or 2 for several.
    solutions: int
    #: The puzzle, if there is just one solution.
    sudoku: Sudoku | None

    @property
    def playable(self) -> bool:
        return self.solutions == 1 and EMPTY in self.grid

    @property
    def verdict(self) -> str:
        if self.clashes:
            return sentences([phrase("No solution."), *(clash.sentence for clash in self.clashes)])
        if self.solutions == 0:
            return phrase(
                "No solution, although no two digits clash. Look for one in the wrong cell."
            )
        if self.solutions > 1:
            return phrase("Several solutions. It needs more digits to have just one.")
        return phrase("One solution.") if self.playable else phrase("The grid is full, and right.")


def analyse(grid: Grid) -> Analysis:
    solutions = find_solutions(grid)
    sudoku = Sudoku(grid, solutions[0], grade(grid)) if len(solutions) == 1 else None
    return Analysis(grid, find_clashes(grid), len(solutions), sudoku)
