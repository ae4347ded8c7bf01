"""The logical solver, which always uses the easiest technique that works, and the levels."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import partial

from i18n.messages import phrase, phrase_in_context
from sudokus.engine.board import Board, board_of, is_open, place_singles
from sudokus.engine.grid import Grid
from sudokus.engine.marks import Marks, Step
from sudokus.engine.techniques import chains, groups, singles, wings


class Level(IntEnum):
    EASY = 1
    MEDIUM = 2
    HARD = 3
    EXPERT = 4

    @property
    def word(self) -> str:
        return self.name.lower()

    @property
    def label(self) -> str:
        return (phrase("Easy"), phrase("Medium"), phrase("Hard"), phrase("Expert"))[self - 1]


@dataclass(frozen=True)
class Technique:
    name: str
    level: Level
    find: Callable[[Marks], Iterator[Step]]


SINGLES = (
    Technique(phrase("Hidden single"), Level.EASY, singles.hidden_singles),
    Technique(phrase("Naked single"), Level.EASY, singles.naked_singles),
)
PATTERNS = (
    Technique(phrase("Locked candidates"), Level.MEDIUM, groups.locked_candidates),
    Technique(phrase("Naked pair"), Level.MEDIUM, partial(groups.naked_subsets, size=2)),
    Technique(phrase("Hidden pair"), Level.MEDIUM, partial(groups.hidden_subsets, size=2)),
    Technique(phrase("X-wing"), Level.HARD, partial(groups.fish, size=2)),
    Technique(phrase("Naked triple"), Level.HARD, partial(groups.naked_subsets, size=3)),
    Technique(phrase("Swordfish"), Level.HARD, partial(groups.fish, size=3)),
    Technique(phrase("Hidden triple"), Level.HARD, partial(groups.hidden_subsets, size=3)),
    Technique(phrase("Turbot fish"), Level.HARD, wings.turbot_fish),
    Technique(phrase("XY-wing"), Level.HARD, partial(wings.wings, pivot_size=2)),
    Technique(phrase("XYZ-wing"), Level.HARD, partial(wings.wings, pivot_size=3)),
    Technique(phrase("Unique rectangle"), Level.HARD, wings.unique_rectangles),
)
CHAIN = Technique(phrase("Chain"), Level.EXPERT, chains.chains)
LAST_RESORTS = (
    Technique(phrase_in_context("Sudoku technique", "Trial"), Level.EXPERT, chains.trials),
    Technique(phrase_in_context("Sudoku technique", "Search"), Level.EXPERT, chains.searches),
)
#: Easiest first. Codes depend on this list as far as CHAIN, so that part never changes.
TECHNIQUES = (*SINGLES, *PATTERNS, CHAIN, *LAST_RESORTS)


@dataclass(frozen=True)
class Grade:
    """`rank` is the place of the hardest technique needed: 0 for singles, highest for chains."""

    level: Level
    rank: int

    @property
    def needs(self) -> str:
        return (phrase("Singles"), *(technique.name for technique in PATTERNS), phrase("Chains"))[
            self.rank
        ]


def easiest_step(marks: Marks, techniques: Sequence[Technique]) -> tuple[Technique, Step] | None:
    steps = ((technique, step) for technique in techniques for step in technique.find(marks))
    return next(steps, None)


def grade(givens: Grid) -> Grade:
    """The grade of a puzzle with one solution. Whatever the patterns cannot finish is expert."""
    board, used = _work(board_of(givens), PATTERNS)
    if is_open(board):
        return Grade(Level.EXPERT, len(PATTERNS) + 1)
    level = max((technique.level for technique in used), default=Level.EASY)
    return Grade(level, max(map(PATTERNS.index, used), default=-1) + 1)


def yields_to_chains(givens: Grid) -> bool:
    """Whether a puzzle can be solved with no trial and error."""
    board, _ = _work(board_of(givens), (*PATTERNS, CHAIN))
    return not is_open(board)


def _work(board: Board, techniques: Sequence[Technique]) -> tuple[Board, list[Technique]]:
    """How far singles and these techniques get, and which of them were used."""
    used = []
    while is_open(board := place_singles(board)):
        found = easiest_step(Marks(board), techniques)
        if found is None:
            break
        technique, step = found
        used.append(technique)
        board = step.applied_to(board)
    return board, used
