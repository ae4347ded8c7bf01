"""What a player can do with a draft.

Every change is checked as an order would be, and written only if the draft's revision is still the
one that it was worked out from. So neither a second tab nor a worker can undo it.
"""

from collections.abc import Callable, Iterable, Mapping
from copy import deepcopy
from dataclasses import replace
from itertools import takewhile
from math import isclose

from django.db import transaction
from django.db.models import Value
from django.db.models.functions import Coalesce
from django.utils import timezone

from accounts.models import Player
from accounts.visitors import lock
from i18n.messages import phrase
from printing import books, orders
from printing.drafts import filling, limits
from printing.drafts.models import Draft, DraftChapter
from printing.engine.recipes import Recipe
from printing.models import LONG_FIELDS, PrintOrder
from printing.wishes import Wish, read_wish
from puzzles import catalogue, pending_sources, slow_work
from puzzles.catalogue import Puzzle
from puzzles.engine.errors import ConflictError, NotFoundError
from puzzles.engine.kind import Json
from puzzles.ids import new_seed

_TRIES = 8
_LONGEST_TITLE = 200
#: A caption or a gutter changes the shape of a puzzle's place too little to be worth new puzzles.
_SLACK = 0.07


def find(player: Player, draft_id: str) -> Draft:
    is_storable = draft_id.isascii() and draft_id.isalnum()
    if is_storable and (draft := player.drafts.filter(pk=draft_id).first()):
        return draft
    raise NotFoundError(phrase("You have no such book. It may have been deleted."))


def find_chapter(draft: Draft, key: str) -> DraftChapter:
    chapters: list[DraftChapter] = draft.chapters
    for chapter in chapters:
        if chapter["key"] == key:
            return chapter
    raise NotFoundError(phrase("This book no longer has that chapter."))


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
        _forget_puzzles(twin)
    return _create(twin)


def change_options(draft: Draft, changes: Mapping[str, object]) -> Draft:
    def change(edited: Draft) -> None:
        if changes.get("avoid_earlier") and not edited.options.get("avoid_earlier"):
            _forget_puzzles(edited)
        edited.options |= changes

    return _edit(draft, change)


def add_chapter(draft: Draft, fields: Json) -> Draft:
    return _edit(draft, lambda edited: edited.chapters.append(_new_chapter(fields)))


def change_chapter(draft: Draft, key: str, fields: Json) -> Draft:
    return _edit(draft, lambda edited: find_chapter(edited, key).update({"fields": fields}))


def move_chapter(draft: Draft, key: str, places: int) -> Draft:
    def change(edited: Draft) -> None:
        place = edited.chapters.index(find_chapter(edited, key))
        edited.chapters.insert(max(0, place + places), edited.chapters.pop(place))

    return _edit(draft, change)


def remove_chapter(draft: Draft, key: str) -> Draft:
    def change(edited: Draft) -> None:
        edited.chapters = [each for each in edited.chapters if each["key"] != key]
        if not edited.chapters:
            raise ConflictError(phrase("A book needs a chapter. Add another one first."))

    return _edit(draft, change)


def renew_puzzles(draft: Draft) -> Draft:
    return _edit(draft, _forget_puzzles)


def resume(draft: Draft) -> Draft:
    """Try again to make the puzzles that could not be made."""
    return _edit(draft, lambda edited: setattr(edited, "reason", ""))


def swap(draft: Draft, code: str) -> Draft:
    """Another puzzle in that one's place."""

    def change(edited: Draft) -> None:
        index = next((at for at, own in enumerate(edited.codes) if code in own), None)
        if index is None:
            raise ConflictError(phrase("That puzzle has already been replaced."))
        limits.check(draft.player, 1)
        place = edited.codes[index].index(code)
        puzzle = slow_work.run(_another, edited, index, place)
        edited.codes[index][place] = catalogue.store(puzzle).code

    return _edit(draft, change, made=1)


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
    old = draft.codes[index][place]
    others = [code for code in draft.all_codes if code != old]
    return books.Finder(draft.player, wish_of(draft), others, avoid=[old]).find(index, place)


def _new_chapter(fields: Json) -> DraftChapter:
    return DraftChapter(key=new_seed(), fields=fields, codes=[])


def _forget_puzzles(draft: Draft) -> None:
    draft.chapters = draft.with_codes([[] for _ in draft.chapters])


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


def _edit(draft: Draft, change: Callable[[Draft], object], made: int = 0) -> Draft:
    """`made` counts the puzzles that the change itself makes."""
    for _ in range(_TRIES):
        edited = deepcopy(draft)
        change(edited)
        if _contents(edited) == _contents(draft):
            return draft
        _drop_unfitting_puzzles(draft, edited)
        is_saved = _save(draft, edited, made)
        draft = find(draft.player, draft.pk)
        if is_saved:
            return draft
    raise slow_work.BusyError


def _contents(draft: Draft) -> object:
    return draft.options, draft.chapters, draft.reason


def _drop_unfitting_puzzles(before: Draft, edited: Draft) -> None:
    """A chapter keeps its puzzles up to the first that would now be made differently."""
    old, new = _recipes(before), _recipes(edited)
    for chapter in edited.chapters:
        if codes := chapter["codes"]:
            was, now = old[chapter["key"]], new[chapter["key"]]
            chapter["codes"] = codes[: _places_alike(was, now, len(codes))]


def _places_alike(old: Recipe, new: Recipe, most: int) -> int:
    if isclose(old.proportion or 0, new.proportion or 0, rel_tol=_SLACK):
        old = replace(old, proportion=new.proportion)
    if old == new:
        return most
    places = range(min(most, new.count) if old.kind is new.kind else 0)
    return len(list(takewhile(lambda at: old.options_at(at) == new.options_at(at), places)))


def _recipes(draft: Draft) -> dict[str, Recipe]:
    pairs = zip(draft.chapters, wish_of(draft).batches, strict=True)
    return {chapter["key"]: batch.recipe for chapter, batch in pairs if batch.recipe}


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
