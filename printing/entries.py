"""Measuring a puzzle for its place in a book."""

from dataclasses import replace
from functools import lru_cache

from printing.engine.design import Design
from printing.engine.entries import Entry
from printing.engine.figures import Figure
from printing.engine.flow import paragraphs_of
from printing.engine.layout import GRIDS, Footprint, Section
from printing.engine.legibility import changes_to, least_cell
from printing.engine.options import MOST_PUZZLES
from printing.engine.plans import Handout
from printing.figures import figure_of, section_of
from puzzles.catalogue import Puzzle
from puzzles.engine.shapes import Text


def entry_of(
    position: int,
    puzzle: Puzzle,
    design: Design | None,
    handout: Handout | None = None,
    keys_design: Design | None = None,
) -> Entry:
    """Without a design, as for a ZIP of pictures, nothing is laid out."""
    kind = puzzle.kind
    difficulty = kind.difficulty(puzzle.content)
    entry = Entry(position, puzzle.code, kind.name, puzzle.fingerprint, difficulty)
    if design is None:
        return entry
    section = _section(design, False, design.per_page)
    figure = figure_of(puzzle, MOST_PUZZLES, section, handout)
    most, (own_pages, cell) = _fitted(figure, section)
    changes = changes_to(figure.sheet.drawing, cell, design, keys=False)
    entry = entry._replace(
        own_pages=own_pages,
        cell=cell,
        lettered=any(isinstance(shape, Text) for shape in figure.sheet.drawing.shapes),
        paragraphs=len(paragraphs_of(figure.sheet)),
        most_per_page=most,
        words=kind.words_of(puzzle.content) if design.is_book else (),
    )
    if design.answers:
        section = _section(keys_design or design, True, design.answers_per_page)
        key = figure_of(puzzle, MOST_PUZZLES, section, handout)
        most, (own_pages, cell) = _fitted(key, section)
        changes |= changes_to(key.sheet.drawing, cell, design, keys=True)
        entry = entry._replace(key_own_pages=own_pages, key_cell=cell, most_keys=most)
    return entry._replace(changes=sorted(changes))


def _fitted(figure: Figure, section: Section) -> tuple[int, Footprint]:
    """The most to a page that leaves the figure legible, or 0, and its footprint there."""
    design, keys = section.design, section.keys
    for per_page in (each for each in reversed(GRIDS) if each <= section.per_page):
        footprint = _section(design, keys, per_page).footprint(figure)
        if footprint.cell >= figure.least_cell:
            return per_page, footprint
    least = least_cell(figure.sheet.drawing, design, keys=keys, alone=True)
    return int(footprint.cell >= least), footprint


@lru_cache(maxsize=32)
def _section(design: Design, keys: bool, per_page: int) -> Section:
    """Kept, since a section works out its slot once. Its design names the language."""
    if keys:
        return section_of(replace(design, answers_per_page=per_page), keys=True)
    return section_of(replace(design, per_page=per_page))
