"""Dealing a list's words out over a batch, so that all are used before any returns."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby

from crosswords.engine.generator import (
    MOST_DRAWN,
    MOST_TO_FIT,
    USUAL_SIZE,
    draw_some,
    number_to_draw,
    suitable_words,
    with_auto_defaults,
)
from crosswords.engine.hands import hand_of
from crosswords.engine.options import settings_from
from crosswords.engine.words import Word
from puzzles.engine.kind import Deal
from puzzles.engine.options import Options
from puzzles.engine.stream import Stream

_TRIES = 10
#: After this many tries, a grid whose size was left open may grow to take its words.
_TRIES_AT_SIZE = 2
#: A grid that is filled from a small hand still has a word for this many cells.
_CELLS_A_WORD = 11


def deals(
    words: Sequence[Word], options: Options, used: Mapping[str, int], stream: Stream
) -> Iterator[Deal]:
    asked = settings_from(options)
    settings = with_auto_defaults(asked)
    if not (settings.size or settings.count) and len(words) > MOST_TO_FIT:
        settings = replace(settings, size=max(USUAL_SIZE, settings.min_length))
    suitable = set(suitable_words(words, settings))
    count = settings.count or max(2, (settings.size or 0) ** 2 // _CELLS_A_WORD)
    uses = {at: used.get(word.answer, 0) for at, word in enumerate(words) if word in suitable}
    takes_all = not (settings.size or settings.count) or count >= len(uses)
    if takes_all or len(set(uses.values())) == 1:
        return
    by_use = groupby(sorted(uses, key=uses.__getitem__), uses.__getitem__)
    tiers = [list(tier) for _, tier in by_use]
    most = min(MOST_DRAWN, number_to_draw(settings) if settings.count else 3 * count)
    for turn in range(_TRIES):
        hand, due = _hand(tiers, count, most, stream)
        may_grow = turn >= _TRIES_AT_SIZE and not asked.size and settings.count
        sizes = {"count": settings.count, "size": None if may_grow else settings.size}
        offered, needed = (frozenset(words[at].answer for at in some) for some in (hand, due))
        yield Deal({**options, **sizes, "hand": hand_of(hand)}, count, offered, needed)


def _hand(
    tiers: Sequence[list[int]], count: int, most: int, stream: Stream
) -> tuple[list[int], list[int]]:
    """The places of the least used words, and of those among them that must not be left over."""
    due: list[int] = []
    for tier in tiers:
        if len(due) + len(tier) >= count:
            # Beside words that are due there are no spares, which could take their place.
            return [*due, *draw_some(tier, count - len(due) if due else most, stream)], due
        due += tier
    raise AssertionError("a list with fewer words than a puzzle takes is not dealt")
