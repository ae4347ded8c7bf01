import gc
from contextlib import suppress

from celery import shared_task
from celery.signals import worker_init, worker_ready

from printing import files, quota
from printing.covers import pictures
from printing.drafts import filling, limits
from printing.rendering.typesetter import PrintingUnavailableError, load_weasyprint
from printing.workers import turns


@shared_task
def work() -> None:
    turns.take_turn()


@shared_task
def sweep() -> None:
    turns.resume_orders()


@shared_task
def fill_drafts() -> None:
    filling.take_turn()


@shared_task
def remove_old_files() -> None:
    limits.forget_old_charges()
    quota.forget_old_charges()
    files.remove_strays()
    pictures.remove_unused()


@worker_init.connect
def load_before_forking(**_: object) -> None:
    """Processes then share the libraries, and no garbage collection walks through them again."""
    with suppress(PrintingUnavailableError):
        load_weasyprint()
    gc.freeze()
    # Typesetting makes so many objects that the default would collect all the time.
    gc.set_threshold(20_000)


@worker_ready.connect
def resume_on_start(**_: object) -> None:
    sweep.delay()
