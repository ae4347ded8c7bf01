"""Taking a row of work and keeping it. A lease that is not renewed lapses, which frees the row."""

import logging
import math
import secrets
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from typing import Any, TypeVar

from django.conf import settings
from django.db import Error as DatabaseError
from django.db import connection, models
from django.db.models import F, QuerySet
from django.utils import timezone

logger = logging.getLogger(__name__)

_LEASE_LENGTH = 20
_RENEWALS_A_LEASE = 4


class Leased(models.Model):
    """A piece of work. Whoever holds its `lease` is working on it."""

    lease = models.CharField(max_length=_LEASE_LENGTH, blank=True)
    free_at = models.DateTimeField(
        null=True, default=timezone.now, db_index=True, help_text="Null once it is done."
    )
    attempts = models.PositiveSmallIntegerField(default=0)

    class Meta:
        abstract = True


Work = TypeVar("Work", bound=Leased)


def free(rows: QuerySet[Work]) -> QuerySet[Work]:
    return rows.filter(free_at__lte=timezone.now())


def taken(rows: QuerySet[Work]) -> QuerySet[Work]:
    """Those that some worker holds now."""
    return rows.filter(free_at__gt=timezone.now()).exclude(lease="")


def claim(rows: QuerySet[Work]) -> Work | None:
    """Take the first free row. Of workers that try at once, only one's `UPDATE` finds it free."""
    table = rows.model._base_manager.all()
    while (pk := free(rows).values_list("pk", flat=True).first()) is not None:
        lease = secrets.token_hex(_LEASE_LENGTH // 2)
        free(table).filter(pk=pk).update(
            lease=lease, free_at=_lapses_at(), attempts=F("attempts") + 1
        )
        if row := rows.filter(pk=pk, lease=lease).first():
            return row
    return None


def held(row: Work) -> QuerySet[Work]:
    """The row, unless it is done or another worker has taken it since it was claimed."""
    return type(row)._base_manager.filter(pk=row.pk, lease=row.lease, free_at__isnull=False)


def release(row: Leased, after_seconds: float = 0, **changes: Any) -> bool:
    """Give the row up, with those changes. False, and nothing changes, if it was already lost."""
    free_at = timezone.now() + timedelta(seconds=after_seconds)
    return bool(held(row).update(**{"lease": "", "free_at": free_at, **changes}))


@contextmanager
def kept(row: Leased) -> Iterator[None]:
    """Renew the lease from another thread for as long as the block runs."""
    ended = threading.Event()
    renewer = threading.Thread(target=_renew, args=(row, ended), daemon=True)
    renewer.start()
    try:
        yield
    finally:
        ended.set()
        renewer.join()


def _renew(row: Leased, ended: threading.Event) -> None:
    pause = settings.PRINT_LEASE_SECONDS / _RENEWALS_A_LEASE
    # Work that has hung must not keep its row for ever.
    for _ in range(math.ceil(settings.CELERY_TASK_TIME_LIMIT / pause)):
        if ended.wait(pause):
            return
        try:
            held(row).update(free_at=_lapses_at())
        except DatabaseError:
            logger.warning("Could not renew the lease on a %s", row._meta.verbose_name)
        finally:
            connection.close()


def _lapses_at() -> datetime:
    return timezone.now() + timedelta(seconds=settings.PRINT_LEASE_SECONDS)
