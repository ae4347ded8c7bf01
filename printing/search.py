"""Finding new puzzles that all differ and are as difficult as asked, or saying why not."""

import time
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain, islice

from accounts.models import Player
from i18n.messages import counted_phrase, phrase
from printing.chapters import Batch
from printing.engine.design import Design
from printing.engine.options import Selection
from printing.engine.recipes import Recipe
from printing.models import Status
from puzzles import catalogue, pending_sources, registry
from puzzles.catalogue import Puzzle
from puzzles.engine.errors import GenerationError
from puzzles.engine.kind import Json
from puzzles.engine.options import Options
from puzzles.engine.stream import Stream
from puzzles.ids import new_seed
from puzzles.models import Source, StoredPuzzle

#: A search gives up after this many misses in a row, or far fewer if they take this long.
_MOST_MISSES = 3000
_LEAST_MISSES = 12
_MOST_SECONDS = 8.0
#: It also gives up when fewer than one in this many is of use.
_WORST_ODDS = 200
_MISSES_A_TURN = 20
#: Misses after which any words will do, and the share of its words that a dealt puzzle must have.
_MOST_DEALS, _LEAST_OF_A_DEAL = 4, 0.75

#: Processor time that a request may spend on a batch, and on one that looks doubtful.
_GLANCE_SECONDS = 0.02
_PROBE_SECONDS = 0.7

#: Words are counted in this many of the latest puzzles of earlier orders.
_EARLIER_PUZZLES = 500
_CODES_A_QUERY = 900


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
    #: The answers that the book's other chapters have, or earlier books.
    barred: set[str] = field(default_factory=set)
    met_barred: bool = False
    #: How often each word of a list has been used, if the list is to be used up.
    used: Counter[str] | None = None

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
            used = self.used if misses < _MOST_DEALS else None
            dealt = self._dealt(options, used) if used else None
            puzzle, due = dealt or (catalogue.new_puzzle(self.recipe.kind, options), frozenset())
        except GenerationError as error:
            self.last_error = error
            return None
        if not self.selection.admits(score := puzzle.kind.difficulty(puzzle.content)):
            self.rejected_scores.append(score)
        elif puzzle.fingerprint in self.seen or puzzle.fingerprint in self.barred:
            self.repeats += 1
            self.met_barred |= puzzle.fingerprint not in self.seen
        else:
            self.seen.add(puzzle.fingerprint)
            if self.used is not None:
                # A word that no try could place is passed over, or it would hold up every puzzle.
                self.used.update(due.union(puzzle.kind.words_of(puzzle.content)))
            return puzzle
        return None

    def _dealt(self, options: Options, used: Counter[str]) -> tuple[Puzzle, frozenset[str]] | None:
        """The best try with the least used words, and the words that have now had their turn."""
        kind, deal = self.recipe.kind, None
        best, best_score = None, (0, 0)
        for deal in kind.deals(options, self._source, used, Stream(new_seed())):
            try:
                puzzle = catalogue.new_puzzle(kind, deal.options)
            except GenerationError:
                continue
            words = kind.words_of(puzzle.content)
            score = (len(deal.due.intersection(words)), len(words))
            if score > best_score and len(words) >= deal.count * _LEAST_OF_A_DEAL:
                best, best_score = (puzzle, deal.due), score
            if deal.due.issubset(words) and len(words) >= deal.count:
                break
        if best is None and deal:  # What is left of the list does not make a puzzle.
            return catalogue.new_puzzle(kind, options), deal.offered
        return best

    @cached_property
    def _source(self) -> Json | None:
        kind = self.recipe.kind
        if (key := kind.source_key(kind.make_code(self.recipe.options_at(0), "a"))) is None:
            return None
        data: Json = (pending_sources.find(key) or Source.objects.get(key=key)).data
        return data

    @property
    def is_hopeless(self) -> bool:
        return self.repeats + len(self.rejected_scores) > _WORST_ODDS * (len(self.seen) + 5)

    def refusal(self) -> GenerationError:
        scores = self.rejected_scores
        if self.met_barred:
            return CannotFillError(
                phrase(
                    "No more puzzles could be found with these options that are not already in "
                    "this book or an earlier one. Order fewer, or make them larger."
                ),
                field="count",
            )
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


class Finder:
    """New puzzles for any chapter of a book, unlike all that it has been told of or has found."""

    def __init__(self, batches: Sequence[Batch], design: Design) -> None:
        self.barred, self.used = set[str](), Counter[str]()
        self.searches = {
            at: Search(
                batch.recipe,
                batch.selection,
                barred=self.barred,
                used=self.used if batch.is_dealt(design) else None,
            )
            for at, batch in enumerate(batches)
            if batch.recipe
        }

    def find(self, chapter: int, place: int) -> Puzzle:
        puzzle = self.searches[chapter].find(place)
        self.barred.add(puzzle.fingerprint)
        return puzzle

    def note(self, codes: Sequence[str]) -> None:
        """Puzzles that the book has."""
        self.bar(codes)
        self.note_words(codes)

    def bar(self, codes: Collection[str]) -> None:
        stored = dict(_fingerprints(codes))
        built = (catalogue.find(code).fingerprint for code in codes if code not in stored)
        self.barred.update(stored.values(), built)

    def note_words(self, codes: Sequence[str]) -> None:
        for code in filter(self._has_words, codes):
            puzzle = catalogue.find(code)
            self.used.update(puzzle.kind.words_of(puzzle.content))

    def bar_earlier_orders(self, player: Player) -> None:
        """An order keeps its puzzles stored for as long as it lasts."""
        self.barred.update(answer for _, answer in _fingerprints(set(self._earlier(player))))

    def note_earlier_words(self, player: Player) -> None:
        latest = list(islice(filter(self._has_words, self._earlier(player)), _EARLIER_PUZZLES))
        for puzzle in map(catalogue.from_stored, StoredPuzzle.objects.filter(code__in=latest)):
            self.used.update(puzzle.kind.words_of(puzzle.content))

    @cached_property
    def _kinds(self) -> set[str]:
        return {search.recipe.kind.name for search in self.searches.values()}

    def _has_words(self, code: str) -> bool:
        kind = registry.kind_for(code)
        return kind.has_words and kind.name in self._kinds

    def _earlier(self, player: Player) -> Iterator[str]:
        """The codes of the player's orders, from the latest. One being made has none yet."""
        orders = player.print_orders.filter(kind__in=[*self._kinds, ""])
        printed = orders.exclude(status__in=[Status.FAILED, Status.CANCELLED])
        return chain.from_iterable(printed.values_list("codes", flat=True))


def _fingerprints(codes: Collection[str]) -> Iterator[tuple[str, str]]:
    """Of those that are stored, each after its code."""
    rest = iter(codes)
    while some := list(islice(rest, _CODES_A_QUERY)):
        yield from StoredPuzzle.objects.filter(code__in=some).values_list("code", "fingerprint")


def probe(recipe: Recipe, selection: Selection, *, among: int = 1) -> list[Puzzle]:
    """Try a batch briefly, its two ends first, and refuse it if it plainly cannot be filled.

    It is one `among` so many chapters, which share a request's glance.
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
        allowed = _PROBE_SECONDS if search.repeats else _GLANCE_SECONDS / among
        if len(found) >= (2 if recipe.last else 1) and time.thread_time() - began > allowed:
            break
    return found
