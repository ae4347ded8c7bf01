"""Which of a draft's puzzles outlast a change. Its maker may have chosen them one by one."""

from dataclasses import replace
from itertools import takewhile
from math import isclose

from printing.chapters import Batch
from printing.drafts.models import Draft, count_of, listed_codes
from printing.engine.recipes import Recipe
from printing.wishes import Wish

#: Pages whose shapes differ by less than this share can hold the same puzzles.
_SLACK = 0.07


def forget_puzzles(draft: Draft) -> None:
    """All but the listed ones, which would only come back."""
    for chapter in draft.chapters:
        if not listed_codes(chapter):
            chapter["codes"] = []


def drop_unfitting(before: Draft, old: Wish, edited: Draft, new: Wish) -> None:
    """A chapter keeps its puzzles up to the first that would now be made differently."""
    keys = (chapter["key"] for chapter in before.chapters)
    earlier = dict(zip(keys, old.batches, strict=True))
    is_same_page = old.design.size == new.design.size
    for chapter, batch in zip(edited.chapters, new.batches, strict=True):
        if codes := chapter["codes"]:
            was = earlier[chapter["key"]]
            chapter["codes"] = codes[: _places_alike(was, batch, len(codes), is_same_page)]


def count_replaced(before: Draft, edited: Draft) -> int:
    """Puzzles that have gone, and whose places are still in the book."""
    had = {chapter["key"]: len(chapter["codes"]) for chapter in before.chapters}
    return sum(
        min(had.get(chapter["key"], 0), count_of(chapter)) - len(chapter["codes"])
        for chapter in edited.chapters
        if not listed_codes(chapter)
    )


def _places_alike(old: Batch, new: Batch, most: int, is_same_page: bool) -> int:
    places = range(min(most, new.chapter.count))
    if not (old.recipe and new.recipe):
        pairs = zip(places, old.codes, new.codes, strict=False)
        return len(list(takewhile(lambda each: each[1] == each[2], pairs)))
    was, now = old.recipe, new.recipe
    is_same_room = is_same_page and old.chapter.per_page == new.chapter.per_page
    if _is_shaped_alike(was, now, is_same_room):
        was = replace(was, proportion=now.proportion)
    if was == now:
        return most
    if was.kind is not now.kind:
        return 0
    return len(list(takewhile(lambda at: was.options_at(at) == now.options_at(at), places)))


def _is_shaped_alike(old: Recipe, new: Recipe, is_same_room: bool) -> bool:
    """A caption or a gutter changes a puzzle's place too little to be worth new puzzles."""
    if not (old.proportion and new.proportion):
        return False
    return is_same_room or isclose(old.proportion, new.proportion, rel_tol=_SLACK)
