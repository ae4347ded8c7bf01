"""Changing many rows in short transactions, so that play never waits long for SQLite's lock."""

import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Any

from django.db import connection, transaction
from django.db.models import QuerySet

MOST_ROWS = 200
#: A row may be megabytes long, so batches start small, and grow while they take less than this.
_FEWEST_ROWS, _SECONDS = 20, 0.05


@contextmanager
def short_transaction() -> Iterator[None]:
    """One of a series. On SQLite the lock is then left free for as long as it was held."""
    with transaction.atomic():
        began = time.monotonic()
        yield
    # SQLite has no queue for its lock: a waiting writer gets it only by finding it free.
    if connection.vendor == "sqlite" and not connection.in_atomic_block:
        time.sleep(time.monotonic() - began)


def delete(
    rows: QuerySet[Any], keys: Iterable[object] | None = None, most: int | None = None
) -> int:
    """Delete the rows, or only those with these keys, and say how many went."""
    return _change(rows, keys, most or MOST_ROWS, lambda batch: batch.only("pk").delete())


def update(rows: QuerySet[Any], **values: object) -> int:
    return _change(rows, None, MOST_ROWS, lambda batch: batch.update(**values))


def _change(
    rows: QuerySet[Any],
    keys: Iterable[object] | None,
    most: int,
    act: Callable[[QuerySet[Any]], object],
) -> int:
    """Passes over a row that someone else has locked, or that has ceased to be among `rows`."""
    rows = rows.order_by()
    remaining = iter(list(rows.values_list("pk", flat=True)) if keys is None else keys)
    changed, size = 0, min(_FEWEST_ROWS, most)
    while some := list(islice(remaining, size)):
        with short_transaction():
            began = time.monotonic()
            free = rows.filter(pk__in=some).select_for_update(skip_locked=True, of=["self"])
            locked = list(free.values_list("pk", flat=True))
            act(rows.model._base_manager.filter(pk__in=locked))
            was_quick = time.monotonic() - began < _SECONDS
        changed += len(locked)
        size = min(size * 2 if was_quick else max(size // 2, _FEWEST_ROWS), most)
    return changed
