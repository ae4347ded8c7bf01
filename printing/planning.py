"""Settling a book's pages from its puzzles, within its printer's rules.

The gutter follows the page count, and the page count follows what fits beside that gutter. So the
puzzles are measured again until neither changes.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property

from i18n.messages import counted_phrase, phrase, sentences
from printing import listed
from printing.engine import pagination
from printing.engine.design import PAPERS, Design
from printing.engine.entries import Entry, warnings_for
from printing.engine.legibility import Change
from printing.engine.matter import Matter
from printing.engine.plans import Chapter, Handout, Plan, PlannedPage, spans_of
from printing.engine.printers import Printer
from printing.entries import entry_of
from printing.pages import contents_rows
from printing.rendering.typesetter import ruler_for
from puzzles.catalogue import Puzzle
from puzzles.engine.errors import RefusalError


class PrinterRulesError(RefusalError):
    code = "printer_rules"

    def __init__(self, problems: Sequence[str]) -> None:
        super().__init__(sentences(problems), field="printer")


@dataclass(frozen=True)
class Book:
    """All that a plan is made from, but the puzzles. Its design has a gutter."""

    design: Design
    chapters: Sequence[Chapter]
    handouts: Sequence[Handout] = ()
    is_pdf: bool = True

    @classmethod
    def of(
        cls,
        design: Design,
        chapters: Sequence[Chapter],
        handouts: Sequence[Handout] = (),
        *,
        is_pdf: bool = True,
    ) -> "Book":
        # A ZIP's pages only share out the work, so nothing is typeset for them.
        design = design if is_pdf else replace(design, contents=False)
        return cls(pagination.first_design(design, chapters), chapters, handouts, is_pdf)

    def measure(self, at: int, position: int, puzzle: Puzzle) -> Entry:
        """For that place in the book, which is in chapter `at`."""
        if not self.is_pdf:
            return entry_of(position, puzzle, None)
        design, for_keys = self._designs[at]
        handout = self.handouts[position] if self.handouts else None
        return entry_of(position, puzzle, design, handout, for_keys)

    @cached_property
    def _designs(self) -> list[tuple[Design, Design]]:
        book = self.design
        return [(each.design_in(book), each.design_in(book, keys=True)) for each in self.chapters]


def plan_of(asked: Book, entries: Sequence[Entry], *, sample: bool = False) -> Plan:
    """`entries` are in print order, as `asked` measured them. A `sample` may have any length."""
    book, entries = asked, list(entries)
    while True:
        chapters = list(_fitting_chapters(book, entries))
        bare = _paginate(replace(book, chapters=chapters), entries)
        pages = pagination.padded(book.design, bare, to_least=not sample)
        settled = replace(
            book, design=pagination.with_gutter(book.design, len(pages)), chapters=chapters
        )
        if settled == book:
            break
        entries = _measured_again(book, settled, entries)
        book = settled
    changes, problems = list[str](), list[str]()
    if rules := book.design.rules:
        changes = [*_changes(rules, asked, book, entries), *_additions(len(pages) - len(bare))]
        problems = [*illegible(book, entries), *([] if sample else miscount(book, len(pages)))]
    codes, warnings = [entry.code for entry in entries], _warnings(book, entries)
    return Plan(book.design, chapters, pages, codes, book.handouts, changes, warnings, problems)


def miscount(book: Book, pages: int) -> list[str]:
    """Why the printer would refuse a book of that many pages, if it would."""
    design = book.design
    if (rules := design.rules) is None:
        return []
    if pages < rules.least_pages:
        return [
            phrase(
                "%(printer)s needs a page count of at least %(least)s, and this book’s is "
                "%(pages)s. Add puzzles, or put fewer on a page.",
                printer=rules.label,
                least=rules.least_pages,
                pages=pages,
            )
        ]
    if pages > (most := rules.most_pages(design.paper, design.stock)):
        return [
            phrase(
                "%(printer)s allows a page count of at most %(most)s on this paper (%(paper)s), "
                "and this book’s is %(pages)s. Take puzzles out, or put more on a page.",
                printer=rules.label,
                most=most,
                paper=PAPERS[design.paper].label,
                pages=pages,
            )
        ]
    return []


def repeat_in(entries: Sequence[Entry]) -> str:
    """Why these cannot be the puzzles of one book's chapters, or nothing."""
    answers = Counter(entry.fingerprint for entry in entries)
    twice = [entry.code for entry in entries if answers[entry.fingerprint] > 1]
    return repeated(twice[-1]) if twice else ""


def repeated(code: str) -> str:
    return phrase("The puzzle %(code)s is in this book twice. Take one of them out.", code=code)


def _fitting_chapters(book: Book, entries: Sequence[Entry]) -> Iterator[Chapter]:
    """A chapter's pages are all divided alike, so its most demanding puzzle decides."""
    for chapter, span in zip(book.chapters, spans_of(book.chapters), strict=True):
        own = entries[span.start : span.stop]
        per_page = min([chapter.per_page, *(each.most_per_page or 1 for each in own)])
        keys = min([chapter.keys_per_page, *(each.most_keys or 1 for each in own)])
        yield replace(chapter, per_page=per_page, keys_per_page=keys)


def _paginate(book: Book, entries: Sequence[Entry]) -> list[PlannedPage]:
    design, chapters = book.design, book.chapters
    pages = pagination.paginate(design, chapters, entries, book.handouts)
    if design.contents:
        rows = contents_rows(Plan(design, chapters, pages, ()))
        if (needed := len(Matter(design, ruler_for(design.typeface)).contents(1, rows))) > 1:
            return pagination.paginate(design, chapters, entries, book.handouts, needed)
    return pages


def _measured_again(before: Book, after: Book, entries: list[Entry]) -> list[Entry]:
    result = list(entries)
    for at, span in enumerate(spans_of(after.chapters)):
        old, new = before.chapters[at], after.chapters[at]
        if before.design != after.design or old.per_page != new.per_page:
            stale = list(span)
        else:
            # With fewer to a page a key only grows, which matters if something was changed in it.
            stale = [
                i for i in span if old != new and (entries[i].changes or entries[i].key_own_pages)
            ]
        puzzles = listed.puzzles_for([entries[index].code for index in stale])
        for index, puzzle in zip(stale, puzzles, strict=True):
            result[index] = after.measure(at, index, puzzle)
    return [
        new._replace(
            position=old.position, unplaced=old.unplaced, unplaced_count=old.unplaced_count
        )
        for old, new in zip(entries, result, strict=True)
    ]


def _warnings(book: Book, entries: Sequence[Entry]) -> list[str]:
    spans = zip(book.chapters, spans_of(book.chapters), strict=True)
    crowded = [each.per_page for each, span in spans if any(entries[i].own_pages for i in span)]
    return warnings_for(replace(book.design, per_page=max(crowded, default=1)), entries)


def _changes(rules: Printer, asked: Book, book: Book, entries: Sequence[Entry]) -> Iterator[str]:
    for at, (old, new) in enumerate(zip(asked.chapters, book.chapters, strict=True)):
        for change in _fewer(rules, old, new):
            yield in_chapter(at, change) if book.design.has_chapters else change
    made = {change for entry in entries for change in entry.changes}
    size = Decimal(str(rules.smallest_type))
    if Change.NUMBERS_LEFT_OUT in made:
        yield phrase("Small numbers under %(size)s pt were left out of the keys.", size=size)
    if Change.NUMBERS_ENLARGED in made:
        yield phrase("Small numbers in the puzzles were enlarged to %(size)s pt.", size=size)
    if Change.LINES_THICKENED in made:
        width = Decimal(str(rules.thinnest_line))
        yield phrase("Thin lines were thickened to %(width)s pt.", width=width)


def in_chapter(at: int, message: str) -> str:
    return phrase("Chapter %(number)s: %(detail)s", number=at + 1, detail=message)


def _fewer(rules: Printer, old: Chapter, new: Chapter) -> Iterator[str]:
    if new.per_page != old.per_page:
        yield phrase(
            "Puzzles to a page went from %(asked)s to %(now)s, so that %(printer)s can print "
            "their lines and type.",
            asked=old.per_page,
            now=new.per_page,
            printer=rules.label,
        )
    if new.keys_per_page != old.keys_per_page:
        yield phrase(
            "Keys to a page went from %(asked)s to %(now)s, so that %(printer)s can print "
            "their lines and type.",
            asked=old.keys_per_page,
            now=new.keys_per_page,
            printer=rules.label,
        )


def _additions(pages: int) -> Iterator[str]:
    if pages:
        yield counted_phrase(
            "%(count)s page for notes was added at the end, so that the book can be bound.",
            "%(count)s pages for notes were added at the end, so that the book can be bound.",
            pages,
        )


def illegible(book: Book, entries: Sequence[Entry]) -> list[str]:
    codes = [entry.code for entry in entries if not (entry.most_per_page and entry.most_keys)]
    if not codes or (rules := book.design.rules) is None:
        return []
    return [
        phrase(
            "Even on a page of its own, %(code)s is too fine for type of %(size)s pt and lines of "
            "%(width)s pt. Choose larger paper or smaller puzzles.",
            code=codes[0],
            size=Decimal(str(rules.smallest_type)),
            width=Decimal(str(rules.thinnest_line)),
        )
    ]
