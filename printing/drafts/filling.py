"""Making a draft's puzzles on a worker, a second at a time. Each second's work is kept."""

import logging
import time

from django.conf import settings
from django.db import InterfaceError, OperationalError
from django.utils import timezone

from background import leases, turns
from background.queueing import enqueue
from i18n.messages import phrase
from printing import books
from printing.drafts.models import Draft
from printing.wishes import blaming_chapter, read_wish
from puzzles import catalogue
from puzzles.engine.errors import RefusalError
from puzzles.models import StoredPuzzle

logger = logging.getLogger(__name__)

SLICE_SECONDS = 1.0
MOST_ATTEMPTS = 5
_TASK = "printing.tasks.fill_drafts"


def wake() -> None:
    enqueue(_TASK)


def take_turn() -> None:
    turns.take_turn(Draft.objects.order_by("free_at", "-changed_at"), carry_out, _TASK)


def carry_out(draft: Draft) -> None:
    if draft.attempts > MOST_ATTEMPTS:
        reason = phrase("Something went wrong on the site, and has been logged. Try again later.")
        logger.error("Gave up on the draft %s, on which workers kept stopping.", draft.pk)
        _record(draft, reason=reason, free_at=None)
        return
    try:
        _top_up(draft)
    except RefusalError as refusal:
        _record(draft, chapters=draft.chapters, reason=refusal.detail, free_at=None)
    except (InterfaceError, OperationalError):
        raise  # Nothing can be recorded without the database. The lease will lapse.
    except Exception:
        logger.exception("Making the puzzles of a draft went wrong")
        leases.release(draft, after_seconds=settings.PRINT_LEASE_SECONDS / 10)
    else:
        free_at = None if draft.is_complete else timezone.now()
        _record(draft, chapters=draft.chapters, free_at=free_at)
    # Turns go by player, so starting many books gains nobody a larger share of the worker.
    leases.free(Draft.objects.filter(player=draft.player_id)).update(free_at=timezone.now())


def _top_up(draft: Draft) -> None:
    """Add a slice's worth of puzzles to the draft in memory, and store them for leafing."""
    finder = books.Finder(
        draft.player, read_wish(draft.player, draft.order_fields), draft.all_codes
    )
    began, rows = time.monotonic(), {}
    for index, place in _empty_places(draft):
        with blaming_chapter(index):
            puzzle = finder.find(index, place)
        draft.chapters[index]["codes"].append(puzzle.code)
        rows[puzzle.code] = catalogue.as_row(puzzle)
        if time.monotonic() - began > SLICE_SECONDS:
            break
    StoredPuzzle.objects.bulk_create([rows[code] for code in sorted(rows)], ignore_conflicts=True)


def _empty_places(draft: Draft) -> list[tuple[int, int]]:
    return [
        (index, place)
        for index, chapter in enumerate(draft.chapters)
        for place in range(len(chapter["codes"]), chapter["fields"]["count"])
    ]


def _record(draft: Draft, **changes: object) -> None:
    """Work on a draft that has been edited meanwhile is dropped, and done again."""
    unedited = leases.held(draft).filter(revision=draft.revision)
    if not unedited.update(lease="", attempts=0, revision=draft.revision + 1, **changes):
        leases.release(draft, attempts=0)
