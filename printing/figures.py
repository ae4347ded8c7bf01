"""A puzzle of any kind as something to lay out."""

from i18n.messages import phrase
from printing.engine.captions import Caption
from printing.engine.design import Design
from printing.engine.figures import Figure
from printing.engine.layout import Section
from printing.rendering.typesetter import ruler_for
from puzzles.catalogue import Puzzle
from puzzles.engine.kind import Fact


def section_of(design: Design, *, keys: bool = False) -> Section:
    return Section(design, ruler_for(design.typeface), keys)


def figure_of(puzzle: Puzzle, number: int | None, section: Section) -> Figure:
    """The puzzle or its key, as the section needs. One that is printed alone has no number.

    It is worded in the active language.
    """
    kind = puzzle.kind
    sheet = kind.styled(dict(section.design.looks)).sheet(puzzle.content, solved=section.keys)
    if section.keys:
        return Figure(Caption(_key_name(number), puzzle.code), sheet)
    name = f"{kind.label} {number}" if number else str(kind.label)
    link = puzzle.link if section.design.qr_codes else ""
    return Figure(Caption(name, puzzle.code, _facts(puzzle), link), sheet)


def _key_name(number: int | None) -> str:
    # Translators: The caption of a puzzle's printed solution.
    return str(phrase("Key %(number)s", number=str(number)) if number else phrase("Solution"))


def _facts(puzzle: Puzzle) -> list[Fact]:
    facts = [fact for fact in puzzle.kind.facts(puzzle.content) if fact.name != "difficulty"]
    return [*facts, Fact(phrase("Difficulty"), str(puzzle.kind.difficulty(puzzle.content)))]
