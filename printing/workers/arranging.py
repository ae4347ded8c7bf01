"""The second step: settling an order's puzzles, their sequence and their pages."""

from collections.abc import Iterator, Sequence

from i18n.messages import load_message
from printing import unplaced
from printing.engine import remarks
from printing.engine.entries import Entry, warnings_for
from printing.engine.layout import Leaf, next_number
from printing.figures import section_of
from printing.keys import record_reveals
from printing.models import Part, PrintOrder
from printing.search import NoneInRangeError, Search
from printing.workers.making import keep
from printing.workers.parts import SHARES, Outcome, Step
from puzzles.engine.kind import Json

#: Drawings in a part. Smaller parts share out better, but each repeats the fonts.
PART_WEIGHT = 50
_PARAGRAPHS_A_DRAWING = 4


def arrange(part: Part) -> Outcome:
    order = part.order
    made = order.parts.filter(step=Step.MAKE).order_by("position").values_list("entries", flat=True)
    candidates = [Entry(*values) for some in made for values in some]
    entries = _settled(order, candidates)
    left_out = remarks.merged(order.remarks, _out_of_range(order, candidates))
    # No page is drawn before this, so no key can be fetched without its reveal.
    record_reveals(order.player, order.design, [(each.kind, each.fingerprint) for each in entries])
    tasks, pages = _drawing_tasks(order, entries)
    share = SHARES[Step.DRAW] / len(tasks)
    parts = [
        Part(order=order, step=Step.DRAW, position=position, task=task, share=share)
        for position, task in enumerate(tasks)
    ]
    changes = {
        "count": len(entries),
        "codes": [entry.code for entry in entries],
        "difficulties": [entry.difficulty for entry in entries],
        "lines": [] if order.recipe_data else [order.line_of(each.position) for each in entries],
        "left_out": left_out,
        "unplaced": unplaced.by_sheet(entries),
        "warnings": [
            *load_message(order.options.get("notes", [])),
            *remarks.warnings_about(left_out),
            *warnings_for(order.design, entries),
        ],
        "pages": pages if order.format == "pdf" else 0,
    }
    return Outcome(parts=parts, changes=changes)


def _settled(order: PrintOrder, entries: list[Entry]) -> list[Entry]:
    selection, recipe = order.selection, order.recipe
    if recipe and not order.codes:
        entries = _without_repeats(order, Search(recipe, selection), entries)
    wanted = [entry for entry in entries if selection.admits(entry.difficulty)]
    if not wanted:
        raise NoneInRangeError(selection, [entry.difficulty for entry in entries])
    return sorted(wanted, key=lambda entry: entry.difficulty) if selection.sort else wanted


def _out_of_range(order: PrintOrder, entries: list[Entry]) -> list[remarks.Remark]:
    selection = order.selection
    return [
        remarks.out_of_range(order.line_of(each.position), each.code, each.difficulty, selection)
        for each in entries
        if not selection.admits(each.difficulty)
    ]


def _without_repeats(order: PrintOrder, search: Search, entries: list[Entry]) -> list[Entry]:
    """Parts cannot see each other's puzzles, so some may have made the same one."""
    different = {entry.fingerprint: entry for entry in entries}
    search.seen.update(different)
    repeated = [entry.position for entry in entries if different[entry.fingerprint] is not entry]
    replacements = keep(order, ((position, search.find(position)) for position in repeated))
    return sorted([*different.values(), *replacements])


def _drawing_tasks(order: PrintOrder, entries: Sequence[Entry]) -> tuple[list[Json], int]:
    """What each drawing part is to draw, and the number of pages in all."""
    design, tasks = order.design, list[Json]()
    number = 2 if design.title_page else 1
    for keys in [False, True] if design.answers else [False]:
        own_pages = [entry.key_own_pages if keys else entry.own_pages for entry in entries]
        leaves = section_of(design, keys=keys).paginate(own_pages, number)
        tasks += [{"keys": keys, "leaves": run} for run in _runs(leaves, entries)]
        number = next_number(leaves, number)
    return tasks, number - 1


def _runs(leaves: Sequence[Leaf], entries: Sequence[Entry]) -> Iterator[list[Leaf]]:
    run, weight = [], 0
    for leaf in leaves:
        run.append(leaf)
        weight += sum(
            1 + entries[index].paragraphs // _PARAGRAPHS_A_DRAWING for index in leaf.figures
        )
        if weight >= PART_WEIGHT or leaf is leaves[-1]:
            yield run
            run, weight = [], 0
