"""What can be chosen about the look of a printout. Lengths are in points."""

from dataclasses import dataclass

from i18n.messages import phrase, phrase_in_context
from printing.engine.finish import page_size
from printing.engine.printers import INCH, PRINTERS, Printer

MM = 72 / 25.4
MARGIN = 12 * MM
BINDING_MARGIN = 10 * MM
#: As much as any printer asks, and it leaves room for a thumb.
BOOK_MARGIN = 0.5 * INCH
#: Above a printer's minimums, so that rounding in the PDF takes nothing under them.
_SAFETY = 1.005


@dataclass(frozen=True)
class Paper:
    label: str
    width: float
    height: float


PAPERS = {
    "a4": Paper("A4", 210 * MM, 297 * MM),
    "letter": Paper(phrase_in_context("paper", "Letter"), 612, 792),
    "a5": Paper("A5", 148 * MM, 210 * MM),
    "6x9": Paper(phrase("6×9 in"), 432, 648),
    "8x10": Paper(phrase("8×10 in"), 576, 720),
    "5.5x8.5": Paper(phrase("5.5×8.5 in"), 396, 612),
    "7x10": Paper(phrase("7×10 in"), 504, 720),
    "8.5x8.5": Paper(phrase("8.5×8.5 in"), 612, 612),
}


@dataclass(frozen=True)
class Design:
    paper: str = "a4"
    per_page: int = 1
    answers: bool = False
    answers_per_page: int = 4
    title: str = ""
    title_page: bool = False
    name_line: bool = False
    page_numbers: bool = False
    binding_margin: bool = False
    qr_codes: bool = False
    landscape: bool = False
    language: str = "en"
    #: The names and values of the options that change how a kind is drawn.
    looks: tuple[tuple[str, object], ...] = ()
    typeface: str = "sans"
    booklet: bool = False
    crop_marks: bool = False
    subtitle: str = ""
    author: str = ""
    printer: str = ""
    stock: str = "white"
    captions: str = "full"
    levels: str = "none"
    copyright_page: bool = False
    copyright_year: int = 0
    copyright_text: str = ""
    belongs_to: bool = False
    contents: bool = False
    how_to_play: bool = False
    blank_backs: bool = False
    has_chapters: bool = False
    #: The inside margin that a printer's book has for its page count.
    gutter: float = 0
    #: In one chapter: the level that all its puzzles show, and the foot of left and right pages.
    level_label: str = ""
    footers: tuple[str, str] = ("", "")

    @property
    def is_book(self) -> bool:
        """Otherwise it is a pile of worksheets, with no right-hand starts and no dividers."""
        matter = self.copyright_page or self.belongs_to or self.contents or self.how_to_play
        return self.has_chapters or bool(self.printer) or matter

    @property
    def keys_name_pages(self) -> bool:
        return self.answers and (self.is_book or self.captions == "none")

    @property
    def rules(self) -> Printer | None:
        return PRINTERS.get(self.printer)

    @property
    def thinnest_line(self) -> float:
        """Even home printers drop lines that are thinner."""
        return self.rules.thinnest_line * _SAFETY if self.rules else 0.35

    @property
    def smallest_type(self) -> float:
        return self.rules.smallest_type * _SAFETY if self.rules else 0

    @property
    def size(self) -> tuple[float, float]:
        paper = PAPERS[self.paper]
        size = (paper.height, paper.width) if self.landscape else (paper.width, paper.height)
        return page_size(*size, booklet=self.booklet, crop_marks=self.crop_marks)
