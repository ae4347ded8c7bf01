"""A puzzle of any kind as something to lay out."""

from dataclasses import replace

from i18n.messages import phrase
from printing.engine.captions import Caption
from printing.engine.design import Design
from printing.engine.figures import Figure
from printing.engine.layout import Section
from printing.engine.legibility import least_cell
from printing.engine.options import LEVELS, MOST_PUZZLES
from printing.engine.plans import Handout
from printing.rendering.typesetter import ruler_for
from puzzles.catalogue import Puzzle
from puzzles.engine.kind import Fact


def section_of(design: Design, *, keys: bool = False) -> Section:
    return Section(design, ruler_for(design.typeface), keys)


def figure_of(
    puzzle: Puzzle,
    number: int | None,
    section: Section,
    handout: Handout | None = None,
    where: tuple[int, int] = (MOST_PUZZLES, 1),
) -> Figure:
    """The puzzle or its key, as the section needs. One that is printed alone has no number.

    It is worded in the active language. `where` is the puzzle's page, and its place on it or 0.
    """
    design, keys = section.design, section.keys
    sheet = puzzle.kind.styled(dict(design.looks)).sheet(puzzle.content, solved=keys)
    if design.how_to_play and sheet.beyond_rules is not None:
        sheet = replace(sheet, text=sheet.beyond_rules)
    caption = Caption(
        "",
        puzzle.code,
        is_full=design.captions == "full",
        smallest_type=design.smallest_type,
        is_under_title=bool(design.title),
    )
    if keys:
        caption = _for_key(caption, puzzle, number, design, handout, where)
    else:
        caption = _for_puzzle(caption, puzzle, number, design, handout)
    least = least_cell(sheet.drawing, design, keys=keys)
    return Figure(caption, sheet, least, has_book_page=design.is_book and section.per_page == 1)


def _for_puzzle(
    caption: Caption, puzzle: Puzzle, number: int | None, design: Design, handout: Handout | None
) -> Caption:
    caption = replace(
        caption,
        name="" if design.captions == "none" else _name(puzzle, number),
        facts=_facts(puzzle) if caption.is_full else (),
        link=(handout.link if handout else "") or (puzzle.link if design.qr_codes else ""),
    )
    if handout and handout.level:
        return replace(caption, aside=handout.level)
    if design.levels == "none":
        return caption
    names = list(LEVELS)
    level = design.level_label or names[puzzle.kind.level(puzzle.code, puzzle.content) - 1]
    if design.levels == "stars":
        return replace(caption, stars=names.index(level) + 1)
    return replace(caption, aside=str(LEVELS[level]))


def _for_key(
    caption: Caption,
    puzzle: Puzzle,
    number: int | None,
    design: Design,
    handout: Handout | None,
    where: tuple[int, int],
) -> Caption:
    page, place = map(str, where)
    if handout:
        return replace(caption, name=handout.name, aside=_key_name(number), runs_on=True)
    if not design.keys_name_pages:
        return replace(caption, name=_key_name(number))
    if design.captions != "none":
        # Translators: Beside a key, the page that its puzzle is on. Keep it short.
        aside = phrase("page %(page)s", page=page)
        return replace(caption, name=_name(puzzle, number), aside=str(aside), runs_on=True)
    if where[1]:
        # Translators: Above a key: its puzzle is the first, second… on that page. Keep it short.
        return replace(
            caption, name=str(phrase("Page %(page)s, no. %(place)s", page=page, place=place))
        )
    return replace(caption, name=str(phrase("Page %(page)s", page=page)))


def _name(puzzle: Puzzle, number: int | None) -> str:
    label = puzzle.kind.sheet_label
    return f"{label} {number}" if number else str(label)


def _key_name(number: int | None) -> str:
    # Translators: The caption of a puzzle's printed solution.
    return str(phrase("Key %(number)s", number=str(number)) if number else phrase("Solution"))


def _facts(puzzle: Puzzle) -> list[Fact]:
    facts = [fact for fact in puzzle.kind.sheet_facts(puzzle.content) if fact.name != "difficulty"]
    return [*facts, Fact(phrase("Difficulty"), str(puzzle.kind.difficulty(puzzle.content)))]
