"""A paperback's cover: what can be chosen, and where its panels lie. Lengths are in points."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from i18n.messages import phrase, phrase_in_context
from printing.engine.page import Area
from printing.engine.printers import INCH
from printing.engine.texts import LinesOption
from puzzles.engine.options import Choice, ChoiceOption, TextOption, read_options

BLEED = INCH / 8
#: The least type on a spine, and the ems that its tallest and deepest letters take together.
_SPINE_TYPE = 7
_SPINE_EMS = 1.3


@dataclass(frozen=True)
class Binding:
    """A printer's figures for a paperback, in inches."""

    page_thickness: Mapping[str, float]
    added_to_spine: float
    least_pages_for_spine_text: int
    spine_margin: float
    #: How far words and the barcode stay from a cut or a fold.
    safe_margin: float
    barcode: tuple[float, float]
    #: Whether every copy gets one. Otherwise its place is left in the cover's colour.
    adds_barcode: bool


BINDINGS = {
    "kdp": Binding({"white": 0.002252, "cream": 0.0025}, 0, 80, 0.0625, 0.25, (2, 1.2), True),
    "lulu": Binding(
        {"white": 1 / 444, "cream": 1 / 444}, 0.06, 81, 0.125, 0.5, (3.625, 1.25), False
    ),
}


class Palette(NamedTuple):
    """Each colour is `#rrggbb`. White type can be read on `main`, and `dark` type on `accent`."""

    label: str
    main: str
    dark: str
    accent: str
    second: str


PALETTES = {
    "blue": Palette(phrase_in_context("cover", "Blue"), "#1478d2", "#0d2247", "#ffd02e", "#f4533f"),
    "teal": Palette(phrase_in_context("cover", "Teal"), "#0b8f96", "#07303a", "#ffc857", "#f2593a"),
    "green": Palette(
        phrase_in_context("cover", "Green"), "#2a9443", "#0f2e22", "#f9df4b", "#ee5d2b"
    ),
    "orange": Palette(
        phrase_in_context("cover", "Orange"), "#ea6412", "#35170c", "#ffd84d", "#0e8c9b"
    ),
    "red": Palette(phrase_in_context("cover", "Red"), "#d42f3c", "#2e0f1a", "#ffcf56", "#1b7fc4"),
    "purple": Palette(
        phrase_in_context("cover", "Purple"), "#7543c9", "#231146", "#ffd447", "#ee4790"
    ),
}
#: The designs that show the maker's picture.
WITH_PICTURE = ("picture", "picture_only")


COVER = ChoiceOption(
    name="cover",
    label=phrase("Cover design"),
    default="classic",
    choices=(
        Choice("playful", phrase_in_context("cover", "Playful")),
        Choice("bold", phrase_in_context("cover", "Bold")),
        Choice("classic", phrase_in_context("cover", "Classic")),
        Choice("gallery", phrase_in_context("cover", "Gallery")),
        Choice("picture", phrase("My picture, with the title")),
        Choice("picture_only", phrase("My picture alone")),
    ),
)
COVER_COLOUR = ChoiceOption(
    name="cover_colour",
    label=phrase("Cover colour"),
    default="blue",
    choices=tuple(Choice(name, palette.label) for name, palette in PALETTES.items()),
)
COVER_TEXT = LinesOption(
    name="cover_text",
    label=phrase("Words on the back cover"),
    default="",
    max_length=600,
)
STOCK = ChoiceOption(
    name="stock",
    label=phrase("Paper colour"),
    default="white",
    help=phrase("Choose the same at the printer’s. It can change the width of the spine."),
    choices=(
        Choice("white", phrase_in_context("paper", "White")),
        Choice("cream", phrase_in_context("paper", "Cream")),
    ),
)
COVER_PICTURE = TextOption(
    name="cover_picture", label=phrase("Cover picture"), default="", max_length=40
)
COVER_OPTIONS = (COVER, COVER_COLOUR, COVER_TEXT, STOCK, COVER_PICTURE)


@dataclass(frozen=True)
class Cover:
    style: str
    colour: str
    text: str
    stock: str
    picture: str


def read_cover(given: Mapping[str, object]) -> Cover:
    return Cover(*read_options(COVER_OPTIONS, given).values())


@dataclass(frozen=True)
class Wrap:
    """The one sheet that goes round a book: back, spine and front, with bleed on the outside."""

    binding: Binding
    trim: tuple[float, float]
    pages: int
    stock: str

    @property
    def spine_width(self) -> float:
        binding = self.binding
        return (self.pages * binding.page_thickness[self.stock] + binding.added_to_spine) * INCH

    @property
    def sheet(self) -> Area:
        width, height = self.trim
        return Area(0, 0, 2 * (width + BLEED) + self.spine_width, height + 2 * BLEED)

    @property
    def back(self) -> Area:
        return Area(BLEED, BLEED, *self.trim)

    @property
    def spine(self) -> Area:
        return Area(BLEED + self.trim[0], BLEED, self.spine_width, self.trim[1])

    @property
    def front(self) -> Area:
        return Area(self.spine.x + self.spine_width, BLEED, *self.trim)

    @property
    def front_with_bleed(self) -> Area:
        return Area(self.front.x, 0, self.trim[0] + BLEED, self.sheet.height)

    @property
    def safe_margin(self) -> float:
        return self.binding.safe_margin * INCH

    @property
    def barcode(self) -> Area:
        """At the foot of the back, beside the spine."""
        right, bottom = self.spine.x - self.safe_margin, BLEED + self.trim[1] - self.safe_margin
        width, height = (side * INCH for side in self.binding.barcode)
        return Area(right - width, bottom - height, width, height)

    @property
    def spine_type(self) -> float:
        """The largest type that the spine can carry, or 0 if it must be blank."""
        size = (self.spine_width - 2 * self.binding.spine_margin * INCH) / _SPINE_EMS
        is_allowed = self.pages >= self.binding.least_pages_for_spine_text
        return size if is_allowed and size >= _SPINE_TYPE else 0
