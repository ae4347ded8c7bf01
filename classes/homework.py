"""Homework: a different puzzle for each pupil, and one print order of their sheets."""

import time
from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest

from django.utils import translation

from accounts.links import full_url
from accounts.models import Player, PlayerGroup
from classes import levels
from classes.models import OWN, Assignment, Printout, Task
from i18n import languages
from i18n.dates import local_date
from i18n.messages import phrase
from leaderboard.featured import LEVELS
from printing import orders
from printing.engine.options import Selection
from printing.engine.plans import Handout
from printing.engine.recipes import Recipe, read_recipe
from printing.models import PrintOrder
from printing.search import CannotFillError, Search
from printing.wishes import read_wish
from puzzles import pending_sources, slow_work
from puzzles.ids import new_seed
from puzzles.models import StoredPuzzle

#: Processor time. Only small puzzles repeat, and they are quick to make.
_COMPARING_SECONDS = 3
_MOST_MISSES = 40


def choose_puzzles(task: Task, parts: Sequence[Assignment]) -> None:
    """Give each part a puzzle that no other pupil has.

    A level has too many puzzles for two to be alike, so making them is left to the order.
    """
    kind, compared = task.site.kind, list[str]()
    if task.level == OWN:
        taken = list(Assignment.objects.filter(task=task.pk).values_list("code", flat=True))
        recipe = read_recipe(kind, len(parts), task.options[OWN])
        compared = slow_work.run(_different_codes, recipe, taken)
    for part, code in zip_longest(parts, compared):
        part.code = code or kind.make_code(task.options[part.level], new_seed())


def _different_codes(recipe: Recipe, taken: list[str]) -> list[str]:
    """Fewer than were asked for, if they are slow to make and none has repeated."""
    stored = StoredPuzzle.objects.filter(code__in=taken).values_list("fingerprint", flat=True)
    search, codes = Search(recipe, Selection(), seen=set(stored)), list[str]()
    until, misses = time.thread_time() + _COMPARING_SECONDS, 0
    while len(codes) < recipe.count and (search.repeats or time.thread_time() < until):
        # Options that repeats have loosened stay loose, which spares the next pupil those misses.
        if puzzle := search.attempt(len(codes), search.repeats):
            codes.append(puzzle.code)
            misses = 0
        elif search.last_error and not codes:
            raise search.last_error
        elif (misses := misses + 1) > _MOST_MISSES:
            problem = phrase("These options give too few different puzzles. Choose larger ones.")
            raise CannotFillError(problem)
    return codes


def order_sheets(teacher: Player, task: Task, parts: Sequence[Assignment]) -> PrintOrder:
    language = languages.spoken(task.group.language) or languages.active()
    names = levels.names_of([part.player for part in parts])
    with translation.override(language):
        due = local_date(task.due_in_class, "day and month")
        title = str(phrase("%(task)s · for %(date)s", task=str(task), date=due))
        handouts = [
            Handout(
                name=names[part.player],
                level=str(LEVELS.get(part.level, "")),
                link=full_url(part.get_absolute_url()),
            )
            for part in parts
        ]
    fields = {
        "codes": [part.code for part in parts],
        "title": title,
        "language": language,
        "paper": task.paper,
        "name_line": True,
        "answers": True,
        "captions": "number",
        "levels": "words" if task.level == OWN else "none",
    }
    pending_sources.keep()  # A list of codes can name only a source that is stored.
    return orders.place(teacher, replace(read_wish(teacher, fields), handouts=handouts))


def latest_order(teacher: Player, task: Task) -> PrintOrder | None:
    printout = task.printouts.filter(order__player=teacher).select_related("order").last()
    return printout.order if printout else None


def forget_name(instance: Assignment, **_: object) -> None:
    Printout.objects.filter(task=instance.task_id).delete()


def delete_order(instance: Printout, **_: object) -> None:
    PrintOrder.objects.filter(pk=instance.order_id or "").delete()


def withdraw_from_leaver(player: Player, group: PlayerGroup, **_: object) -> None:
    """A teacher who leaves the class can no longer download its children's names."""
    Printout.objects.filter(task__group=group, order__in=player.print_orders.all()).delete()
