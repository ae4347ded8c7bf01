"""Printing one puzzle, for anyone, at once."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from django.utils import translation

from accounts.visitors import Visitor
from printing.engine.design import Design
from printing.engine.options import ANSWERS, LANGUAGE, PAPER
from printing.engine.page import Page
from printing.figures import figure_of, section_of
from printing.rendering.pdf import render_pdf
from printing.wishes import read_language
from puzzles import reveals, slow_work
from puzzles.catalogue import Puzzle
from puzzles.engine.options import read_options
from puzzles.models import Reveal

OPTIONS = (PAPER, ANSWERS, LANGUAGE)
#: Turning the paper is a nuisance, so it must make the puzzle this much larger.
_WORTH_TURNING = 1.3


@dataclass(frozen=True)
class Printout:
    title: str
    design: Design
    pages: list[Page]

    def as_pdf(self) -> bytes:
        return slow_work.run(render_pdf, self.pages, self.design, self.title)


def printout(visitor: Visitor, puzzle: Puzzle, given: Mapping[str, object]) -> Printout:
    """The puzzle as large as the paper allows. Whatever shows its answer is a reveal."""
    options = read_options(OPTIONS, {**given, "language": read_language(given)})
    looks = tuple(read_options(puzzle.kind.looks, given).items())
    upright = Design(**options, answers_per_page=1, looks=looks)
    with translation.override(upright.language):
        design, pages = slow_work.run(_lay_out_sheet, puzzle, upright)
        title = f"{puzzle.kind.sheet_label} {puzzle.code}"
    if design.answers or puzzle.kind.sheet_reveals:
        reveals.reveal(visitor, puzzle, Reveal.Way.KEY if design.answers else Reveal.Way.SHEET)
    return Printout(title, design, pages)


def _lay_out_sheet(puzzle: Puzzle, upright: Design) -> tuple[Design, list[Page]]:
    design, pages = _best_way_round(puzzle, upright), list[Page]()
    for keys in [False, True] if design.answers else [False]:
        section = section_of(design, keys=keys)
        pages += section.lay_out([figure_of(puzzle, None, section)])
    return design, pages


def _best_way_round(puzzle: Puzzle, upright: Design) -> Design:
    turned = replace(upright, landscape=True)
    figure = figure_of(puzzle, None, section_of(upright))
    before, after = (section_of(design).footprint(figure) for design in (upright, turned))
    better = after.cell > before.cell * _WORTH_TURNING and after.own_pages <= before.own_pages
    return turned if better else upright
