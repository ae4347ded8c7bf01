from collections.abc import Sequence

from i18n.messages import counted_phrase, phrase
from puzzles.registry import KindSite
from sudokus.books import LARGE_PRINT
from sudokus.engine.kind import SudokuKind


class SudokuSite(KindSite):
    app = "sudokus"
    menu_label = phrase("Sudoku")
    kind = SudokuKind()
    new_label = phrase("New Sudoku")
    daily_label = phrase("Daily Sudoku")
    this_label = phrase("This Sudoku")
    play_this_label = phrase("Play this Sudoku")
    how_to_play = phrase("Put 1 to 9 in every row, column and box.")
    options_template = "sudokus/options.html"
    tools_template = "sudokus/tools.html"
    book_templates = (LARGE_PRINT,)
    book_chapter = {"level": "easy", "last_level": "hard"}

    def how_many(self, count: int) -> str:
        return counted_phrase("%(count)s Sudoku", "%(count)s Sudokus", count)

    def paper_rules(self, codes: Sequence[str]) -> Sequence[str]:
        return [
            phrase(
                "Fill in the grid so that every row, every column and every 3×3 box holds each "
                "digit from 1 to 9 once. Every puzzle has just one solution."
            )
        ]


SITE = SudokuSite()
