from puzzles.registry import KindSite
from sudokus.engine.kind import SudokuKind


class SudokuSite(KindSite):
    app = "sudokus"
    menu_label = "Sudoku"
    kind = SudokuKind()
    options_template = "sudokus/options.html"
    tools_template = "sudokus/tools.html"


SITE = SudokuSite()
