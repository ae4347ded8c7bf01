"""A worker's turn at a sort of work that must never take up more than one worker."""

import time
from collections.abc import Callable

from django.db.models import QuerySet

from background import leases
from background.leases import Work
from background.queueing import enqueue

#: After this long, other tasks get their turn with the worker.
TURN_SECONDS = 3


def take_turn(rows: QuerySet[Work], carry_out: Callable[[Work], None], task_name: str) -> None:
    """Carry out free rows in their order. `carry_out` releases or deletes each.

    Two workers may start at the same moment. The first to finish a row then sees the other's
    lease, and leaves.
    """
    began = time.monotonic()
    while not leases.taken(rows).exists() and (row := leases.claim(rows)):
        with leases.kept(row):
            carry_out(row)
        if time.monotonic() - began >= TURN_SECONDS:
            enqueue(task_name)
            return
