"""Removing what nobody can use any more. No player's reveal, attempt or result is among it."""

from collections.abc import Iterator
from datetime import timedelta
from typing import TypeVar

from django.contrib.sessions.models import Session
from django.core.cache import cache
from django.db import models
from django.db.models import Exists, ForeignObjectRel, OuterRef
from django.utils import timezone

from accounts.inbox import forget_old_notices
from accounts.models import Guest
from background import batches
from leaderboard.cleanup import remove_abandoned_runs
from leaderboard.models import Challenge
from mazesite import query_planner
from printing.models import Draft, PrintOrder
from puzzles import catalogue, source_quota
from puzzles.models import Source, StoredPuzzle

Row = TypeVar("Row", bound=models.Model)

#: Longer than a session lasts, so no browser can still claim what the guest did.
GUEST_RETENTION = timedelta(days=31)
#: How long a puzzle or source is spared after it was stored, for whatever is about to refer to it.
GRACE = 2 * catalogue.SAFE_FOR
#: A guest takes all their runs along, and a source may be megabytes long.
_GUEST_BATCH, _SOURCE_BATCH = 20, 2
#: Codes held in memory at once, to be compared with those of print orders.
_CODES_AT_ONCE = 100_000


def clean_up() -> dict[str, int]:
    """How many of each sort of thing were removed."""
    cache.remove_expired()  # type: ignore[attr-defined]
    removed = {
        "abandoned runs": remove_abandoned_runs(),
        "old guests": remove_old_guests(),
        "old notices": forget_old_notices(),
        "expired sessions": batches.delete(Session.objects.filter(expire_date__lt=timezone.now())),
        "unused puzzles": remove_unused_puzzles(),
        "unused sources": remove_unused_sources(),
        "old quota charges": batches.delete(source_quota.old_charges()),
    }
    query_planner.analyse_tables()
    return removed


def remove_old_guests() -> int:
    old = Guest.objects.filter(last_active__lt=timezone.now() - GUEST_RETENTION)
    # A guest who sent a challenge stands in its results for good.
    senders = Challenge.objects.filter(guest_creator=OuterRef("pk"))
    return batches.delete(old.filter(~Exists(senders)), most=_GUEST_BATCH)


def remove_unused_puzzles() -> int:
    """Their codes keep working, since a code makes its puzzle again."""
    now = timezone.now()
    unused = (
        StoredPuzzle.objects.filter(*(~reference for reference in _references_to_puzzle()))
        .filter(created_at__lt=now - GRACE)
        .exclude(renewed_at__gte=now - GRACE)
        .exclude(sealed_until__gt=now)
    )
    listing, removed, last = unused.order_by("pk").values_list("code", "pk"), 0, 0
    while ids := dict(listing.filter(pk__gt=last)[:_CODES_AT_ONCE]):
        last = max(ids.values())
        # An order placed after this makes its puzzles again if it finds them gone.
        for code in _printed_codes():
            ids.pop(code, None)
        removed += batches.delete(unused, ids.values())
    return removed


def _printed_codes() -> Iterator[str]:
    for order in _each(PrintOrder, "codes"):
        yield from order.codes
    for draft in _each(Draft, "chapters"):
        yield from draft.all_codes


def _references_to_puzzle() -> Iterator[Exists]:
    """Found from the models, so that a new table's rows keep their puzzles too."""
    for relation in StoredPuzzle._meta.get_fields(include_hidden=True):
        if isinstance(relation, ForeignObjectRel) and not _only_describes(relation):
            rows = relation.field.model._base_manager.filter(
                **{relation.field.name: OuterRef("pk")}
            )
            yield Exists(rows)


def _only_describes(relation: ForeignObjectRel) -> bool:
    """Such rows, like a board's size, belong to the puzzle and to nothing else."""
    links = [field for field in relation.field.model._meta.fields if field.is_relation]
    return relation.on_delete is models.CASCADE and links == [relation.field]


def remove_unused_sources() -> int:
    """Only those that no code has ever named, such as the list of an order that never began."""
    unused = Source.objects.filter(unused_since__lt=timezone.now() - GRACE)
    if not (keys := set(unused.values_list("key", flat=True))):
        return 0
    for order in _each(PrintOrder, "kind", "count", "recipe_data", "chapter_data"):
        for recipe in order.recipes:
            keys.discard(recipe.kind.source_key(recipe.kind.make_code(recipe.options_at(0), "a")))
    return batches.delete(unused, keys, _SOURCE_BATCH)


def _each(model: type[Row], *fields: str) -> Iterator[Row]:
    """A few at a time, and without a cursor, which a connection pooler would lose."""
    rows, last = model._default_manager.order_by("pk").only(*fields), ""
    while some := list(rows.filter(pk__gt=last)[: batches.MOST_ROWS]):
        yield from some
        last = some[-1].pk
