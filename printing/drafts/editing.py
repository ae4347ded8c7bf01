"""What a player can do with a draft.

Every change is checked as an order would be, and written only if the draft's revision is still the
one that it was worked out from. So neither a second tab nor a worker can undo it.
"""

from collections.abc import Callable, Iterable, Mapping
from copy import deepcopy
from functools import partial

from django.db import transaction
from django.db.models import Value
from django.db.models.functions import Coalesce
from django.utils import timezone

from accounts.models import Player
from accounts.visitors import lock
from i18n.messages import phrase
from printing import books, orders
from printing.covers import pictures
from printing.drafts import filling, keeping, limits
from printing.drafts.models import Draft, DraftChapter, listed_codes
from printing.models import LONG_FIELDS, PrintOrder
from printing.wishes import Wish, read_wish
from puzzles import catalogue, pending_sources, slow_work
from puzzles.catalogue import Puzzle
from puzzles.engine.errors import ConflictError, NotFoundError
from puzzles.engine.kind import Json
from puzzles.ids import new_seed

#: Alters a copy of a draft, in memory.
Change = Callable[[Draft], object]

_TRIES = 8
_LONGEST_TITLE = 200


def find(player: Player, draft_id: str) -> Draft:
    is_storable = draft_id.isascii() and draft_id.isalnum()
    if is_storable and (draft := player.drafts.filter(pk=draft_id).first()):
        return draft
    raise NotFoundError(phrase("You have no such book. It may have been deleted."))


def wish_of(draft: Draft) -> Wish:
    return read_wish(draft.player, draft.order_fields)


def start(player: Player, options: Json, chapters: Iterable[Json]) -> Draft:
    return _create(
        Draft(player=player, options=options, chapters=list(map(_new_chapter, chapters)))
    )


def copy(draft: Draft) -> Draft:
    """With the same puzzles, unless the book is to repeat none from its maker's others."""
    title = str(phrase("%(title)s (copy)", title=str(draft)))
    options = draft.options | ({"title": title} if len(title) <= _LONGEST_TITLE else {})
    twin = Draft(player=draft.player, options=options, chapters=deepcopy(draft.chapters))
    if options.get("avoid_earlier"):
        keeping.forget_puzzles(twin)
    return _create(twin)


def new_options(changes: Mapping[str, object]) -> Change:
    def change(edited: Draft) -> None:
        if changes.get("avoid_earlier") and not edited.options.get("avoid_earlier"):
            keeping.forget_puzzles(edited)
        edited.options |= changes

    return change


def new_contents(key: str | None, fields: Json, typed: Json | None = None) -> Change:
    """For the chapter of that key, or without one for a new chapter at the end."""

    def change(edited: Draft) -> None:
        if key is None:
            edited.chapters.append(_new_chapter(fields))
        chapter = edited.chapters[-1] if key is None else edited.chapter(key)
        chapter.update({"fields": fields, "typed": typed or {}})

    return change


def tried(draft: Draft, change: Change) -> tuple[Draft, Wish]:
    """The draft as that change would leave it, and what it would order. Nothing is saved."""
    edited = deepcopy(draft)
    change(edited)
    return edited, _fitted(draft, edited)


def change_options(draft: Draft, changes: Mapping[str, object]) -> Draft:
    pictures.check(draft.player, draft.options | dict(changes))
    return _edit(draft, new_options(changes))


def save_chapter(draft: Draft, key: str | None, fields: Json, typed: Json | None = None) -> Draft:
    return _edit(draft, new_contents(key, fields, typed))


def move_chapter(draft: Draft, key: str, places: int) -> Draft:
    def change(edited: Draft) -> None:
        place = edited.chapters.index(edited.chapter(key))
        edited.chapters.insert(max(0, place + places), edited.chapters.pop(place))

    return _edit(draft, change)


def remove_chapter(draft: Draft, key: str) -> Draft:
    def change(edited: Draft) -> None:
        edited.chapters = [each for each in edited.chapters if each["key"] != key]
        if not edited.chapters:
            raise ConflictError(phrase("A book needs a chapter. Add another one first."))

    return _edit(draft, change)


def renew_puzzles(draft: Draft) -> Draft:
    return _edit(draft, keeping.forget_puzzles)


def resume(draft: Draft) -> Draft:
    """Try again to make the puzzles that could not be made."""
    return _edit(draft, lambda edited: setattr(edited, "reason", ""))


def swap(draft: Draft, code: str) -> Draft:
    """Another puzzle in that one's place."""
    return _edit(draft, partial(_swap, code), made=1)


def _swap(code: str, edited: Draft) -> None:
    for index, chapter in enumerate(edited.chapters):
        if code in chapter["codes"] and not listed_codes(chapter):
            limits.check(edited.player, 1)
            place = chapter["codes"].index(code)
            puzzle = slow_work.run(_another, edited, index, place)
            chapter["codes"][place] = catalogue.store(puzzle).code
            return
    raise ConflictError(phrase("That puzzle has already been replaced."))


def standing_order(draft: Draft) -> PrintOrder | None:
    """The order of the book as it is now, if its file is ready or on its way."""
    if draft.ordered_revision != draft.revision:
        return None
    # An earlier one is of another revision, and is left on top if the latest was deleted.
    since = draft.orders.filter(created_at__gte=draft.changed_at).defer(*LONG_FIELDS)
    return next((each for each in since if each.is_unfinished or each.has_file), None)


def place_order(draft: Draft, revision: str) -> PrintOrder:
    """Order exactly the `revision` that its maker was shown."""
    if revision != str(draft.revision) or not draft.is_complete:
        raise ConflictError(
            phrase("This book has changed since you looked at it. Check it, then order again.")
        )
    if order := standing_order(draft):
        return order
    fields = books.with_codes(draft.order_fields, draft.codes)
    order = orders.place(draft.player, read_wish(draft.player, fields))
    with transaction.atomic():
        if Draft.objects.filter(pk=draft.pk).update(ordered_revision=draft.revision):
            draft.orders.add(order)
    return order


def _another(draft: Draft, index: int, place: int) -> Puzzle:
    return filling.finder_for(draft, instead_of=draft.codes[index][place]).find(index, place)


def _new_chapter(fields: Json) -> DraftChapter:
    return DraftChapter(key=new_seed(), fields=fields, codes=[])


def _create(draft: Draft) -> Draft:
    wish_of(draft)
    with transaction.atomic():
        lock(draft.player)
        limits.check_room(draft.player)
        limits.charge(draft.player, draft.count - draft.made)
        draft.free_at = None if draft.is_complete else timezone.now()
        draft.save()
        filling.wake()
    return draft


def _edit(draft: Draft, change: Change, made: int = 0) -> Draft:
    """`made` counts the puzzles that the change itself makes."""
    for _ in range(_TRIES):
        edited = deepcopy(draft)
        change(edited)
        if _contents(edited) == _contents(draft):
            return draft
        _fitted(draft, edited)
        is_saved = _save(draft, edited, made)
        draft = find(draft.player, draft.pk)
        if is_saved:
            return draft
    raise slow_work.BusyError


def _contents(draft: Draft) -> object:
    return draft.options, draft.chapters, draft.reason


def _fitted(before: Draft, edited: Draft) -> Wish:
    """Check the edited draft, and take from it the puzzles that no longer fit."""
    wish = wish_of(edited)
    is_same = edited.order_fields == before.order_fields
    keeping.drop_unfitting(before, wish if is_same else wish_of(before), edited, wish)
    return wish


@transaction.atomic
def _save(before: Draft, edited: Draft, made: int) -> bool:
    lock(before.player)
    now = timezone.now()
    # A worker that holds the draft keeps it, and finds that it has changed.
    work = {} if edited.is_complete else {"free_at": Coalesce("free_at", Value(now))}
    if not Draft.objects.filter(pk=before.pk, revision=before.revision).update(
        options=edited.options,
        chapters=edited.chapters,
        revision=before.revision + 1,
        reason="",
        changed_at=now,
        **work,
    ):
        return False
    more_to_make = (edited.count - edited.made) - (before.count - before.made)
    limits.charge(before.player, made + more_to_make)
    pending_sources.keep()
    if work:
        filling.wake()
    return True
