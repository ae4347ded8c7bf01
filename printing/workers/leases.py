"""Taking a part and keeping it. A lease that is not renewed lapses, which frees the part."""

import logging
import math
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta

from django.conf import settings
from django.db import Error as DatabaseError
from django.db import connection, transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from printing.models import UNFINISHED, Part, PrintOrder, Status
from puzzles.ids import new_id

logger = logging.getLogger(__name__)

#: Work that has hung must not keep its part for ever.
_LONGEST_HOLD_SECONDS = 900
_RENEWALS_A_LEASE = 4


def free_parts() -> QuerySet[Part]:
    return Part.objects.filter(free_at__lte=timezone.now())


def claim() -> Part | None:
    """Take a part for the player who has waited longest, from their smallest order."""
    turn = F("order__served_at").asc(nulls_first=True)
    waiting = ("order__count", "order__created_at", "pk")
    while pk := free_parts().order_by(turn, *waiting).values_list("pk", flat=True).first():
        lease = new_id()
        taken = {"lease": lease, "free_at": _lapses_at(), "attempts": F("attempts") + 1}
        free_parts().filter(pk=pk).update(**taken)
        if part := Part.objects.select_related("order").filter(pk=pk, lease=lease).first():
            _note_served(part.order)
            return part
    return None


def release(part: Part, after_seconds: float) -> None:
    _held(part).update(free_at=timezone.now() + timedelta(seconds=after_seconds))


@contextmanager
def kept(part: Part) -> Iterator[None]:
    """Renew the lease from another thread for as long as the block runs."""
    ended = threading.Event()
    renewer = threading.Thread(target=_renew, args=(part, ended), daemon=True)
    renewer.start()
    try:
        yield
    finally:
        ended.set()
        renewer.join()


def _renew(part: Part, ended: threading.Event) -> None:
    pause = settings.PRINT_LEASE_SECONDS / _RENEWALS_A_LEASE
    for _ in range(math.ceil(_LONGEST_HOLD_SECONDS / pause)):
        if ended.wait(pause):
            return
        try:
            _held(part).update(free_at=_lapses_at())
        except DatabaseError:
            logger.warning("Could not renew the lease on a part of a print order")
        finally:
            connection.close()


def _held(part: Part) -> QuerySet[Part]:
    return Part.objects.filter(pk=part.pk, lease=part.lease, free_at__isnull=False)


def _lapses_at() -> datetime:
    return timezone.now() + timedelta(seconds=settings.PRINT_LEASE_SECONDS)


def _note_served(order: PrintOrder) -> None:
    if order.status == Status.QUEUED:
        PrintOrder.objects.filter(pk=order.pk, status=Status.QUEUED).update(status=Status.RENDERING)
    # Turns go by player, so placing many orders gains nobody a larger share of the workers.
    unfinished = PrintOrder.objects.filter(player_id=order.player_id, status__in=UNFINISHED)
    with transaction.atomic():
        idle = unfinished.select_for_update(skip_locked=True).values_list("pk", flat=True)
        PrintOrder.objects.filter(pk__in=list(idle)).update(served_at=timezone.now())
