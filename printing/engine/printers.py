"""What print-on-demand printers ask of a paperback's interior. Lengths are in points.

The figures are those of their guides as others quote them, for black ink. No file was submitted.
"""

from collections.abc import Mapping
from dataclasses import dataclass

INCH = 72


@dataclass(frozen=True)
class Printer:
    label: str
    least_pages: int
    #: For each paper that it trims to, the most pages on white stock and on cream.
    papers: Mapping[str, tuple[int, int]]
    #: The least inside margin, in inches, of a book of up to so many pages.
    gutters: tuple[tuple[int, float], ...]
    #: The least margin on the other three edges.
    margin: float
    #: Added to the least inside margin, so that a pencil reaches all of a puzzle.
    spare: float
    #: Lulu names neither, so its books keep to KDP's.
    thinnest_line: float = 0.75
    smallest_type: float = 7

    def most_pages(self, paper: str, stock: str = "white") -> int:
        white, cream = self.papers[paper]
        return cream if stock == "cream" else white

    def inside_margin(self, pages: int) -> float:
        widths = (inches for most, inches in self.gutters if pages <= most)
        return INCH * next(widths, self.gutters[-1][1])


PRINTERS = {
    "kdp": Printer(
        "Amazon KDP",
        least_pages=24,
        papers={
            **dict.fromkeys(["5.5x8.5", "6x9", "7x10", "8x10", "a5"], (828, 776)),
            **dict.fromkeys(["8.5x8.5", "letter"], (590, 550)),
            "a4": (780, 730),
        },
        gutters=((150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75), (828, 0.875)),
        margin=0.25 * INCH,
        spare=0.25 * INCH,
    ),
    "lulu": Printer(
        "Lulu",
        least_pages=32,
        papers=dict.fromkeys(
            ["5.5x8.5", "6x9", "7x10", "8.5x8.5", "letter", "a5", "a4"], (800, 800)
        ),
        gutters=((60, 0.5), (150, 0.625), (400, 1.0), (600, 1.125), (800, 1.25)),
        margin=0.5 * INCH,
        spare=0.125 * INCH,
    ),
}
