"""A book's plan: its chapters, and what is on each page. Any one page can be drawn from it."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from enum import StrEnum
from functools import cached_property
from itertools import accumulate, pairwise
from typing import NamedTuple

from i18n.messages import dump_message, load_message, phrase, phrase_in_context
from printing.engine.design import Design
from puzzles.engine.kind import Json


class Role(StrEnum):
    TITLE = "title"
    COPYRIGHT = "copyright"
    BELONGS_TO = "belongs_to"
    CONTENTS = "contents"
    HOW_TO_PLAY = "how_to_play"
    OPENING = "opening"
    PUZZLES = "puzzles"
    SOLUTIONS = "solutions"
    KEYS = "keys"
    NOTES = "notes"
    BLANK = "blank"


HEADINGS = {
    Role.CONTENTS: phrase_in_context("of a book", "Contents"),
    Role.HOW_TO_PLAY: phrase_in_context("in a book", "How to play"),
    Role.PUZZLES: phrase_in_context("in a book", "Puzzles"),
    Role.SOLUTIONS: phrase_in_context("in a book", "Solutions"),
    Role.NOTES: phrase_in_context("in a book", "Notes"),
}


@dataclass(frozen=True)
class Chapter:
    """An order without chapters is laid out as one that has no title."""

    count: int
    per_page: int = 1
    keys_per_page: int = 4
    title: str = ""
    intro: str = ""
    opening_page: bool = False
    numbering: str = "restart"
    level_label: str = ""
    #: The names of the kinds of its puzzles.
    kinds: Sequence[str] = ()

    def design_in(self, book: Design, *, keys: bool = False) -> Design:
        """How its pages look. In a book, its title is on each of them, at the head or the foot."""
        design = replace(
            book,
            per_page=self.per_page,
            answers_per_page=self.keys_per_page,
            level_label=self.level_label,
        )
        if not book.is_book:
            return design
        if keys:
            named = phrase("Solutions: %(chapter)s", chapter=self.title)
            heading = str(named if self.title else HEADINGS[Role.SOLUTIONS])
            return replace(design, title=heading, footers=(book.title, book.title))
        if self.opening_page:
            return replace(design, title="", footers=(book.title, self.title or book.title))
        return replace(design, title=self.title, footers=(book.title, book.title))


class Handout(NamedTuple):
    """Whose sheet a puzzle is, with a level to show and a link for its QR code."""

    name: str
    level: str = ""
    link: str = ""


class PlannedPage(NamedTuple):
    number: int
    role: Role
    chapter: int | None = None
    #: Its puzzles, counted from 0 through the whole book.
    figures: Sequence[int] = ()
    #: Which page it is, from 0, of something that runs on, such as long clues or the contents.
    part: int = 0
    #: How many pages its puzzle has to itself, or 0 if it may share.
    own_pages: int = 0


class Bookmark(NamedTuple):
    title: str
    #: Counted from 1.
    page: int
    #: 1 puts it under the bookmark before it that has 0, and so on.
    depth: int = 0


def spans_of(chapters: Sequence[Chapter]) -> list[range]:
    """Each chapter's places in the book."""
    starts = accumulate((chapter.count for chapter in chapters), initial=0)
    return [range(start, stop) for start, stop in pairwise(starts)]


def chapter_places(chapters: Sequence[Chapter]) -> list[int]:
    """The chapter of each place in the book."""
    return [at for at, chapter in enumerate(chapters) for _ in range(chapter.count)]


def chapter_heading(chapters: Sequence[Chapter], at: int) -> str:
    if chapters[at].title:
        return chapters[at].title
    return str(chapter_label(at) if len(chapters) > 1 else HEADINGS[Role.PUZZLES])


def chapter_label(at: int) -> str:
    return phrase("Chapter %(number)s", number=at + 1)


@dataclass(frozen=True)
class Plan:
    design: Design
    chapters: Sequence[Chapter]
    pages: Sequence[PlannedPage]
    codes: Sequence[str]
    #: One for each puzzle, or none.
    handouts: Sequence[Handout] = ()
    #: What was changed to meet the printer's rules.
    changes: Sequence[str] = ()
    warnings: Sequence[str] = ()
    #: Why it cannot be ordered.
    problems: Sequence[str] = ()

    @classmethod
    def load(
        cls, data: Json, design: Design, codes: Sequence[str], handouts: Sequence[Handout]
    ) -> "Plan":
        chapters = [Chapter(**each) for each in data["chapters"]]
        pages = [PlannedPage(number, Role(role), *rest) for number, role, *rest in data["pages"]]
        design = replace(design, gutter=data["gutter"])
        return cls(design, chapters, pages, codes, handouts, load_message(data["changes"]))

    def dump(self) -> Json:
        """What an order does not already hold."""
        return {
            "gutter": self.design.gutter,
            "chapters": [asdict(chapter) for chapter in self.chapters],
            "pages": list(self.pages),
            "changes": dump_message(self.changes),
        }

    def number_of(self, index: int) -> int:
        """The number that is printed with a puzzle."""
        return self._numbers[index]

    def page_of(self, index: int) -> int:
        return self._puzzle_pages[index].number

    def place_on_page(self, index: int) -> int:
        """From 1, in reading order, or 0 for a puzzle that is alone on its page."""
        figures = self._puzzle_pages[index].figures
        return figures.index(index) + 1 if len(figures) > 1 else 0

    @property
    def spreads(self) -> int:
        return len(self.pages) // 2 + 1

    def spread(self, at: int) -> list[int]:
        """The numbers of the pages that lie open together. The first spread, 0, has only page 1."""
        return [number for number in (2 * at, 2 * at + 1) if 1 <= number <= len(self.pages)]

    @property
    def kinds(self) -> list[str]:
        return list(dict.fromkeys(kind for chapter in self.chapters for kind in chapter.kinds))

    @property
    def bookmarks(self) -> list[Bookmark]:
        """Worded in the active language."""
        marks: dict[object, Bookmark] = {}
        for number, role, at, *_ in self.pages:
            if role in {Role.CONTENTS, Role.HOW_TO_PLAY, Role.SOLUTIONS}:
                marks.setdefault(role, Bookmark(str(HEADINGS[role]), number))
            elif role is Role.KEYS and at is not None:
                marks.setdefault(Role.SOLUTIONS, Bookmark(str(HEADINGS[Role.SOLUTIONS]), number))
                if len(self.chapters) > 1:
                    heading = chapter_heading(self.chapters, at)
                    marks.setdefault((role, at), Bookmark(heading, number, depth=1))
            elif at is not None:
                marks.setdefault(at, Bookmark(chapter_heading(self.chapters, at), number))
        return list(marks.values())

    @cached_property
    def _numbers(self) -> list[int]:
        numbers: list[int] = []
        for chapter in self.chapters:
            first = numbers[-1] + 1 if numbers and chapter.numbering == "continue" else 1
            numbers += range(first, first + chapter.count)
        return numbers

    @cached_property
    def _puzzle_pages(self) -> dict[int, PlannedPage]:
        firsts = (page for page in self.pages if page.role is Role.PUZZLES and not page.part)
        return {index: page for page in firsts for index in page.figures}
