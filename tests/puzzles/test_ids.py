from collections import Counter

from puzzles.engine.seeds import SEED_ALPHABET
from puzzles.ids import new_seed


def test_every_letter_of_a_seed_stands_for_as_many_random_bytes(monkeypatch):
    monkeypatch.setattr("secrets.token_bytes", lambda _: bytes(range(256)))
    assert Counter(new_seed(31 * 8 * 3)) == dict.fromkeys(SEED_ALPHABET, 8 * 3)
