"""What a player can do with print orders."""

import time
from collections.abc import Iterable, Sequence
from contextlib import nullcontext
from dataclasses import replace
from functools import partial
from itertools import cycle, islice

from django.db import transaction
from django.utils import translation

from accounts.models import Player
from accounts.visitors import lock
from i18n.messages import dump_message, phrase
from printing import code_lists, files, listed, quota
from printing.chapters import Batch, chapters_of
from printing.covers import pictures
from printing.engine import pagination, remarks
from printing.engine.entries import Entry, warnings_for
from printing.engine.plans import spans_of
from printing.keys import record_reveals
from printing.models import PrintOrder, Status
from printing.planning import Book, PrinterRulesError, illegible, miscount, plan_of
from printing.rendering.fonts import typeface_warnings
from printing.search import probe
from printing.wishes import Wish, blaming_chapter
from printing.workers import parts
from puzzles import pending_sources, registry, slow_work, sources
from puzzles.catalogue import Puzzle
from puzzles.engine.errors import ConflictError, NotFoundError

#: Processor time that a request may spend on listed codes. Workers check the rest.
_CHECKING_SECONDS = 0.3
#: After this long on its first chapters, the others are left to the workers.
_TRYING_SECONDS = 1.0
#: Samples of each chapter, and listed puzzles of a printer's book that may be too short.
_MEASURED, _MEASURED_IN_FULL = 2, 40


def place(player: Player, wish: Wish) -> PrintOrder:
    quota.check(player, wish.count)
    pictures.check(player, wish.options)
    if wish.handouts:
        assert len(wish.handouts) == wish.count, "each puzzle needs its handout"
        wish = replace(wish, options={**wish.options, "name_line": True})
    samples, removed = slow_work.run(_try_out, wish)
    left_out = remarks.merged(wish.left_out, removed)
    with translation.override(wish.design.language):
        foreseen = slow_work.run(_foresee, wish, samples)
    known = (some for batch, some in zip(wish.batches, samples, strict=False) if not batch.recipe)
    answers = [(each.kind.name, each.fingerprint) for some in known for each in some]
    record_reveals(player, wish.design, answers)
    notes = _notes(player, wish, samples)
    with transaction.atomic():
        lock(player)
        quota.charge(player, wish.count)
        pending_sources.keep(shown=False)
        order = PrintOrder.objects.create(
            player=player,
            kind=wish.kind_name,
            count=wish.count,
            options={**wish.options, "notes": dump_message(notes)},
            recipe_data=wish.recipe.dump() if wish.recipe else None,
            chapter_data=[batch.dump() for batch in wish.chapters],
            handouts=list(wish.handouts),
            codes=_known_codes(wish.batches),
            lines=[line.number for line in wish.lines],
            left_out=left_out,
            warnings=[*notes, *remarks.warnings_about(left_out), *foreseen],
        )
        parts.begin(order)
    return order


def _known_codes(batches: Sequence[Batch]) -> list[str]:
    """None, until all are known."""
    is_listed = not any(batch.recipe for batch in batches)
    return [code for batch in batches for code in batch.codes] if is_listed else []


def _notes(player: Player, wish: Wish, samples: list[list[Puzzle]]) -> list[str]:
    """Warnings that come from the request, and so stand however the pages turn out."""
    notes = [*wish.warnings, *typeface_warnings(wish.design.typeface)]
    kinds = {name for batch in wish.batches for name in batch.chapter.kinds}
    if any(registry.site_named(name).kind.sheet_reveals for name in kinds):
        notes.append(
            phrase("These sheets give their answers away, so your runs of them will not rank.")
        )
    for first in (some[0] for some in samples if some):
        if sources.supplied(player, first):
            notes += first.kind.supplier_warnings(first.content)
    return notes


def _try_out(wish: Wish) -> tuple[list[list[Puzzle]], list[remarks.Remark]]:
    """Some puzzles of its first chapters, and any listed ones already found to be out of range."""
    if wish.lines:
        wanted, removed = listed.first_in_range(wish.lines, wish.selection, _CHECKING_SECONDS)
        return [wanted], removed
    began, samples = time.thread_time(), []
    for at, batch in enumerate(wish.batches):
        with blaming_chapter(at) if wish.chapters else nullcontext():
            if batch.recipe:
                samples.append(probe(batch.recipe, batch.selection, among=len(wish.batches)))
            else:
                lines = listed.lines_of(batch.codes[:_MEASURED_IN_FULL])
                samples.append(listed.first_puzzles(lines, _CHECKING_SECONDS))
        if time.thread_time() - began > _TRYING_SECONDS:
            break
    return samples, []


def _foresee(wish: Wish, samples: list[list[Puzzle]]) -> list[str]:
    """The warnings that the samples give. Refuses a book that plainly cannot suit its printer."""
    batches, is_pdf = wish.batches, wish.options["format"] == "pdf"
    book = Book.of(wish.design, chapters_of(batches), wish.handouts, is_pdf=is_pdf)
    spans, rules = spans_of(book.chapters), book.design.rules
    fewest = pagination.fewest_pages(book.design, book.chapters) if rules else 0
    may_be_short = rules is not None and fewest < rules.least_pages
    measured = [
        [book.measure(at, spans[at].start, each) for each in islice(some, most)]
        for at, some in enumerate(samples)
        for most in [_MEASURED_IN_FULL if may_be_short and batches[at].codes else _MEASURED]
    ]
    if may_be_short and _tell_all(batches, measured):
        alike = (islice(cycle(some), len(span)) for some, span in zip(measured, spans, strict=True))
        problems = plan_of(book, [entry for some in alike for entry in some]).problems
    else:
        may_shrink = bool(wish.lines) and wish.selection.has_range
        problems = [] if may_be_short or may_shrink else miscount(book, fewest)
    entries = [entry for some in measured for entry in some]
    if problems := problems or illegible(book, entries):
        raise PrinterRulesError(problems)
    # Samples do not take turns at a list, so their words say nothing of the book's.
    return warnings_for(wish.design, [entry._replace(words=()) for entry in entries])


def _tell_all(batches: Sequence[Batch], measured: Sequence[Sequence[Entry]]) -> bool:
    """Whether every chapter has samples, or all of its listed puzzles."""
    return len(measured) == len(batches) and all(
        len(some) >= (len(batch.codes) or 1) for batch, some in zip(batches, measured, strict=True)
    )


def find(player: Player, order_id: str) -> PrintOrder:
    is_storable = order_id.isascii() and order_id.isalnum()
    return _only(player.print_orders.filter(pk=order_id) if is_storable else [])


def order_again(order: PrintOrder) -> PrintOrder:
    """A new order with the same options: new puzzles, or else the same list."""
    if order.chapter_data:
        batches = order.batches
        listed.check_available(listed.lines_of([code for each in batches for code in each.codes]))
        return place(order.player, Wish(order.options, chapters=batches))
    if order.recipe:
        return place(order.player, Wish(order.options, order.recipe))
    lines = slow_work.run(code_lists.read_items, order.codes)
    listed.check_available(lines)
    return place(order.player, Wish(order.options, lines=lines))


@transaction.atomic
def render_again(order: PrintOrder) -> PrintOrder:
    """Start the same order afresh, with the same puzzles if they had been chosen."""
    lock(order.player)
    order = _locked(order)
    if order.is_unfinished or order.has_file:
        return order
    quota.charge(order.player, order.count)
    order.status, order.progress, order.reason = Status.QUEUED, 0, ""
    order.file, order.expires_at, order.served_at, order.checklist = "", None, None, []
    order.save()
    parts.begin(order)
    return order


@transaction.atomic
def cancel(order: PrintOrder) -> PrintOrder:
    order = _locked(order)
    if order.is_unfinished:
        order.status = Status.CANCELLED
        order.save(update_fields=["status"])
        order.parts.all().delete()
        transaction.on_commit(partial(files.remove, order.pk))
    elif order.status != Status.CANCELLED:
        raise ConflictError(phrase("This order has already ended, so it cannot be cancelled."))
    return order


@transaction.atomic
def delete(order: PrintOrder) -> None:
    _locked(order).delete()


def _locked(order: PrintOrder) -> PrintOrder:
    return _only(PrintOrder.objects.select_for_update().filter(pk=order.pk))


def _only(orders: Iterable[PrintOrder]) -> PrintOrder:
    for order in orders:
        return order
    raise NotFoundError(phrase("You have no such print order."))
