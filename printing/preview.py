"""The first page of an order, before it is placed."""

import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import cycle, islice

from django.utils import translation

from accounts.models import Player
from printing import listed
from printing.code_lists import Line
from printing.engine.entries import warnings_for
from printing.engine.frames import title_page
from printing.engine.page import Page
from printing.engine.recipes import Recipe
from printing.engine.remarks import Remark
from printing.entries import entry_of
from printing.figures import figure_of, section_of
from printing.keys import record_reveals
from printing.models import describe_contents
from printing.wishes import Wish
from puzzles import catalogue, slow_work
from puzzles.catalogue import Puzzle
from puzzles.engine.errors import GenerationError

#: Processor time after which a preview makes do with the puzzles that it has.
_SECONDS = 0.3
_SAMPLES = 6
_SPARE_SEEDS = "ab"


@dataclass(frozen=True)
class Preview:
    pages: list[Page]
    warnings: list[str]
    #: The least and most difficulty among the puzzles that were looked at.
    scores: tuple[int, int]
    #: Those of them that are listed, and that the range of difficulty removes.
    removed: Sequence[Remark] = ()
    #: Whether the range may remove others too.
    may_remove_more: bool = False


def preview_of(player: Player, wish: Wish) -> Preview:
    """New puzzles are shown by samples. A listed sheet that is a reveal is not shown at all."""
    design = wish.design
    if wish.recipe:
        shown, others = slow_work.run(_samples, wish.recipe, design.per_page)
        secret = [(each.kind.name, each.fingerprint) for each in shown if each.kind.sheet_reveals]
        record_reveals(player, design, secret)
        return slow_work.run(_preview, wish, shown, others)
    return slow_work.run(_listed_preview, wish)


def _preview(wish: Wish, shown: list[Puzzle], others: list[Puzzle]) -> Preview:
    design = wish.design
    is_pdf = wish.options["format"] == "pdf"
    with translation.override(design.language):
        entries = [entry_of(0, each, design if is_pdf else None) for each in others]
        pages = _first_pages(wish, shown) if is_pdf and shown else []
    scores = [entry.difficulty for entry in entries]
    return Preview(pages, warnings_for(design, entries), (min(scores), max(scores)))


def _first_pages(wish: Wish, puzzles: Sequence[Puzzle]) -> list[Page]:
    design, section = wish.design, section_of(wish.design)
    contents = describe_contents(wish.kind_name, wish.count)
    pages = [title_page(design, contents, section.ruler)] if design.title_page else []
    figures = [figure_of(puzzle, number, section) for number, puzzle in enumerate(puzzles, 1)]
    return [*pages, next(section.lay_out(figures, len(pages) + 1))]


def _samples(recipe: Recipe, per_page: int) -> tuple[list[Puzzle], list[Puzzle]]:
    """Puzzles for the first page, and those together with one from the far end of the ramp."""
    began, samples = time.thread_time(), list[Puzzle]()
    for index in range(min(_SAMPLES, recipe.count)):
        samples.append(_sample(recipe, index))
        if time.thread_time() - began > _SECONDS:
            break
    last = [_sample(recipe, recipe.count - 1)] if recipe.last else []
    return list(islice(cycle(samples), min(per_page, recipe.count))), [*samples, *last]


def _sample(recipe: Recipe, index: int) -> Puzzle:
    """Its seed is fixed, so the picture holds still while the layout is changed."""
    kind, options, seed = recipe.kind, recipe.options_at(index), f"demo{index % _SAMPLES}"
    for spare in _SPARE_SEEDS:
        with suppress(GenerationError):
            return catalogue.build(kind, kind.make_code(options, seed + spare))
    return catalogue.build(kind, kind.make_code(options, seed))


def _listed_preview(wish: Wish) -> Preview:
    lines = wish.lines if wish.selection.has_range else _first_page_and_other_sizes(wish)
    wanted, removed = listed.first_in_range(lines, wish.selection, _SECONDS)
    shown = wanted[: wish.design.per_page]
    if any(each.kind.sheet_reveals for each in shown):
        shown = []
    unseen = wish.selection.has_range and len(wanted) + len(removed) < len(lines)
    if not wanted:
        scores = [each.difficulty or 0 for each in removed]
        return Preview([], [], (min(scores), max(scores)), removed, unseen)
    by_size = {_size_of(each.code): each for each in wanted}
    measured = [*wanted[: wish.design.per_page], *islice(by_size.values(), 4 * _SAMPLES)]
    return replace(_preview(wish, shown, measured), removed=removed, may_remove_more=unseen)


def _first_page_and_other_sizes(wish: Wish) -> list[Line]:
    per_page = wish.design.per_page
    sizes = {_size_of(line.code): line for line in wish.lines[per_page:]}
    return [*wish.lines[:per_page], *islice(reversed(sizes.values()), 4 * _SAMPLES)]


def _size_of(code: str) -> str:
    return code.rpartition("-")[0]
