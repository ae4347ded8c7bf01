"""What a seed may be, in the code of any kind."""

import re

from i18n.messages import counted_phrase, phrase
from puzzles.engine.errors import CodeError

MAX_SEED_LENGTH = 32
#: New seeds leave out 0, o, 1, l and i, which are misread on paper.
SEED_ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789"
SEED_LENGTH = 6
#: 31 ** 26 is over 2 ** 128, so a sealed puzzle's seed cannot be searched for.
SECRET_SEED_LENGTH = 26


def read_seed(text: str) -> str:
    """The seed part of a tidied code, or CodeError."""
    if not text:
        raise CodeError(
            phrase("The seed is missing: a code ends in a dash and a seed, such as -k3j9x2.")
        )
    if stray := re.search(r"[^a-z0-9]", text):
        raise CodeError(
            phrase(
                "The seed may hold only the letters a to z and digits, not “%(stray)s”.",
                stray=stray[0],
            )
        )
    if len(text) > MAX_SEED_LENGTH:
        raise CodeError(
            counted_phrase(
                "The seed has %(count)s character; the most is %(most)s.",
                "The seed has %(count)s characters; the most is %(most)s.",
                len(text),
                most=MAX_SEED_LENGTH,
            )
        )
    return text
