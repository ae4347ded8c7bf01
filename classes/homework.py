"""Homework: a different puzzle for each pupil, and one print order of their sheets."""

import time
from collections.abc import Sequence
from dataclasses import replace

from django.utils import translation

from accounts.links import full_url
from accounts.models import Player
from classes import levels
from classes.models import OWN, Assignment, Printout, Task
from i18n import languages
from i18n.dates import local_date
from i18n.messages import phrase
from leaderboard.featured import LEVELS
from printing import orders
from printing.engine.plans import Handout
from printing.models import PrintOrder
from printing.wishes import read_wish
from puzzles import catalogue
from puzzles.engine.errors import GenerationError
from puzzles.ids import new_seed

#: Only small puzzles repeat, and those are quick to make. The order's workers make the rest.
_COMPARING_SECONDS = 2
_MOST_REPEATS = 200


def choose_puzzles(task: Task, parts: Sequence[Assignment]) -> None:
    """Give each part a code whose answer no other pupil has."""
    kind, until = task.site.kind, time.monotonic() + _COMPARING_SECONDS
    seen, repeats = set[str](), 0
    for code in Assignment.objects.filter(task=task.pk).values_list("code", flat=True):
        if time.monotonic() < until:
            seen.add(catalogue.find(code).fingerprint)
    for part in parts:
        while not part.code:
            code = kind.make_code(task.options[part.level], new_seed())
            # Once one has repeated, all are compared.
            if seen and not repeats and time.monotonic() > until:
                part.code = code
            elif (fingerprint := catalogue.build(kind, code).fingerprint) not in seen:
                part.code = code
                seen.add(fingerprint)
            elif (repeats := repeats + 1) > _MOST_REPEATS:
                raise GenerationError(
                    phrase("These options give too few different puzzles. Choose larger ones.")
                )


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
        "levels": "words" if task.level == OWN else "none",
    }
    return orders.place(teacher, replace(read_wish(teacher, fields), handouts=handouts))


def latest_order(teacher: Player, task: Task) -> PrintOrder | None:
    printout = task.printouts.filter(order__player=teacher).select_related("order").last()
    return printout.order if printout else None


def forget_name(instance: Assignment, **_: object) -> None:
    Printout.objects.filter(task=instance.task_id).delete()


def delete_order(instance: Printout, **_: object) -> None:
    PrintOrder.objects.filter(pk=instance.order_id or "").delete()
