"""A worker's turn. A message says only "there may be work", so losing or doubling one is safe."""

import errno
import logging
import time

from django.conf import settings
from django.db import InterfaceError, OperationalError
from django.utils import translation

from i18n.messages import phrase
from printing import files
from printing.models import Part
from printing.workers import arranging, drawing, leases, making, parts
from printing.workers.parts import Step
from puzzles.engine.errors import RefusalError

logger = logging.getLogger(__name__)

MOST_ATTEMPTS = 5
#: After this long, other kinds of task get their turn with the worker.
_TURN_SECONDS = 3
_STEPS = {
    Step.MAKE: making.make,
    Step.ARRANGE: arranging.arrange,
    Step.DRAW: drawing.draw,
    Step.BIND: drawing.bind,
}


def take_turn() -> None:
    began = time.monotonic()
    while part := leases.claim():
        carry_out(part)
        if time.monotonic() - began > _TURN_SECONDS:
            parts.wake_workers()
            return


def resume_orders() -> None:
    """Wake workers for parts whose message was lost or whose lease has lapsed."""
    parts.wake_workers(leases.free_parts().count())


def carry_out(part: Part) -> None:
    if part.attempts > MOST_ATTEMPTS:
        parts.fail(
            part, phrase("The workers stopped again and again on this order. Try a smaller one.")
        )
        return
    try:
        with leases.kept(part), translation.override(part.order.design.language):
            outcome = _STEPS[Step(part.step)](part)
    except RefusalError as refusal:
        parts.fail(part, refusal.detail)
    except (InterfaceError, OperationalError):
        raise  # Nothing can be recorded without the database. The lease will lapse.
    except Exception as error:
        logger.exception("Part %s of a print order went wrong", part.step)
        _retry_or_fail(part, error)
    else:
        if not parts.finish(part, outcome) and outcome.file:
            files.remove(part.order_id, [outcome.file])


def _retry_or_fail(part: Part, error: Exception) -> None:
    if part.attempts < MOST_ATTEMPTS:
        leases.release(part, after_seconds=settings.PRINT_LEASE_SECONDS / 10)
    elif isinstance(error, OSError) and error.errno in {errno.ENOSPC, errno.EDQUOT, errno.EFBIG}:
        parts.fail(part, phrase("The site’s file store is full. Tell its host, then try again."))
    elif isinstance(error, OSError):
        parts.fail(part, phrase("The site’s file store could not be used. Try again later."))
    else:
        parts.fail(
            part, phrase("Something went wrong on the site, and has been logged. Try again later.")
        )
