"""Making a draft's puzzles on a worker, a second at a time. Each second's work is kept."""

import logging
import time
from itertools import islice

from django.conf import settings
from django.db import InterfaceError, OperationalError
from django.utils import timezone

from background import leases, turns
from background.queueing import enqueue
from i18n.messages import phrase
from printing import books
from printing.drafts.models import Draft, count_of, listed_codes
from printing.wishes import blaming_chapter, read_wish
from puzzles import catalogue
from puzzles.catalogue import Puzzle
from puzzles.engine.errors import RefusalError
from puzzles.models import StoredPuzzle

logger = logging.getLogger(__name__)

SLICE_SECONDS = 1.0
MOST_ATTEMPTS = 5
#: Words are counted in this many puzzles of the player's other drafts, from the latest.
_MOST_EARLIER = 1000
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


def finder_for(draft: Draft, instead_of: str = "") -> books.Finder:
    """Finds puzzles that the draft does not have, nor, if it asks, its maker's other books."""
    own = [code for code in draft.all_codes if code != instead_of]
    wish = read_wish(draft.player, draft.order_fields)
    finder = books.Finder(draft.player, wish, own, avoid=[instead_of] if instead_of else [])
    if draft.options.get("avoid_earlier"):
        others = Draft.objects.filter(player=draft.player_id).exclude(pk=draft.pk).only("chapters")
        finder.bar({code for other in others for code in other.all_codes})
        # The words of a book that has been ordered are counted with its order.
        codes = (code for other in others.filter(orders=None) for code in other.all_codes)
        finder.note_words(list(islice(codes, _MOST_EARLIER)))
    return finder


def _top_up(draft: Draft) -> None:
    """Add a slice's worth of puzzles to the draft in memory, and store them for leafing."""
    finder, began, rows = finder_for(draft), time.monotonic(), {}
    try:
        for index, place in _empty_places(draft):
            with blaming_chapter(index):
                puzzle = _puzzle_for(draft, finder, index, place)
            draft.chapters[index]["codes"].append(puzzle.code)
            rows[puzzle.code] = catalogue.as_row(puzzle)
            if time.monotonic() - began > SLICE_SECONDS:
                break
    finally:  # Those that were found before a refusal stay in the book.
        ordered = [rows[code] for code in sorted(rows)]
        StoredPuzzle.objects.bulk_create(ordered, ignore_conflicts=True)


def _puzzle_for(draft: Draft, finder: books.Finder, index: int, place: int) -> Puzzle:
    if not (listed := listed_codes(draft.chapters[index])):
        return finder.find(index, place)
    puzzle = catalogue.find(listed[place])
    finder.note([puzzle.code])
    return puzzle


def _empty_places(draft: Draft) -> list[tuple[int, int]]:
    """Those of listed puzzles come first, so that no new puzzle repeats one."""
    chapters = sorted(enumerate(draft.chapters), key=lambda each: not listed_codes(each[1]))
    return [
        (index, place)
        for index, chapter in chapters
        for place in range(len(chapter["codes"]), count_of(chapter))
    ]


def _record(draft: Draft, **changes: object) -> None:
    """Work on a draft that has been edited meanwhile is dropped, and done again."""
    unedited = leases.held(draft).filter(revision=draft.revision)
    if not unedited.update(lease="", attempts=0, revision=draft.revision + 1, **changes):
        leases.release(draft, attempts=0)
