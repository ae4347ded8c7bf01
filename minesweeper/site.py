from collections.abc import Mapping, Sequence

from i18n.messages import counted_phrase, phrase
from minesweeper.engine import codes
from minesweeper.engine.kind import MinesweeperKind
from puzzles.registry import KindSite


class MinesweeperSite(KindSite):
    app = "minesweeper"
    kind = MinesweeperKind()
    new_label = phrase("New Minesweeper board")
    daily_label = phrase("Daily Minesweeper board")
    this_label = phrase("This Minesweeper board")
    play_this_label = phrase("Play this Minesweeper board")
    menu_label = phrase("Minesweeper")
    how_to_play = phrase("Open every safe cell. A number counts the mines next to it.")
    options_template = "minesweeper/options.html"
    tools_template = "minesweeper/tools.html"
    sheet_option_labels = {"mines": phrase("Shaded cells")}
    book_chapter = {
        "title": phrase("Mosaic"),
        "width": 8,
        "height": 8,
        "mines": 24,
        "last_width": 12,
        "last_height": 12,
        "last_mines": 60,
        "fill_page": True,
    }

    def featured_options(self, level: str, day_number: int) -> Mapping[str, object]:
        """Everyone has one attempt that ranks, so luck must not decide it."""
        side, mines = {"easy": (9, 10), "medium": (12, 22), "hard": (16, 45)}[level]
        return {"width": side, "height": side, "mines": mines, "no_guess": True}

    def makes_quickly(self, code: str) -> bool:
        parsed = codes.parse(code)
        return isinstance(parsed, codes.SeededCode) and not parsed.options["no_guess"]

    def how_many(self, count: int) -> str:
        return counted_phrase("%(count)s Minesweeper board", "%(count)s Minesweeper boards", count)

    def how_many_sheets(self, count: int) -> str:
        return counted_phrase("%(count)s Mosaic", "%(count)s Mosaics", count)

    def paper_rules(self, codes: Sequence[str]) -> Sequence[str]:
        return [
            phrase(
                "Each number says how many cells are shaded in the 3×3 block around it, its own "
                "cell included. Shade the cells that must be shaded, and put a dot in the others. "
                "A 0 is a good place to start."
            )
        ]
