"""The second step: settling an order's puzzles, their sequence and their pages."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain

from i18n.messages import load_message
from printing import unplaced
from printing.chapters import chapters_of
from printing.engine import remarks
from printing.engine.entries import Entry
from printing.engine.options import Selection
from printing.engine.plans import Plan, Role, chapter_places, spans_of
from printing.keys import record_reveals
from printing.models import Part, PrintOrder
from printing.planning import PrinterRulesError, plan_of, repeat_in
from printing.search import Finder, NoneInRangeError
from printing.workers.making import book_of, in_its_chapter, keep
from printing.workers.parts import SHARES, Outcome, Step
from puzzles import registry
from puzzles.catalogue import Puzzle
from puzzles.engine.errors import RefusalError

#: Drawings in a part. Smaller parts share out better, but each repeats the fonts.
PART_WEIGHT = 50
#: Each part of a book also repeats its headings, feet and page numbers.
_BOOK_PART_WEIGHT = 100
_PARAGRAPHS_A_DRAWING = 4


def arrange(part: Part) -> Outcome:
    order = part.order
    made = order.parts.filter(step=Step.MAKE).order_by("position").values_list("entries", flat=True)
    candidates = [Entry(*values) for some in made for values in some]
    by_chapter = _settled(order, candidates)
    entries = list(chain(*by_chapter))
    plan = _plan(order, by_chapter)
    left_out = remarks.merged(order.remarks, _out_of_range(order, candidates))
    # No page is drawn before this, so no key can be fetched without its reveal.
    record_reveals(order.player, order.design, [(each.kind, each.fingerprint) for each in entries])
    runs = list(_runs(plan, entries))
    share = SHARES[Step.DRAW] / len(runs)
    parts = [
        Part(order=order, step=Step.DRAW, position=position, task={"pages": run}, share=share)
        for position, run in enumerate(runs)
    ]
    changes = {
        "count": len(entries),
        "codes": plan.codes,
        "difficulties": [entry.difficulty for entry in entries],
        "lines": [order.line_of(each.position) for each in entries] if order.is_list else [],
        "left_out": left_out,
        "unplaced": unplaced.by_sheet(entries),
        "handouts": plan.handouts,
        "plan_data": plan.dump(),
        "warnings": [
            *load_message(order.options.get("notes", [])),
            *remarks.warnings_about(left_out),
            *plan.changes,
            *plan.warnings,
        ],
        "pages": len(plan.pages) if order.format == "pdf" else 0,
    }
    return Outcome(parts=parts, changes=changes)


def _settled(order: PrintOrder, entries: list[Entry]) -> list[list[Entry]]:
    """Each chapter's, in print order."""
    if not order.codes:
        entries = _without_repeats(order, entries)
    if order.chapter_data and (repeat := repeat_in(entries)):
        raise RefusalError(repeat)
    batches = order.batches
    spans = zip(batches, spans_of(chapters_of(batches)), strict=True)
    return [_selected(entries[span.start : span.stop], each.selection) for each, span in spans]


def _selected(entries: list[Entry], selection: Selection) -> list[Entry]:
    wanted = [entry for entry in entries if selection.admits(entry.difficulty)]
    if not wanted:
        raise NoneInRangeError(selection, [entry.difficulty for entry in entries])
    return sorted(wanted, key=lambda entry: entry.difficulty) if selection.sort else wanted


def _plan(order: PrintOrder, by_chapter: Sequence[Sequence[Entry]]) -> Plan:
    book, entries = book_of(order), list(chain(*by_chapter))
    chapters = [
        replace(chapter, count=len(own), kinds=list(dict.fromkeys(each.kind for each in own)))
        for chapter, own in zip(book.chapters, by_chapter, strict=True)
    ]
    handouts = [book.handouts[each.position] for each in entries] if book.handouts else []
    plan = plan_of(replace(book, chapters=chapters, handouts=handouts), entries)
    if plan.problems:
        raise PrinterRulesError(plan.problems)
    return plan


def _out_of_range(order: PrintOrder, entries: list[Entry]) -> list[remarks.Remark]:
    selection = order.selection
    return [
        remarks.out_of_range(order.line_of(each.position), each.code, each.difficulty, selection)
        for each in entries
        if order.is_list and not selection.admits(each.difficulty)
    ]


def _without_repeats(order: PrintOrder, entries: list[Entry]) -> list[Entry]:
    """Parts cannot see each other's puzzles, so some may have made the same one."""
    batches = order.batches
    finder, chapters = Finder(batches, order.design), chapters_of(batches)
    places, spans = chapter_places(chapters), spans_of(chapters)
    if order.options.get("avoid_earlier"):
        finder.bar_earlier_orders(order.player)
    kept = [entry for entry in entries if batches[places[entry.position]].codes]
    finder.barred.update(entry.fingerprint for entry in kept)
    repeated = []
    for entry in entries:
        if (search := finder.searches.get(places[entry.position])) is None:
            continue
        if entry.fingerprint in finder.barred:
            repeated.append(entry.position)
        else:
            kept.append(entry)
            search.seen.add(entry.fingerprint)
            finder.barred.add(entry.fingerprint)

    def another(position: int) -> tuple[int, Puzzle]:
        with in_its_chapter(order, at := places[position]):
            return position, finder.find(at, position - spans[at].start)

    return sorted([*kept, *keep(order, map(another, repeated))])


def _runs(plan: Plan, entries: Sequence[Entry]) -> Iterator[tuple[int, int]]:
    """The start and the end of each part's pages. Keys begin a part of their own."""
    first_key = next((page.number - 1 for page in plan.pages if page.role is Role.KEYS), 0)
    weights = [_weight(entry) for entry in entries]
    most = _BOOK_PART_WEIGHT if plan.design.is_book else PART_WEIGHT
    for section in filter(None, (plan.pages[:first_key], plan.pages[first_key:])):
        loads = [0 if page.part else sum(weights[at] for at in page.figures) for page in section]
        # Parts of one size end together, so that no worker waits for another.
        share = sum(loads) / max(1, math.ceil(sum(loads) / most))
        start, load, left = section[0].number - 1, 0, sum(loads)
        for page, own in zip(section, loads, strict=True):
            load, left = load + own, left - own
            if load >= share and left and page.part + 1 >= page.own_pages:
                yield start, page.number
                start, load = page.number, 0
        yield start, section[-1].number


def _weight(entry: Entry) -> int:
    kind = registry.site_named(entry.kind).kind
    bulk = kind.bulk(kind.options_of(entry.code))
    return math.ceil(bulk) + entry.paragraphs // _PARAGRAPHS_A_DRAWING
