"""An order's files, which live in one folder of Django's default storage.

Each is written under a new name, and counts only once a row names it. So a file that was cut short
is never read, and it is removed with the other strays.
"""

import logging
from collections.abc import Iterable
from contextlib import suppress
from typing import IO

from django.core.files import File
from django.core.files.storage import default_storage
from django.utils import timezone

from i18n.messages import phrase
from printing.models import PrintOrder, Status
from puzzles.engine.errors import ConflictError, RefusalError

logger = logging.getLogger(__name__)

_ROOT = "print-orders"
_NOT_READY = phrase("This order has no file yet, because it is still being made.")
_NO_FILE: dict[str, str] = {
    Status.FAILED: phrase("This order has no file, because it failed."),
    Status.CANCELLED: phrase("This order has no file, because it was cancelled."),
}


class ExpiredError(RefusalError):
    code = "expired"
    status = 410

    def __init__(self) -> None:
        super().__init__(
            phrase("This order’s file has expired. Render it again to get the same puzzles.")
        )


def save(order_id: str, name: str, content: IO[bytes]) -> str:
    return default_storage.save(f"{_ROOT}/{order_id}/{name}", File(content))


def check_finished(order: PrintOrder) -> None:
    if order.is_expired:
        raise ExpiredError
    if not order.has_file:
        raise ConflictError(_NO_FILE.get(order.status, _NOT_READY), code="not_ready")


def open_finished(order: PrintOrder) -> IO[bytes]:
    check_finished(order)
    try:
        return default_storage.open(order.file)
    except FileNotFoundError:
        # As after a restore without the files. From now on the page offers to render it again.
        PrintOrder.objects.filter(pk=order.pk, file=order.file).update(file="")
        raise ExpiredError from None


def remove(order_id: str, names: Iterable[str] | None = None) -> None:
    """Remove those of an order's files, or all. What fails now is left for `remove_strays`."""
    try:
        for name in _names(order_id) if names is None else names:
            default_storage.delete(name)
        if not _names(order_id):
            default_storage.delete(f"{_ROOT}/{order_id}")
    except Exception:  # Each storage backend has errors of its own.
        logger.exception("Could not remove the files of a print order")


def remove_strays() -> None:
    """Remove expired files, and any that a killed worker or a failed removal left behind."""
    PrintOrder.objects.filter(expires_at__lte=timezone.now()).exclude(file="").update(file="")
    for order_id in _listing(_ROOT)[0]:
        # Listed before the row is read, so that nothing newer than the row is judged by it.
        names = _names(order_id)
        order = PrintOrder.objects.only("status", "file").filter(pk=order_id).first()
        if order is None or not order.is_unfinished:
            remove(order_id, [name for name in names if order is None or name != order.file])


def _names(order_id: str) -> list[str]:
    folder = f"{_ROOT}/{order_id}"
    return [f"{folder}/{name}" for name in _listing(folder)[1]]


def _listing(folder: str) -> tuple[list[str], list[str]]:
    with suppress(FileNotFoundError):
        return default_storage.listdir(folder)
    return [], []
