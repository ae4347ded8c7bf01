"""What can be chosen about the look of a printout. Lengths are in points."""

from dataclasses import dataclass

from i18n.messages import phrase, phrase_in_context
from printing.engine.finish import page_size

MM = 72 / 25.4
MARGIN = 12 * MM
BINDING_MARGIN = 10 * MM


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

    @property
    def thinnest_line(self) -> float:
        """Home printers drop lines that are thinner."""
        return 0.35

    @property
    def size(self) -> tuple[float, float]:
        paper = PAPERS[self.paper]
        size = (paper.height, paper.width) if self.landscape else (paper.width, paper.height)
        return page_size(*size, booklet=self.booklet, crop_marks=self.crop_marks)
