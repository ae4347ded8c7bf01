"""What can be chosen about the finished file: its typeface, folding and crop marks."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from i18n.messages import phrase, phrase_in_context
from puzzles.engine.errors import OptionError
from puzzles.engine.options import Choice, ChoiceOption, FlagOption

#: Points kept all round a page for its crop marks.
SLUG = 27
BOOKLET_PAPERS = ("a4", "letter")


@dataclass(frozen=True)
class Typeface:
    """Each has a class in type.css, and a package in scripts/system-packages."""

    label: str
    family: str
    #: Whether its digits are all one width.
    has_even_digits: bool = True


TYPEFACES = {
    "sans": Typeface(phrase_in_context("typeface", "Plain"), "Noto Sans"),
    "serif": Typeface(phrase_in_context("typeface", "Classic"), "Noto Serif"),
    "school": Typeface(phrase_in_context("typeface", "For young readers"), "Andika"),
    "rounded": Typeface(phrase_in_context("typeface", "Rounded"), "Comfortaa", False),
}

TYPEFACE = ChoiceOption(
    name="typeface",
    label=phrase("Typeface"),
    default="sans",
    choices=tuple(Choice(name, face.label, face.family) for name, face in TYPEFACES.items()),
)
BOOKLET = FlagOption(
    name="booklet",
    label=phrase("Folded booklet"),
    default=False,
    help=phrase("Two pages to a side of A4 or Letter, to print on both sides and fold."),
)
CROP_MARKS = FlagOption(
    name="crop_marks",
    label=phrase("Crop marks"),
    default=False,
    help=phrase("Short lines outside each corner show where to cut."),
)
FINISH_OPTIONS = (TYPEFACE, BOOKLET, CROP_MARKS)


def page_size(
    width: float, height: float, *, booklet: bool, crop_marks: bool
) -> tuple[float, float]:
    """A page of a book on that paper. A booklet's marks must fit on the sheet beside its pages."""
    if not booklet:
        return width, height
    slug = SLUG if crop_marks else 0
    return height / 2 - slug, width - 2 * slug


def check_finish(options: Mapping[str, Any]) -> None:
    for option in (BOOKLET, CROP_MARKS):
        if options.get(option.name) and options.get("printer"):
            problem = phrase(
                "“%(option)s” is for printing at home. KDP and Lulu take only plain pages.",
                option=option.label,
            )
            raise OptionError(option.name, problem)
        if options.get(option.name) and options.get("format") == "zip":
            problem = phrase("“%(option)s” needs a PDF, not a ZIP.", option=option.label)
            raise OptionError(option.name, problem)
    if options.get(BOOKLET.name) and options["paper"] not in BOOKLET_PAPERS:
        raise OptionError("paper", phrase("A booklet is folded from A4 or Letter paper."))
