"""Names in the order that their reader expects, whatever the database's collation."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import cache
from typing import TypeAlias, TypeVar

from django.utils.translation import pgettext

T = TypeVar("T")
SortKey: TypeAlias = tuple[list[tuple[int, int]], str]

_SIGN, _NUMBER, _OWN_LETTER, _OTHER_LETTER = range(4)
_PIECE = re.compile(r"\d{1,30}|.", re.DOTALL)
#: Letters that Unicode does not take apart into a plain letter and an accent.
_PLAIN = {"ø": "o", "æ": "ae", "œ": "oe", "ł": "l", "đ": "d", "ı": "i"}


def in_order(items: Iterable[T], name: Callable[[T], str] = str) -> list[T]:
    # Translators: Your alphabet in order. Letters that sort as one stand together, unspaced.
    alphabet = pgettext("alphabet", "a b c d e f g h i j k l m n o p q r s t u v w x y z")
    return sorted(items, key=lambda item: _sort_key(name(item), _places(alphabet)))


@cache
def _places(alphabet: str) -> dict[str, int]:
    groups = enumerate(alphabet.split())
    places = {letter: place for place, letters in groups for letter in letters}
    if "ı" in places:
        # In Turkish the capital of ı is I, and that of i is İ.
        places |= {"I": places["ı"], "İ": places["i"]}
    return places


def _sort_key(name: str, places: dict[str, int]) -> SortKey:
    pieces = _PIECE.findall(unicodedata.normalize("NFC", name))
    return [weight for piece in pieces for weight in _weights(piece, places)], name


def _weights(piece: str, places: dict[str, int]) -> list[tuple[int, int]]:
    if piece.isdecimal():
        return [(_NUMBER, int(piece))]
    for form in (piece, piece.lower()):
        if form in places:
            return [(_OWN_LETTER, places[form])]
    folded = unicodedata.normalize("NFKD", _PLAIN.get(piece.lower(), piece).casefold())
    return [_weight(letter, places) for letter in folded if not unicodedata.combining(letter)]


def _weight(letter: str, places: dict[str, int]) -> tuple[int, int]:
    if letter in places:
        return _OWN_LETTER, places[letter]
    return _OTHER_LETTER if letter.isalpha() else _SIGN, ord(letter)
