"""The first page of an order, before it is placed."""

import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import cycle, islice

from accounts.models import Player
from printing import listed
from printing.engine.entries import warnings_for
from printing.engine.frames import title_page
from printing.engine.page import Page
from printing.engine.recipes import Recipe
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


def preview_of(player: Player, wish: Wish) -> Preview:
    """New puzzles are shown by samples. A listed sheet that is a reveal is not shown at all."""
    design = wish.design
    if wish.recipe:
        shown, others = slow_work.run(_samples, wish.recipe, design.per_page)
        secret = [(each.kind.name, each.fingerprint) for each in shown if each.kind.sheet_reveals]
        record_reveals(player, design, secret)
    else:
        shown, others = slow_work.run(_listed, wish)
    return slow_work.run(_preview, wish, shown, others)


def _preview(wish: Wish, shown: list[Puzzle], others: list[Puzzle]) -> Preview:
    design = wish.design
    is_pdf = wish.options["format"] == "pdf"
    entries = [entry_of(0, each, design if is_pdf else None) for each in others]
    scores = [entry.difficulty for entry in entries]
    pages = _first_pages(wish, shown) if is_pdf and shown else []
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


def _listed(wish: Wish) -> tuple[list[Puzzle], list[Puzzle]]:
    """The first page's puzzles, and those together with one of each other size."""
    per_page = wish.design.per_page
    sizes = {line.code.rpartition("-")[0]: line for line in wish.lines[per_page:]}
    lines = [*wish.lines[:per_page], *islice(reversed(sizes.values()), 4 * _SAMPLES)]
    puzzles = listed.first_puzzles(lines, _SECONDS)
    shown = puzzles[:per_page]
    return [] if any(each.kind.sheet_reveals for each in shown) else shown, puzzles
