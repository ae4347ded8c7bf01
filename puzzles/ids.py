"""Seeds and ids that cannot be guessed."""

import secrets

from puzzles.engine.seeds import SEED_ALPHABET, SEED_LENGTH

#: 31 ** 20 is about 2 ** 99.
ID_LENGTH = 20

_TO_LETTERS = (SEED_ALPHABET.encode() * 256)[:256]
#: Without them, each letter stands for as many bytes as any other.
_UNFAIR_BYTES = bytes(range(256 - 256 % len(SEED_ALPHABET), 256))


def new_seed(length: int = SEED_LENGTH) -> str:
    letters = b""
    while len(letters) < length:
        letters += secrets.token_bytes(2 * length).translate(_TO_LETTERS, _UNFAIR_BYTES)
    return letters[:length].decode()


def new_id() -> str:
    """An id for a run, challenge or order, where knowing the link is the permission."""
    return new_seed(ID_LENGTH)
