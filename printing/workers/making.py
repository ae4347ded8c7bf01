"""The first step: making or fetching some of an order's puzzles, and measuring them."""

import time
from collections.abc import Iterable, Iterator

from printing import listed
from printing.code_lists import Line
from printing.engine.entries import Entry
from printing.entries import entry_of
from printing.models import Part, PrintOrder
from printing.search import Search
from printing.unplaced import Unplaced
from printing.workers.parts import Outcome, making_parts
from puzzles import catalogue, registry
from puzzles.catalogue import Puzzle
from puzzles.models import StoredPuzzle

#: After this long, the rest of a part is shared out, so slow kinds hold nobody up.
SLICE_SECONDS = 1.0


def make(part: Part) -> Outcome:
    order, positions = part.order, range(part.position, part.task["stop"])
    entries = keep(order, _for_a_slice(zip(positions, _puzzles(order, positions), strict=True)))
    rest = making_parts(order, positions[len(entries) :], len(entries))
    return Outcome(entries=entries, parts=rest)


def _for_a_slice(made: Iterator[tuple[int, Puzzle]]) -> Iterator[tuple[int, Puzzle]]:
    began = time.monotonic()
    for each in made:
        yield each
        if time.monotonic() - began > SLICE_SECONDS:
            return


def keep(order: PrintOrder, made: Iterable[tuple[int, Puzzle]]) -> list[Entry]:
    """Store the puzzles, and measure each for its position."""
    design = order.design if order.format == "pdf" else None
    entries, rows, unplaced = [], {}, Unplaced(order.player)
    for position, puzzle in made:
        entries.append(unplaced.added_to(entry_of(position, puzzle, design), puzzle))
        if puzzle.stored is None:
            rows[puzzle.code] = catalogue.as_row(puzzle)
    # In one order, so that two workers with the same codes cannot deadlock.
    StoredPuzzle.objects.bulk_create([rows[code] for code in sorted(rows)], ignore_conflicts=True)
    return entries


def _puzzles(order: PrintOrder, positions: range) -> Iterator[Puzzle]:
    recipe = order.recipe
    if recipe is None:
        return listed.puzzles_on([_line(order, position) for position in positions])
    if order.codes:
        return listed.puzzles_for(order.codes[positions.start : positions.stop])
    return map(Search(recipe, order.selection).find, positions)


def _line(order: PrintOrder, position: int) -> Line:
    code = order.codes[position]
    return Line(order.line_of(position), registry.kind_for(code), code)
