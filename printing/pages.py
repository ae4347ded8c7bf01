"""Laying out any pages of a plan. The preview and the PDF both come from here."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from django.utils import translation

from printing import listed
from printing.engine.figures import Figure
from printing.engine.frames import title_page
from printing.engine.layout import Leaf, Section
from printing.engine.matter import Guide, Matter
from printing.engine.page import Page
from printing.engine.pagination import GUIDES_A_PAGE
from printing.engine.plans import (
    HEADINGS,
    Bookmark,
    Plan,
    PlannedPage,
    Role,
    chapter_heading,
    chapter_label,
    spans_of,
)
from printing.figures import figure_of, section_of
from printing.models import describe_contents
from printing.rendering.typesetter import ruler_for
from puzzles import registry
from puzzles.catalogue import Puzzle
from puzzles.engine.shapes import Drawing


def lay_out(plan: Plan, planned: Sequence[PlannedPage]) -> list[Page]:
    """Worded in the active language. It records no reveal."""
    puzzles = puzzles_on(plan, planned)
    return [
        _figures_page(plan, page, puzzles) if page.figures else _matter_page(plan, page)
        for page in planned
    ]


def puzzles_on(plan: Plan, planned: Sequence[PlannedPage]) -> dict[int, Puzzle]:
    indexes = list(dict.fromkeys(index for page in planned for index in page.figures))
    puzzles = listed.puzzles_for([plan.codes[index] for index in indexes])
    return dict(zip(indexes, puzzles, strict=True))


def figures_on(
    plan: Plan, page: PlannedPage, puzzles: Mapping[int, Puzzle], section: Section | None = None
) -> Iterator[Figure]:
    section = section or _section_for(plan, page)
    for index in page.figures:
        names_page = section.keys and plan.design.keys_name_pages
        where = (plan.page_of(index), plan.place_on_page(index)) if names_page else (0, 0)
        handout = plan.handouts[index] if plan.handouts else None
        yield figure_of(puzzles[index], plan.number_of(index), section, handout, where)


def contents_rows(plan: Plan) -> list[Bookmark]:
    """What comes after the contents."""
    last = max(page.number for page in plan.pages if page.role is Role.CONTENTS)
    return [mark for mark in plan.bookmarks if mark.page > last and not mark.depth]


def _section_for(plan: Plan, page: PlannedPage) -> Section:
    keys = page.role is Role.KEYS
    return section_of(plan.chapters[page.chapter or 0].design_in(plan.design, keys=keys), keys=keys)


def _figures_page(plan: Plan, page: PlannedPage, puzzles: Mapping[int, Puzzle]) -> Page:
    section = _section_for(plan, page)
    leaf = Leaf(page.number - page.part * section.step, page.figures, page.own_pages)
    name = plan.handouts[page.figures[0]].name if plan.handouts else ""
    return section.pages(leaf, list(figures_on(plan, page, puzzles, section)), name)[page.part]


def _matter_page(plan: Plan, page: PlannedPage) -> Page:
    design, number = plan.design, page.number
    matter = Matter(design, ruler_for(design.typeface))
    match page.role:
        case Role.TITLE:
            emblems = _title_emblems(plan) if design.is_book else []
            return title_page(design, _how_many(plan.kinds, len(plan.codes)), matter.ruler, emblems)
        case Role.COPYRIGHT:
            return matter.copyright(number)
        case Role.BELONGS_TO:
            return matter.belongs_to(number)
        case Role.CONTENTS:
            return matter.contents(number - page.part, contents_rows(plan))[page.part]
        case Role.HOW_TO_PLAY:
            kinds = plan.kinds[page.part * GUIDES_A_PAGE :][:GUIDES_A_PAGE]
            guides = [_guide(plan, kind) for kind in kinds]
            return matter.how_to_play(number, guides, is_alone=len(plan.kinds) == 1)
        case Role.OPENING:
            return _opening(plan, matter, page)
        case Role.SOLUTIONS:
            emblem = _example(plan, plan.kinds[0], solved=True)
            return matter.opening(number, HEADINGS[Role.SOLUTIONS], emblem)
        case Role.NOTES:
            return matter.notes(number)
    return Page()


def _opening(plan: Plan, matter: Matter, page: PlannedPage) -> Page:
    at = page.chapter or 0
    chapter, span = plan.chapters[at], spans_of(plan.chapters)[at]
    return matter.opening(
        page.number,
        chapter_heading(plan.chapters, at),
        _emblem(plan, plan.codes[span.start]) if span else None,
        above=chapter_label(at) if chapter.title and len(plan.chapters) > 1 else "",
        intro=chapter.intro,
        below=_how_many(chapter.kinds, chapter.count),
    )


def _how_many(kinds: Sequence[str], count: int) -> str:
    return describe_contents(kinds[0] if len(kinds) == 1 else "", count)


def _guide(plan: Plan, name: str) -> Guide:
    site = registry.site_named(name)
    pictures = (_example(plan, name, solved=solved) for solved in (False, True))
    return Guide(site.kind.sheet_label, site.paper_rules(_codes_of(plan, name)), *pictures)


def _codes_of(plan: Plan, kind: str) -> list[str]:
    return [code for code in plan.codes if registry.kind_for(code).name == kind]


def _title_emblems(plan: Plan) -> list[Drawing]:
    """One for each kind, like a puzzle from its middle, where a book is past its plainest."""
    codes = (_codes_of(plan, kind) for kind in plan.kinds)
    return [emblem for some in codes if (emblem := _emblem(plan, some[len(some) // 2]))]


def _emblem(plan: Plan, like: str) -> Drawing | None:
    """A picture like that puzzle. It is none of the book's own, so nothing repeats."""
    return _example(plan, registry.kind_for(like).name, like=like)


def _example(plan: Plan, kind: str, *, like: str = "", solved: bool = False) -> Drawing | None:
    return _drawn_example(kind, like, solved, plan.design.language, plan.design.looks)


@lru_cache(maxsize=32)
def _drawn_example(
    name: str, like: str, solved: bool, language: str, looks: tuple[tuple[str, object], ...]
) -> Drawing | None:
    kind = registry.site_named(name).kind.styled(dict(looks))
    with translation.override(language):
        puzzle = kind.example(language, like)
    return None if puzzle is None else kind.sheet(puzzle, solved=solved).drawing
