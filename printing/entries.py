"""Measuring a puzzle for its place in a book."""

from printing.engine.design import Design
from printing.engine.entries import Entry
from printing.engine.flow import paragraphs_of
from printing.engine.options import MOST_PUZZLES
from printing.figures import figure_of, section_of
from puzzles.catalogue import Puzzle
from puzzles.engine.shapes import Text


def entry_of(position: int, puzzle: Puzzle, design: Design | None) -> Entry:
    """Without a design, as for a ZIP of pictures, nothing is laid out."""
    kind = puzzle.kind
    difficulty = kind.difficulty(puzzle.content)
    entry = Entry(position, puzzle.code, kind.name, puzzle.fingerprint, difficulty)
    if design is None:
        return entry
    section = section_of(design)
    figure = figure_of(puzzle, MOST_PUZZLES, section)
    own_pages, cell = section.footprint(figure)
    lettered = any(isinstance(shape, Text) for shape in figure.sheet.drawing.shapes)
    paragraphs = len(paragraphs_of(figure.sheet))
    entry = entry._replace(own_pages=own_pages, cell=cell, lettered=lettered, paragraphs=paragraphs)
    if not design.answers:
        return entry
    keys = section_of(design, keys=True)
    key_own_pages, key_cell = keys.footprint(figure_of(puzzle, MOST_PUZZLES, keys))
    return entry._replace(key_own_pages=key_own_pages, key_cell=key_cell)
