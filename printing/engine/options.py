"""An order's own options, from which its form, its API and its checks are all built."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from i18n.messages import phrase
from printing.engine.design import BINDING_MARGIN, MM, PAPERS, Design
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
        return super().read(value)


class TitleOption(TextOption):
    def read(self, value: object) -> str:
        """One line, without the control characters that no font or database takes."""
        text = " ".join(super().read(value).split())
        return "".join(c for c in text if unicodedata.category(c) not in {"Cc", "Cs"}).strip()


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
DESIGN_OPTIONS = (
    PAPER,
    LANGUAGE,
    PerPageOption(
        name="per_page", label=phrase("Puzzles to a page"), default=1, allowed=(1, 2, 4, 6)
    ),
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
ORDER_OPTIONS = (COUNT, *SELECTION_OPTIONS, FORMAT, *DESIGN_OPTIONS)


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
    return Design(**{name: value for name, value in options.items() if value is not None})


def read_selection(given: Mapping[str, object]) -> Selection:
    selection = Selection(**read_options(SELECTION_OPTIONS, given))
    if not selection.admits(selection.min_difficulty or 0):
        raise OptionError(
            "max_difficulty", phrase("The most difficulty must not be below the least.")
        )
    return selection
