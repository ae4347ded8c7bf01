"""A hand is some of a list's words, as one number that fits in a code. `crossword1` freezes it.

It is the set's rank in the combinatorial number system, times `_SIZES`, plus its size.
"""

from bisect import bisect_right
from collections.abc import Collection
from functools import partial
from math import comb

from i18n.messages import phrase
from puzzles.engine.errors import CodeError
from puzzles.engine.seeds import SEED_ALPHABET

_SIZES = 512
_BASE = len(SEED_ALPHABET)
_NO_SUCH_WORDS = phrase("This code picks words that its list does not have. Check it for a slip.")


def hand_of(places: Collection[int]) -> int:
    """For fewer than `_SIZES` different places in a list."""
    rank = sum(comb(place, size) for size, place in enumerate(sorted(places), 1))
    return rank * _SIZES + len(places)


def places_in(hand: int, length: int) -> list[int]:
    """In order, for a list of that length."""
    rank, count = divmod(hand, _SIZES)
    if rank >= comb(length, count):
        raise CodeError(_NO_SUCH_WORDS)
    places = []
    for size in range(count, 0, -1):
        length = bisect_right(range(length), rank, key=partial(_sets, size)) - 1
        rank -= comb(length, size)
        places.append(length)
    return places[::-1]


def write_hand(hand: int) -> str:
    text = ""
    while hand:
        hand, digit = divmod(hand, _BASE)
        text = SEED_ALPHABET[digit] + text
    return text


def read_hand(text: str) -> int:
    hand = 0
    for character in text:
        hand = hand * _BASE + SEED_ALPHABET.index(character)
    if hand % _SIZES < 2:
        raise CodeError(_NO_SUCH_WORDS)
    return hand


def _sets(size: int, among: int) -> int:
    return comb(among, size)
