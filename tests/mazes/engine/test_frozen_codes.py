"""People print codes on paper. If one of these fails, mend the generator, never the test."""

import hashlib

import pytest

from tests.mazes.engine.reference import passages_for
from tests.mazes.engine.strategies import KIND, LETTERS

FINGERPRINTS = {
    "b": "f765c91c15944958",
    "p": "b343fb4b44a8e721",
    "k": "9a69bc550ffbad98",
    "w": "d6f091851eabc69f",
    "h": "1fd6218bd1752a5b",
    "e": "8f3f798049e2f374",
    "d": "32ee9e1823ecae0f",
    "c": "269ddd384a79f18b",
}


@pytest.mark.parametrize("letter", LETTERS)
def test_codes_give_the_mazes_that_they_always_have(letter):
    sizes, seeds = ("4x4", "5x9", "20x15", "60x4", "4x60"), ("0", "k3j9x2", "z" * 32)
    codes = [f"{letter}{size}-{seed}" for size in sizes for seed in seeds]
    answers = [KIND.answer(KIND.generate(code)) for code in [*codes, f"{letter}60x60-k3j9x2"]]
    assert hashlib.sha256("\n".join(answers).encode()).hexdigest()[:16] == FINGERPRINTS[letter]


def test_a_chosen_start_row_gives_the_maze_that_it_always_has():
    assert " ".join(KIND.generate("c10x10r3-k3j9x2").rows) == (
        "06ac06aaac 0505010005 0505000405 2903c06905 0000505005 "
        "0400505069 0506be9050 0505050078 050503c050 03a9003ab8"
    )


@pytest.mark.parametrize("shape", [*(f"{letter}{{}}" for letter in LETTERS), "c{}r3"])
@pytest.mark.parametrize("size", ["4x4", "5x9", "11x10"])
def test_the_documented_steps_give_the_same_mazes(shape, size):
    for seed in range(5):
        code = f"{shape.format(size)}-{seed}"
        assert list(KIND.generate(code).rows) == passages_for(code)
