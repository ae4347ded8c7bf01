"""An order's own options, from which its form, its API and its checks are all built."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any

from i18n.messages import phrase, phrase_in_context
from printing.engine.cover import COVER_OPTIONS
from printing.engine.design import BINDING_MARGIN, MM, PAPERS, Design
from printing.engine.finish import FINISH_OPTIONS
from printing.engine.printers import PRINTERS
from printing.engine.texts import LinesOption, TitleOption
from puzzles.engine.errors import OptionError
from puzzles.engine.options import (
    Choice,
    ChoiceOption,
    FlagOption,
    NumberOption,
    TextOption,
    read_options,
)

MOST_PUZZLES = 2000
MOST_CHAPTERS = 50
_MOST_DIFFICULTY = 999_999_999


@dataclass(frozen=True, kw_only=True)
class PerPageOption(NumberOption):
    allowed: tuple[int, ...]
    least: int = 1
    most: int = 9

    def read(self, value: object) -> int:
        for number in self.allowed:
            if value in (number, str(number)) and not isinstance(value, bool):
                return number
        problem = phrase(
            "%(option)s must be one of: %(values)s.", option=self.label, values=self.allowed
        )
        raise OptionError(self.name, problem)


class PaperOption(ChoiceOption):
    def read(self, value: object) -> str:
        if isinstance(value, str):
            value = re.sub(r"\s|in$", "", value.strip().lower().replace("×", "x"))
        return super().read("letter" if value == "8.5x11" else value)


PAPER = PaperOption(
    name="paper",
    label=phrase("Paper"),
    default="a4",
    choices=tuple(Choice(name, paper.label) for name, paper in PAPERS.items()),
)
ANSWERS = FlagOption(
    name="answers",
    label=phrase("Answer keys"),
    default=False,
    help=phrase(
        "Keys count as seeing the solutions: your own runs of these puzzles will not rank."
    ),
)
#: The site checks it against its catalogues, and gives the orderer's if none is asked for.
LANGUAGE = TextOption(name="language", label=phrase("Language of the printed words"), max_length=35)
PER_PAGE = PerPageOption(
    name="per_page", label=phrase("Puzzles to a page"), default=1, allowed=(1, 2, 4, 6)
)
#: From the easiest, as a kind's `level` counts them.
LEVELS = {
    "easy": phrase("Easy"),
    "medium": phrase("Medium"),
    "hard": phrase("Hard"),
    "expert": phrase("Expert"),
}
FILL_PAGE = FlagOption(
    name="fill_page",
    label=phrase("Fill the page"),
    default=False,
    help=phrase("Rows or columns are added until a puzzle has the shape of its place."),
)
BOOK_OPTIONS = (
    TitleOption(name="subtitle", label=phrase("Subtitle"), default="", max_length=200),
    TitleOption(name="author", label=phrase("Author"), default="", max_length=100),
    ChoiceOption(
        name="printer",
        label=phrase_in_context("a company that prints books", "Printer"),
        choices=tuple(Choice(name, printer.label) for name, printer in PRINTERS.items()),
    ),
    ChoiceOption(
        name="captions",
        label=phrase("Captions"),
        default="full",
        choices=(
            Choice("full", phrase("Number, code and figures")),
            Choice("number", phrase("Number only")),
            Choice("none", phrase("No captions")),
        ),
    ),
    ChoiceOption(
        name="levels",
        label=phrase("Each puzzle’s level"),
        default="none",
        choices=(
            Choice("none", phrase_in_context("a puzzle’s level", "Not shown")),
            Choice("words", phrase("Easy, Medium or Hard")),
            Choice("stars", phrase_in_context("a puzzle’s level", "As stars")),
        ),
    ),
    FlagOption(name="copyright_page", label=phrase("Copyright page"), default=False),
    NumberOption(
        name="copyright_year",
        label=phrase("Year of the copyright"),
        help=phrase("Empty: this year."),
        least=1900,
        most=2200,
    ),
    LinesOption(
        name="copyright_text",
        label=phrase("Text of the copyright page"),
        help=phrase("Such as an ISBN and a publisher. It replaces “All rights reserved”."),
        default="",
        max_length=600,
        most_lines=12,
    ),
    FlagOption(name="belongs_to", label=phrase("“This book belongs to” page"), default=False),
    FlagOption(name="contents", label=phrase("Table of contents"), default=False),
    FlagOption(name="how_to_play", label=phrase("“How to play” page"), default=False),
    FlagOption(
        name="blank_backs",
        label=phrase("Blank backs"),
        default=False,
        help=phrase("Nothing is printed behind a puzzle, so felt pens spoil nothing."),
    ),
    FILL_PAGE,
    FlagOption(
        name="avoid_earlier",
        label=phrase("No puzzles from my earlier orders"),
        default=False,
    ),
)
#: Besides its puzzles. Where it leaves out an option that the order has too, it takes the order's.
CHAPTER_OPTIONS = (
    TitleOption(name="title", label=phrase("Chapter title"), default="", max_length=200),
    FlagOption(name="opening_page", label=phrase("Opening page"), default=False),
    TitleOption(name="intro", label=phrase("Text on the opening page"), default="", max_length=400),
    ChoiceOption(
        name="numbering",
        label=phrase("Numbering"),
        default="restart",
        choices=(
            Choice("restart", phrase("Start from 1")),
            Choice("continue", phrase("Go on from the chapter before")),
        ),
    ),
    PER_PAGE,
    ChoiceOption(
        name="level_label",
        label=phrase("Level to show"),
        help=phrase("Empty: each puzzle’s own."),
        choices=tuple(Choice(name, label) for name, label in LEVELS.items()),
    ),
    FILL_PAGE,
)
DESIGN_OPTIONS = (
    PAPER,
    LANGUAGE,
    PER_PAGE,
    ANSWERS,
    PerPageOption(
        name="answers_per_page", label=phrase("Keys to a page"), default=4, allowed=(1, 4, 9)
    ),
    TitleOption(name="title", label=phrase("Title"), default="", max_length=200),
    FlagOption(name="title_page", label=phrase("Title page"), default=False),
    FlagOption(name="name_line", label=phrase("Name and date line"), default=False),
    FlagOption(name="page_numbers", label=phrase("Page numbers"), default=False),
    FlagOption(
        name="binding_margin",
        label=phrase(
            "Binding margin (%(size)s mm more on the inner edge)", size=round(BINDING_MARGIN / MM)
        ),
        default=False,
    ),
    FlagOption(
        name="qr_codes", label=phrase("QR codes that open each puzzle online"), default=False
    ),
    *FINISH_OPTIONS,
    *BOOK_OPTIONS,
)
COUNT = NumberOption(name="count", label=phrase("How many"), default=10, least=1, most=MOST_PUZZLES)
SELECTION_OPTIONS = (
    FlagOption(name="sort", label=phrase("Sort from easiest to hardest"), default=False),
    NumberOption(
        name="min_difficulty", label=phrase("Least difficulty"), least=0, most=_MOST_DIFFICULTY
    ),
    NumberOption(
        name="max_difficulty", label=phrase("Most difficulty"), least=0, most=_MOST_DIFFICULTY
    ),
)
FORMAT = ChoiceOption(
    name="format",
    label=phrase("File"),
    default="pdf",
    choices=(
        Choice("pdf", phrase("One PDF")),
        Choice("zip", phrase("A ZIP of SVGs, to lay out yourself")),
    ),
)
ORDER_OPTIONS = (COUNT, *SELECTION_OPTIONS, FORMAT, *DESIGN_OPTIONS, *COVER_OPTIONS)


@dataclass(frozen=True)
class Selection:
    """Which puzzles are wanted, and in what order, by their difficulty."""

    sort: bool = False
    min_difficulty: int | None = None
    max_difficulty: int | None = None

    def admits(self, difficulty: int) -> bool:
        below_most = self.max_difficulty is None or difficulty <= self.max_difficulty
        return below_most and difficulty >= (self.min_difficulty or 0)

    @property
    def has_range(self) -> bool:
        return bool(self.min_difficulty) or self.max_difficulty is not None

    def bound_against(self, difficulty: int) -> str:
        """The name of the option that shuts out a difficulty that is not admitted."""
        return "min_difficulty" if difficulty < (self.min_difficulty or 0) else "max_difficulty"


def read_design(given: Mapping[str, Any]) -> Design:
    options = read_options(DESIGN_OPTIONS, given)
    options["looks"] = tuple(given.get("looks", {}).items())
    options |= {name: given.get(name) for name in ("has_chapters", "stock")}
    names = (field.name for field in fields(Design))
    return Design(**{name: options[name] for name in names if options.get(name) is not None})


def read_selection(given: Mapping[str, object]) -> Selection:
    selection = Selection(**read_options(SELECTION_OPTIONS, given))
    if not selection.admits(selection.min_difficulty or 0):
        raise OptionError(
            "max_difficulty", phrase("The most difficulty must not be below the least.")
        )
    return selection
