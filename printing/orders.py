"""What a player can do with print orders."""

from collections.abc import Iterable
from functools import partial

from django.db import transaction
from django.utils import translation

from accounts.models import Player
from accounts.visitors import lock
from i18n.messages import dump_message, phrase
from printing import code_lists, files, listed, quota
from printing.engine import remarks
from printing.engine.entries import warnings_for
from printing.entries import entry_of
from printing.keys import record_reveals
from printing.models import PrintOrder, Status
from printing.search import probe
from printing.wishes import Wish
from printing.workers import parts
from puzzles import pending_sources, slow_work, sources
from puzzles.catalogue import Puzzle
from puzzles.engine.errors import ConflictError, NotFoundError

#: Processor time that a request may spend on listed codes. Workers check the rest.
_CHECKING_SECONDS = 0.3
_MEASURED = 2


def place(player: Player, wish: Wish) -> PrintOrder:
    quota.check(player, wish.count)
    samples, removed = _try_out(player, wish)
    left_out = remarks.merged(wish.left_out, removed)
    design = wish.design if wish.options["format"] == "pdf" else None
    with translation.override(wish.design.language):
        entries = [slow_work.run(entry_of, 0, puzzle, design) for puzzle in samples[:_MEASURED]]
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
            codes=[line.code for line in wish.lines],
            lines=[line.number for line in wish.lines],
            left_out=left_out,
            warnings=[
                *notes,
                *remarks.warnings_about(left_out),
                *warnings_for(wish.design, entries),
            ],
        )
        parts.begin(order)
    return order


def _notes(player: Player, wish: Wish, samples: list[Puzzle]) -> list[str]:
    """Warnings that come from the request, and so stand however the pages turn out."""
    notes = list(wish.warnings)
    kinds = [wish.recipe.kind] if wish.recipe else [line.kind for line in wish.lines]
    if any(kind.sheet_reveals for kind in kinds):
        notes.append(
            phrase("These sheets give their answers away, so your runs of them will not rank.")
        )
    if samples and sources.supplied(player, samples[0]):
        notes += samples[0].kind.supplier_warnings(samples[0].content)
    return notes


def _try_out(player: Player, wish: Wish) -> tuple[list[Puzzle], list[remarks.Remark]]:
    """Some of the order's puzzles, and any listed ones already found to be out of range."""
    if wish.recipe:
        return slow_work.run(probe, wish.recipe, wish.selection), []
    wanted, removed = slow_work.run(
        listed.first_in_range, wish.lines, wish.selection, _CHECKING_SECONDS
    )
    record_reveals(player, wish.design, [(each.kind.name, each.fingerprint) for each in wanted])
    return wanted, removed


def find(player: Player, order_id: str) -> PrintOrder:
    is_storable = order_id.isascii() and order_id.isalnum()
    return _only(player.print_orders.filter(pk=order_id) if is_storable else [])


def order_again(order: PrintOrder) -> PrintOrder:
    """A new order with the same options: new puzzles, or else the same list."""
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
    order.file, order.expires_at, order.served_at = "", None, None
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
