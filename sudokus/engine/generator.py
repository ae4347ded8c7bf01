"""From a recipe and a stream to a puzzle. Every step is frozen by the codes that start sudoku1."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain

from i18n.messages import phrase
from puzzles.engine.errors import GenerationError
from puzzles.engine.stream import Stream
from sudokus.engine.digging import Orbit, cells_in_share, dig
from sudokus.engine.filling import permuted_grid, random_grid
from sudokus.engine.grid import Grid, without
from sudokus.engine.logic import Grade, Level, grade, yields_to_chains

METHODS = {"random": random_grid, "permutation": permuted_grid}
LEAST_REMOVED, MOST_REMOVED = 30, 70
#: Beyond this share, too few symmetric patterns leave one solution.
MOST_REMOVED_SYMMETRIC = 65
#: An easy puzzle keeps 36 digits or so, so that there is always a single in plain sight.
EASY_EMPTY_CELLS = 45
MAX_ATTEMPTS = 2000


@dataclass(frozen=True)
class Recipe:
    """Either a `level`, or the percentage of digits `removed`."""

    level: str | None = None
    removed: int | None = None
    method: str = "random"
    symmetry: str = "none"


@dataclass(frozen=True)
class Sudoku:
    givens: Grid
    solution: Grid
    grade: Grade


def generate(recipe: Recipe, stream: Stream) -> Sudoku:
    for _ in range(MAX_ATTEMPTS):
        solution = METHODS[recipe.method](stream)
        if puzzle := _attempt(solution, recipe, stream):
            return puzzle
    raise GenerationError(phrase("No such Sudoku was found for this seed. Try another."))


def remove_digits(solution: Grid, recipe: Recipe, stream: Stream) -> Sudoku:
    """A puzzle with this very solution."""
    for _ in range(MAX_ATTEMPTS):
        if puzzle := _attempt(solution, recipe, stream):
            return puzzle
    raise GenerationError(
        phrase("That many digits could not be removed from this grid. Try fewer.")
    )


def _attempt(solution: Grid, recipe: Recipe, stream: Stream) -> Sudoku | None:
    if recipe.removed is not None:
        count = cells_in_share(recipe.removed)
        orbits = dig(solution, recipe.symmetry, count, stream)
        return _graded(solution, orbits) if sum(map(len, orbits)) == count else None
    level = Level[str(recipe.level).upper()]
    most = EASY_EMPTY_CELLS if level is Level.EASY else 81
    puzzle = _fullest(solution, dig(solution, recipe.symmetry, most, stream), level)
    if puzzle.grade.level is not level:
        return None
    return puzzle if level < Level.EXPERT or yields_to_chains(puzzle.givens) else None


def _fullest(solution: Grid, orbits: list[Orbit], level: Level) -> Sudoku:
    """Put the last digits back for as long as the puzzle stays at the level or above it."""
    puzzle = _graded(solution, orbits)
    while puzzle.grade.level >= level > Level.EASY:
        orbits = orbits[:-1]
        fuller = _graded(solution, orbits)
        if fuller.grade.level < level:
            break
        puzzle = fuller
    return puzzle


def _graded(solution: Grid, orbits: Iterable[Orbit]) -> Sudoku:
    givens = without(solution, chain.from_iterable(orbits))
    return Sudoku(givens, solution, grade(givens))
