"""Codes: `sudoku1-hard-k3j9x2`, `sudoku1-55pr-k3j9x2`, or `sudoku1-grid-` and the givens."""

import re
from dataclasses import dataclass

from i18n.messages import phrase
from puzzles.engine.errors import CodeError, OptionError
from puzzles.engine.seeds import SEED_ALPHABET, read_seed
from sudokus.engine.generator import Recipe
from sudokus.engine.grid import CELLS, EMPTY, Grid, find_clashes
from sudokus.engine.options import read_recipe

WORD = "sudoku1"
_TYPED = "grid"
_RECIPE = re.compile(r"(?:(easy|medium|hard|expert)|([0-9]{1,3}))(p?)([rmd]?)")
_SYMMETRIES = {"": "none", "r": "rotational", "m": "mirror", "d": "diagonal"}
_SYMMETRY_LETTERS = {symmetry: letter for letter, symmetry in _SYMMETRIES.items()}
_BASE = len(SEED_ALPHABET)
#: Enough for 80 givens.
_MAX_PACKED_LENGTH = 68
#: No grid with fewer has just one solution (McGuire, Tugemann and Civario, 2012).
_FEWEST_GIVENS = 17


@dataclass(frozen=True)
class Seeded:
    recipe: Recipe
    seed: str

    def __str__(self) -> str:
        recipe = self.recipe
        method = "p" if recipe.method == "permutation" else ""
        symmetry = _SYMMETRY_LETTERS[recipe.symmetry]
        return f"{WORD}-{recipe.level or recipe.removed}{method}{symmetry}-{self.seed}"


@dataclass(frozen=True)
class Typed:
    """One number: its low 81 bits mark the given cells, and the rest lists their digits."""

    givens: Grid

    @property
    def is_plausible(self) -> bool:
        """What can be told without solving it."""
        return 81 - self.givens.count(EMPTY) >= _FEWEST_GIVENS and not find_clashes(self.givens)

    def __str__(self) -> str:
        digits = 0
        for digit in reversed(self.givens.replace(EMPTY, "")):
            digits = digits * 9 + int(digit) - 1
        number = digits << 81 | sum(1 << cell for cell in CELLS if self.givens[cell] != EMPTY)
        packed = ""
        while number:
            number, place = divmod(number, _BASE)
            packed = SEED_ALPHABET[place] + packed
        return f"{WORD}-{_TYPED}-{packed}"


def parse(text: str) -> Seeded | Typed:
    word, _, rest = text.partition("-")
    if word != WORD:
        raise CodeError(
            phrase("A Sudoku code starts with %(word)s, as in %(word)s-easy-k3j9x2.", word=WORD)
        )
    recipe, _, seed = rest.partition("-")
    if recipe == _TYPED:
        return Typed(_unpack(seed))
    return Seeded(_read_recipe(recipe), read_seed(seed))


def _read_recipe(text: str) -> Recipe:
    match = _RECIPE.fullmatch(text)
    if match is None:
        raise CodeError(
            phrase(
                "After %(word)s comes a level (easy, medium, hard or expert) or the percentage "
                "removed, as in %(word)s-easy-k3j9x2; “%(text)s” is neither.",
                word=WORD,
                text=text[:20],
            )
        )
    level, removed, permuted, letter = match.groups()
    method, symmetry = "permutation" if permuted else "random", _SYMMETRIES[letter]
    try:
        return read_recipe(
            {"level": level, "removed": removed, "method": method, "symmetry": symmetry}
        )
    except OptionError as error:
        raise CodeError(error.detail) from None


def _unpack(packed: str) -> Grid:
    damaged = CodeError(
        phrase("The last part of this code does not spell a grid. Check it for a slip.")
    )
    if not 0 < len(packed) <= _MAX_PACKED_LENGTH or not set(packed) <= set(SEED_ALPHABET):
        raise damaged
    number = 0
    for letter in packed:
        number = number * _BASE + SEED_ALPHABET.index(letter)
    digits, cells = number >> 81, [EMPTY] * 81
    for cell in CELLS:
        if number >> cell & 1:
            digits, digit = divmod(digits, 9)
            cells[cell] = str(digit + 1)
    if digits or not number:
        raise damaged
    return "".join(cells)
