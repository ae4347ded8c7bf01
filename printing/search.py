"""Finding new puzzles that all differ and are as difficult as asked, or saying why not."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import chain

from i18n.messages import counted_phrase, phrase
from printing.engine.options import Selection
from printing.engine.recipes import Recipe
from puzzles import catalogue
from puzzles.catalogue import Puzzle
from puzzles.engine.errors import GenerationError

#: A search gives up after this many misses in a row, or far fewer if they take this long.
_MOST_MISSES = 3000
_LEAST_MISSES = 12
_MOST_SECONDS = 8.0
#: It also gives up when fewer than one in this many is of use.
_WORST_ODDS = 200
_MISSES_A_TURN = 20

#: Processor time that a request may spend on a batch, and on one that looks doubtful.
_GLANCE_SECONDS = 0.02
_PROBE_SECONDS = 0.7


class CannotFillError(GenerationError):
    code = "cannot_fill"


class NoneInRangeError(CannotFillError):
    def __init__(self, selection: Selection | None = None, scores: Sequence[int] = ()) -> None:
        super().__init__(phrase("No listed puzzle has that difficulty. Widen the range."))
        if selection and scores:
            self.field = selection.bound_against(min(scores))
            self.detail = phrase(
                "No listed puzzle has that difficulty: they score "
                "from %(least)s to %(most)s. Widen the range.",
                least=min(scores),
                most=max(scores),
            )


@dataclass
class Search:
    recipe: Recipe
    selection: Selection
    seen: set[str] = field(default_factory=set)
    repeats: int = 0
    rejected_scores: list[int] = field(default_factory=list)
    last_error: GenerationError | None = None

    def find(self, index: int) -> Puzzle:
        """A puzzle for that place in the batch, or CannotFillError."""
        began = time.thread_time()
        for misses in range(_MOST_MISSES):
            if puzzle := self.attempt(index, misses):
                return puzzle
            slow = misses >= _LEAST_MISSES and time.thread_time() - began > _MOST_SECONDS
            if slow or self.is_hopeless:
                break
        raise self.refusal()

    def attempt(self, index: int, misses: int) -> Puzzle | None:
        # Where one of several algorithms has run out of mazes, another takes its turn.
        options = self.recipe.options_at(index, misses // _MISSES_A_TURN)
        options = self.recipe.kind.loosened(options, misses)
        try:
            puzzle = catalogue.new_puzzle(self.recipe.kind, options)
        except GenerationError as error:
            self.last_error = error
            return None
        if not self.selection.admits(score := puzzle.kind.difficulty(puzzle.content)):
            self.rejected_scores.append(score)
        elif puzzle.fingerprint in self.seen:
            self.repeats += 1
        else:
            self.seen.add(puzzle.fingerprint)
            return puzzle
        return None

    @property
    def is_hopeless(self) -> bool:
        return self.repeats + len(self.rejected_scores) > _WORST_ODDS * (len(self.seen) + 5)

    def refusal(self) -> GenerationError:
        scores = self.rejected_scores
        if self.repeats:
            return CannotFillError(
                counted_phrase(
                    "Only about %(count)s different puzzle could be found with these "
                    "options, not %(wanted)s. Order fewer, or make them larger.",
                    "Only about %(count)s different puzzles could be found with these "
                    "options, not %(wanted)s. Order fewer, or make them larger.",
                    len(self.seen),
                    wanted=self.recipe.count,
                ),
                field="count",
            )
        if scores:
            return CannotFillError(
                phrase(
                    "Too few puzzles with these options have that difficulty: the others scored "
                    "from %(least)s to %(most)s. Widen the range or change the size.",
                    least=min(scores),
                    most=max(scores),
                ),
                field=self.selection.bound_against(max(scores)),
            )
        return self.last_error or CannotFillError(
            phrase("No puzzles could be made with these options.")
        )


def probe(recipe: Recipe, selection: Selection) -> list[Puzzle]:
    """Try a batch briefly, its two ends first, and refuse it if it plainly cannot be filled.

    Returns what it found. Where puzzles are slow to make, it leaves the verdict to the workers.
    """
    search, found, began = Search(recipe, selection), list[Puzzle](), time.thread_time()
    for index in dict.fromkeys(chain([0, recipe.count - 1], range(recipe.count))):
        misses = 0
        while (puzzle := search.attempt(index, misses)) is None:
            misses += 1
            out_of_time = time.thread_time() - began > _PROBE_SECONDS
            if misses >= (_WORST_ODDS * 2 if out_of_time else _MOST_MISSES) or search.is_hopeless:
                raise search.refusal()
            if out_of_time:
                return found
        found.append(puzzle)
        allowed = _PROBE_SECONDS if search.repeats else _GLANCE_SECONDS
        if len(found) >= (2 if recipe.last else 1) and time.thread_time() - began > allowed:
            break
    return found
