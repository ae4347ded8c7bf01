"""What a name may hold, and when two names are too alike to tell apart."""

import re
import unicodedata
from functools import cache

from django.core.exceptions import ValidationError

from i18n.messages import phrase

MAX_NAME_LENGTH = 30
_PUNCTUATION = "_-."
#: Unicode files these under letters and marks, but they draw nothing.
_BLANKS = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef]"
)
#: No alphabet stacks this many marks on one letter; a taller pile spills over other rows.
_MARK_PILE = "M" * 5


def tidy_name(typed: str) -> str:
    """The name without what a keyboard or a paste adds unseen."""
    visible = "".join(char for char in typed if unicodedata.category(char) != "Cf")
    return unicodedata.normalize("NFKC", _BLANKS.sub("", visible)).strip()


def validate_name(name: str) -> None:
    classes = "".join(unicodedata.category(char)[0] for char in name)
    for char, kind in zip(name, classes, strict=True):
        if kind not in "LMN" and char not in _PUNCTUATION:
            raise ValidationError(_cannot_hold(char))
    if not set(classes) & set("LN"):
        raise ValidationError(phrase("A name needs at least one letter or digit."))
    if classes.startswith("M") or _MARK_PILE in classes:
        raise ValidationError(
            phrase("This name has accents with no letter to sit on. Remove them.")
        )


def _cannot_hold(char: str) -> str:
    if char.isspace():
        return phrase("A name cannot hold spaces. Use letters, digits, _, - and .")
    if char.isprintable():
        return phrase("A name cannot hold “%(sign)s”. Use letters, digits, _, - and .", sign=char)
    return phrase("A name cannot hold that. Use letters, digits, _, - and .")


def name_key(name: str) -> str:
    """The same for names that look alike in small letters: `BILL`, `bill` and `bi11`."""
    return _skeleton(tidy_name(name).casefold()).casefold()


def name_shape(name: str) -> str:
    """The same for names that look alike as written: `Bill` and `BiII`.

    One key cannot do both jobs: `I` is like `i` by case and like `l` by shape, and
    yet `Ali` and `All` are different names.
    """
    return name_key(_skeleton(tidy_name(name)))


def _skeleton(text: str) -> str:
    """Each character replaced by the one that it resembles, after Unicode's TS 39."""
    return unicodedata.normalize("NFD", text).translate(_prototypes())


@cache
def _prototypes() -> dict[int, str]:
    # The table is a megabyte of JSON, which most processes never need.
    from confusable_homoglyphs.confusables import confusables_data

    # It lists each likeness both ways, and wraps right-to-left letters in direction marks.
    likes = {
        text.strip("\u200e"): [like["c"].strip("\u200e") for like in others]
        for text, others in confusables_data.items()
    }

    def standing(text: str) -> tuple[int, int, int]:
        return len(likes.get(text, ())), len(text), -ord(text[0])

    return {
        ord(char): unicodedata.normalize("NFD", max(char, *others, key=standing))
        for char, others in likes.items()
        if len(char) == 1
    }
