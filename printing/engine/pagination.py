"""Giving everything in a book its page. Odd pages are on the right."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from printing.engine.design import Design
from printing.engine.entries import Entry
from printing.engine.layout import Leaf, shared_out
from printing.engine.plans import Chapter, Handout, PlannedPage, Role, spans_of

GUIDES_A_PAGE = 2
#: Pages for notes may make up this share of a printer's least page count. More would be padding.
_MOST_NOTES = 1 / 2


class _Pages(list[PlannedPage]):
    def add(
        self,
        role: Role,
        chapter: int | None = None,
        figures: Sequence[int] = (),
        part: int = 0,
        own_pages: int = 0,
    ) -> None:
        self.append(PlannedPage(len(self) + 1, role, chapter, figures, part, own_pages))

    @property
    def next_is_left(self) -> bool:
        return len(self) % 2 == 1

    def turn_to_right(self) -> None:
        if self.next_is_left:
            self.add(Role.BLANK)


def paginate(
    design: Design,
    chapters: Sequence[Chapter],
    entries: Sequence[Entry],
    handouts: Sequence[Handout] = (),
    contents_pages: int = 1,
) -> list[PlannedPage]:
    """Every page, but for those that a printer's page count adds at the end."""
    pages, spans = _Pages(), spans_of(chapters)
    _add_front_matter(pages, design, chapters, contents_pages)
    for at, (chapter, span) in enumerate(zip(chapters, spans, strict=True)):
        if design.is_book:
            pages.turn_to_right()
        if chapter.opening_page:
            pages.add(Role.OPENING, at)
        for turn, leaf in enumerate(_puzzle_leaves(chapter, span, entries, handouts)):
            may_move = design.is_book and not design.blank_backs and (turn or chapter.opening_page)
            if may_move and leaf.own_pages == 2 and not pages.next_is_left:
                pages.add(Role.NOTES)  # So that its clues face it, and are not overleaf.
            for part in range(max(1, leaf.own_pages)):
                if design.blank_backs:
                    pages.turn_to_right()
                pages.add(Role.PUZZLES, at, leaf.figures, part, leaf.own_pages)
    has_keys = design.answers and bool(entries)
    if design.blank_backs or (has_keys and (design.is_book or handouts)):
        pages.turn_to_right()
    if has_keys:
        _add_keys(pages, design, chapters, entries)
    return list(pages)


def padded(design: Design, pages: Sequence[PlannedPage], *, to_least: bool) -> list[PlannedPage]:
    """With pages for notes up to an even count, and up to the printer's least if that is near."""
    if design.rules is None:
        return list(pages)
    total, least = len(pages) + len(pages) % 2, design.rules.least_pages
    if to_least and 0 < least - total <= least * _MOST_NOTES:
        total = least
    return [*pages, *(PlannedPage(n + 1, Role.NOTES) for n in range(len(pages), total))]


def fewest_pages(design: Design, chapters: Sequence[Chapter]) -> int:
    """The page count, if every puzzle and key fits where it is asked to."""
    entries = [Entry(0, "", "", "", 0)] * sum(chapter.count for chapter in chapters)
    return len(padded(design, paginate(design, chapters, entries), to_least=False))


def with_gutter(design: Design, pages: int) -> Design:
    """The gutter only ever widens, so settling it and the page count comes to an end."""
    if design.rules is None:
        return design
    needed = design.rules.inside_margin(pages) + design.rules.spare
    return replace(design, gutter=max(design.gutter, needed))


def first_design(design: Design, chapters: Sequence[Chapter]) -> Design:
    """With the gutter that the book will most likely have. Puzzles are first measured in this."""
    return with_gutter(design, fewest_pages(design, chapters)) if design.rules else design


def _add_front_matter(
    pages: _Pages, design: Design, chapters: Sequence[Chapter], contents_pages: int
) -> None:
    if design.title_page:
        pages.add(Role.TITLE)
    if design.copyright_page:
        pages.add(Role.COPYRIGHT)
    if design.belongs_to:
        pages.turn_to_right()
        pages.add(Role.BELONGS_TO)
    if design.contents:
        pages.turn_to_right()
        for part in range(contents_pages):
            pages.add(Role.CONTENTS, part=part)
    if design.how_to_play:
        if design.belongs_to and not design.contents and design.blank_backs:
            pages.turn_to_right()
        kinds = {kind for chapter in chapters for kind in chapter.kinds}
        for part in range(-(-len(kinds) // GUIDES_A_PAGE)):
            pages.add(Role.HOW_TO_PLAY, part=part)


def _puzzle_leaves(
    chapter: Chapter, span: range, entries: Sequence[Entry], handouts: Sequence[Handout]
) -> Iterator[Leaf]:
    """No two people's sheets share a page."""
    for _, indexes in groupby(span, lambda index: handouts[index].name if handouts else ""):
        own_pages = {index: entries[index].own_pages for index in indexes}
        yield from shared_out(own_pages, chapter.per_page)


def _add_keys(
    pages: _Pages, design: Design, chapters: Sequence[Chapter], entries: Sequence[Entry]
) -> None:
    if design.is_book:
        pages.add(Role.SOLUTIONS)
    for at, (chapter, span) in enumerate(zip(chapters, spans_of(chapters), strict=True)):
        own_pages = {index: entries[index].key_own_pages for index in span}
        for leaf in shared_out(own_pages, chapter.keys_per_page):
            for part in range(max(1, leaf.own_pages)):
                pages.add(Role.KEYS, at, leaf.figures, part, leaf.own_pages)
