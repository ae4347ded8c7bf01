"""The first step: making or fetching some of an order's puzzles, and measuring them."""

import time
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, nullcontext

from printing import listed
from printing.chapters import chapters_of
from printing.code_lists import Line
from printing.engine.entries import Entry
from printing.engine.plans import chapter_places, spans_of
from printing.models import Part, PrintOrder
from printing.planning import Book
from printing.search import Finder
from printing.unplaced import Unplaced
from printing.wishes import blaming_chapter
from printing.workers.parts import Outcome, making_parts
from puzzles import catalogue, registry
from puzzles.catalogue import Puzzle
from puzzles.models import StoredPuzzle

#: After this long, the rest of a part is shared out, so slow kinds hold nobody up.
SLICE_SECONDS = 1.0


def make(part: Part) -> Outcome:
    order, positions = part.order, range(part.position, part.task["stop"])
    finder, is_chain = Finder(order.batches, order.design), "used" in part.task
    if is_chain:
        _recall_words(order, finder, part.task["used"])
    made = zip(positions, _puzzles(order, positions, finder), strict=True)
    entries = keep(order, _for_a_slice(made))
    left = positions[len(entries) :]
    rest = making_parts(order, left, len(positions) if is_chain else len(entries))
    for following in rest if is_chain else ():
        following.task["used"] = finder.used
    return Outcome(entries=entries, parts=rest)


def book_of(order: PrintOrder) -> Book:
    chapters = chapters_of(order.batches)
    return Book.of(order.design, chapters, order.named_sheets, is_pdf=order.format == "pdf")


def in_its_chapter(order: PrintOrder, at: int) -> AbstractContextManager[None]:
    """A refusal names the chapter, if the order has any."""
    return blaming_chapter(at) if order.chapter_data else nullcontext()


def _recall_words(order: PrintOrder, finder: Finder, used: dict[str, int] | None) -> None:
    """From the part before, or for the first, from the puzzles that are already known."""
    if used is not None:
        finder.used.update(used)
        return
    finder.note_words([code for batch in order.batches for code in batch.codes])
    if order.options.get("avoid_earlier"):
        finder.note_earlier_words(order.player)


def _for_a_slice(made: Iterator[tuple[int, Puzzle]]) -> Iterator[tuple[int, Puzzle]]:
    began = time.monotonic()
    for each in made:
        yield each
        if time.monotonic() - began > SLICE_SECONDS:
            return


def keep(order: PrintOrder, made: Iterable[tuple[int, Puzzle]]) -> list[Entry]:
    """Store the puzzles, and measure each for its position."""
    book, entries, rows, unplaced = book_of(order), [], {}, Unplaced(order.player)
    chapters = chapter_places(book.chapters)
    for position, puzzle in made:
        entries.append(
            unplaced.added_to(book.measure(chapters[position], position, puzzle), puzzle)
        )
        if puzzle.stored is None:
            rows[puzzle.code] = catalogue.as_row(puzzle)
    # In one order, so that two workers with the same codes cannot deadlock.
    StoredPuzzle.objects.bulk_create([rows[code] for code in sorted(rows)], ignore_conflicts=True)
    return entries


def _puzzles(order: PrintOrder, positions: range, finder: Finder) -> Iterator[Puzzle]:
    batches = order.batches
    for at, span in enumerate(spans_of(chapters_of(batches))):
        own = range(max(span.start, positions.start), min(span.stop, positions.stop))
        places = range(own.start - span.start, own.stop - span.start)
        if not own:
            continue
        with in_its_chapter(order, at):
            if order.is_list:
                yield from listed.puzzles_on([_line(order, position) for position in own])
            elif order.codes and batches[at].recipe:
                yield from listed.puzzles_for(order.codes[own.start : own.stop])
            elif batches[at].recipe:
                yield from (finder.find(at, place) for place in places)
            else:
                lines = listed.lines_of(batches[at].codes)
                yield from listed.puzzles_on(lines[places.start : places.stop])


def _line(order: PrintOrder, position: int) -> Line:
    code = order.codes[position]
    return Line(order.line_of(position), registry.kind_for(code), code)
