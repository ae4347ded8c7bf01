"""An order's parts as rows, from its first to its last. These rows, not messages, are the truth.

Every change locks the order's row and names the lease under which the work was done, so a part
counts once, however many workers took it up.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from django.db import transaction
from django.db.models import F

from printing import files
from printing.chapters import chapters_of
from printing.engine.entries import Entry
from printing.engine.plans import spans_of
from printing.models import UNFINISHED, Part, PrintOrder, Status
from puzzles.queueing import enqueue

Step = Part.Step
#: Each step's share of the progress bar.
SHARES = {Step.MAKE: 0.4, Step.ARRANGE: 0.02, Step.DRAW: 0.53, Step.BIND: 0.05}
_FOLLOWED_BY = {Step.MAKE: Step.ARRANGE, Step.DRAW: Step.BIND}
_MOST_TO_MAKE = 100
_MOST_WOKEN = 16


@dataclass(frozen=True)
class Outcome:
    """What came of a part: its results, further parts, and new values for the order's fields."""

    entries: Sequence[Entry] = ()
    file: str = ""
    parts: Sequence[Part] = ()
    changes: dict[str, Any] = field(default_factory=dict)


def wake_workers(count: int = 1) -> None:
    enqueue("printing.tasks.work", copies=min(count, _MOST_WOKEN))


def begin(order: PrintOrder) -> None:
    size, everywhere = min(_MOST_TO_MAKE, -(-order.count // 4)), range(order.count)
    if dealt := _dealt_positions(order):
        # A plain order may hold thousands, so its words are dealt in runs that workers can share.
        chains = making_parts(order, dealt, len(dealt) if order.design.is_book else _MOST_TO_MAKE)
        for chain in chains:
            chain.task["used"] = None
        others = everywhere[: dealt.start], everywhere[dealt.stop :]
        first = [*chains, *(part for some in others for part in making_parts(order, some, size))]
    else:
        first = making_parts(order, everywhere, size)
    wake_workers(len(Part.objects.bulk_create(first)))


def _dealt_positions(order: PrintOrder) -> range:
    """Where each puzzle depends on the words that earlier ones used. They are made in turn."""
    batches = [] if order.codes else order.batches
    spans = zip(batches, spans_of(chapters_of(batches)), strict=True)
    dealt = [span for batch, span in spans if batch.is_dealt(order.design)]
    return range(dealt[0].start, dealt[-1].stop) if dealt else range(0)


def making_parts(order: PrintOrder, positions: range, size: int) -> list[Part]:
    runs = [positions[start : start + size] for start in range(0, len(positions), size)]
    return [
        Part(
            order=order,
            step=Step.MAKE,
            position=run.start,
            task={"stop": run.stop},
            share=SHARES[Step.MAKE] * len(run) / order.count,
        )
        for run in runs
    ]


@transaction.atomic
def finish(part: Part, outcome: Outcome) -> bool:
    """Keep the outcome, unless the order has ended or another worker now holds the part."""
    if not _holds(part):
        return False
    Part.objects.filter(pk=part.pk).update(free_at=None, entries=outcome.entries, file=outcome.file)
    following = Part.objects.bulk_create(outcome.parts or _next_step(part))
    handed_on = sum(each.share for each in following if each.step == part.step)
    changes = {"progress": F("progress") + max(0, part.share - handed_on), **outcome.changes}
    PrintOrder.objects.filter(pk=part.order_id).update(**changes)
    if part.step == Step.BIND:
        _clear_away(part.order_id)
    # This worker goes straight on to one of them.
    wake_workers(len(following) - 1)
    return True


@transaction.atomic
def fail(part: Part, reason: str) -> None:
    if _holds(part):
        PrintOrder.objects.filter(pk=part.order_id).update(status=Status.FAILED, reason=reason)
        Part.objects.filter(order_id=part.order_id).delete()
        transaction.on_commit(partial(files.remove, part.order_id))


def _holds(part: Part) -> bool:
    order = PrintOrder.objects.select_for_update().filter(pk=part.order_id, status__in=UNFINISHED)
    held = Part.objects.filter(pk=part.pk, lease=part.lease, free_at__isnull=False)
    return bool(order.values_list("pk")) and bool(held.select_for_update().values_list("pk"))


def _next_step(part: Part) -> list[Part]:
    step = _FOLLOWED_BY.get(Step(part.step))
    if step is None or Part.objects.filter(order_id=part.order_id, free_at__isnull=False).exists():
        return []
    return [Part(order_id=part.order_id, step=step, share=SHARES[step])]


def _clear_away(order_id: str) -> None:
    parts = Part.objects.filter(order_id=order_id)
    drawn = list(parts.filter(step=Step.DRAW).values_list("file", flat=True))
    parts.delete()
    transaction.on_commit(partial(files.remove, order_id, drawn))
