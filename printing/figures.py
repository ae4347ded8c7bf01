"""A puzzle of any kind as something to lay out."""

from printing.engine.captions import Caption
from printing.engine.design import Design
from printing.engine.figures import Figure
from printing.engine.layout import Section
from printing.rendering.typesetter import measure
from puzzles.catalogue import Puzzle
from puzzles.engine.kind import Fact

_DIFFICULTY = "Difficulty"


def section_of(design: Design, *, keys: bool = False) -> Section:
    return Section(design, measure, keys)


def figure_of(puzzle: Puzzle, number: int | None, section: Section) -> Figure:
    """The puzzle or its key, as the section needs. One that is printed alone has no number."""
    kind = puzzle.kind
    sheet = kind.sheet(puzzle.content, solved=section.keys)
    if section.keys:
        return Figure(Caption(f"Key {number}" if number else "Solution", puzzle.code), sheet)
    name = f"{kind.label} {number}" if number else kind.label
    link = puzzle.link if section.design.qr_codes else ""
    return Figure(Caption(name, puzzle.code, _facts(puzzle), link), sheet)


def _facts(puzzle: Puzzle) -> list[Fact]:
    facts = [fact for fact in puzzle.kind.facts(puzzle.content) if fact.label != _DIFFICULTY]
    return [*facts, Fact(_DIFFICULTY, str(puzzle.kind.difficulty(puzzle.content)))]
