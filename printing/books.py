"""A book before it is ordered: choosing its puzzles, planning it, and drawing any of its pages.

Nothing here writes, so it may all run as slow work. The caller records reveals.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from itertools import chain
from typing import Any

from django.utils import translation
from django.utils.safestring import SafeString

from accounts.models import Player
from printing import listed, search
from printing.chapters import kinds_of
from printing.engine.options import CHAPTER_OPTIONS, SELECTION_OPTIONS
from printing.engine.page import Page
from printing.engine.plans import Plan, Role, chapter_places
from printing.pages import lay_out
from printing.planning import Book, plan_of, repeat_in
from printing.rendering.pdf import render_pdf
from printing.rendering.svg import render_svgs
from printing.wishes import Wish
from puzzles import registry


class Finder(search.Finder):
    """Finds further puzzles for a book that has those `codes`. It never gives one to `avoid`."""

    def __init__(
        self, player: Player | None, wish: Wish, codes: Sequence[str], avoid: Collection[str] = ()
    ) -> None:
        super().__init__(wish.batches, wish.design)
        if player and wish.options.get("avoid_earlier"):
            self.bar_earlier_orders(player)
            self.note_earlier_words(player)
        self.note(codes)
        self.bar(avoid)


def with_codes(fields: Mapping[str, Any], codes: Sequence[Sequence[str]]) -> dict[str, Any]:
    """An order's fields that print just those puzzles, a list for each chapter, as they stand."""
    kept = {option.name for option in CHAPTER_OPTIONS}
    chapters = [
        {**{name: chapter[name] for name in chapter if name in kept}, "codes": list(own)}
        for chapter, own in zip(fields["chapters"], codes, strict=True)
    ]
    choosing = {option.name for option in SELECTION_OPTIONS}
    return {**{name: fields[name] for name in fields if name not in choosing}, "chapters": chapters}


def plan(wish: Wish, codes: Sequence[Sequence[str]] | None = None, *, sample: bool = False) -> Plan:
    """With a list of codes for each chapter, or the wish's own. A `sample` has any length."""
    codes = [batch.codes for batch in wish.batches] if codes is None else codes
    chapters = [
        replace(batch.chapter, count=len(own), kinds=kinds_of(own))
        for batch, own in zip(wish.batches, codes, strict=True)
    ]
    book, puzzles = Book.of(wish.design, chapters), listed.puzzles_for(list(chain(*codes)))
    with translation.override(book.design.language):
        places = enumerate(chapter_places(chapters))
        entries = [book.measure(at, index, next(puzzles)) for index, at in places]
        made = plan_of(book, entries, sample=sample)
    repeat = "" if sample else repeat_in(entries)
    return replace(made, problems=[*made.problems, repeat]) if repeat else made


def pages(plan: Plan, numbers: Sequence[int]) -> list[Page]:
    with translation.override(plan.design.language):
        return lay_out(plan, [plan.pages[number - 1] for number in numbers])


def svgs(plan: Plan, numbers: Sequence[int]) -> list[SafeString]:
    return render_svgs(pages(plan, numbers), plan.design)


def pdf(plan: Plan, numbers: Sequence[int] | None = None) -> bytes:
    """For a few pages. Workers draw a whole book, in parts."""
    numbers = range(1, len(plan.pages) + 1) if numbers is None else numbers
    return render_pdf(pages(plan, numbers), plan.design, plan.design.title)


def answers_on(plan: Plan, numbers: Sequence[int]) -> list[str]:
    """The codes of the puzzles whose answers those pages give away."""
    shown = (plan.pages[number - 1] for number in numbers)
    figures = ((page.role, plan.codes[index]) for page in shown for index in page.figures)
    return [
        code for role, code in figures if role is Role.KEYS or registry.kind_for(code).sheet_reveals
    ]
