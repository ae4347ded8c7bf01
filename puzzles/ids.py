"""Seeds and ids that cannot be guessed."""

import secrets

from puzzles.engine.seeds import SEED_ALPHABET, SEED_LENGTH

#: 31 ** 20 is about 2 ** 99.
ID_LENGTH = 20


def new_seed(length: int = SEED_LENGTH) -> str:
    base = len(SEED_ALPHABET)
    number = secrets.randbelow(base**length)
    return "".join(SEED_ALPHABET[number // base**place % base] for place in range(length))


def new_id() -> str:
    """An id for a run, challenge or order, where knowing the link is the permission."""
    return new_seed(ID_LENGTH)
