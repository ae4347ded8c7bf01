"""One contract for every kind of puzzle.

Runs, boards, challenges and printing know a kind only through this class.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, ClassVar, Generic, TypeAlias, TypeVar

from i18n.messages import phrase
from puzzles.engine.errors import RefusalError
from puzzles.engine.options import Option, Options, Preset, read_options
from puzzles.engine.shapes import Drawing, Point, Sheet
from puzzles.engine.stream import Stream

Json: TypeAlias = dict[str, Any]

PuzzleT = TypeVar("PuzzleT")
StateT = TypeVar("StateT")


class Outcome(StrEnum):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


@dataclass(frozen=True)
class Fact:
    """A figure shown above a puzzle and on its sheet."""

    label: str
    value: str
    #: What a program knows it by, in any language. Printing looks for `difficulty`.
    name: str = ""


@dataclass(frozen=True)
class Measure:
    """A figure on a result. If it `ranks`, each league has a board for it, highest first."""

    name: str
    label: str
    decimals: int = 0
    unit: str = ""
    ranks: bool = False


@dataclass(frozen=True)
class Deal:
    """One try at a puzzle that takes the least used words of its list."""

    options: Options
    #: How many words it should have, and from which.
    count: int
    offered: frozenset[str]
    #: Those that it must have, since it repeats others.
    due: frozenset[str] = frozenset()


class Kind(ABC, Generic[PuzzleT, StateT]):
    """A puzzle is immutable and may be shared between threads; a state belongs to one game."""

    name: ClassVar[str]
    label: ClassVar[str]
    plural: ClassVar[str]
    options: ClassVar[tuple[Option, ...]]
    presets: ClassVar[tuple[Preset, ...]] = ()
    measures: ClassVar[tuple[Measure, ...]] = ()
    #: Standing boards across sealed games, each with the options of a game that counts.
    leagues: ClassVar[tuple[Preset, ...]] = ()
    #: The options of the daily puzzle, if the kind has one.
    daily: ClassVar[Options | None] = None
    #: A pattern found in the codes of puzzles that show someone's own picture or name at a glance.
    own_picture_codes: ClassVar[str | None] = None
    #: The word that starts this kind's codes. One kind may leave it empty and take all others.
    code_word: ClassVar[str]
    first_attempt_only: ClassVar[bool] = False
    #: The browser cannot tell what a move does, so it sends each one and gets a new view.
    answers_each_move: ClassVar[bool] = False
    #: Even the unsolved sheet gives the answer away, so printing it is a reveal.
    sheet_reveals: ClassVar[bool] = False
    #: A player has a `spot` on the drawing, so a race can be shown as dots.
    has_spots: ClassVar[bool] = False
    #: Whoever supplied a puzzle's source knows its answer.
    source_reveals: ClassVar[bool] = True
    #: The `tag` in this kind's sources, so that a code cannot name another kind's.
    source_tag: ClassVar[str | None] = None
    #: Options that change how a puzzle is drawn, and not the puzzle.
    looks: ClassVar[tuple[Option, ...]] = ()
    #: The option that follows the shape of a book's page, unless it is given.
    stretches: ClassVar[str | None] = None
    #: The share of a sheet's height that is left to the drawing, if the rules are printed under it.
    left_by_rules: ClassVar[float] = 1
    #: Its puzzles take words from a list, which a batch uses up before any word returns.
    has_words: ClassVar[bool] = False

    @property
    def sheet_label(self) -> str:
        """What one puzzle is called on paper."""
        return self.label

    @property
    def sheet_plural(self) -> str:
        return self.plural

    @property
    def noun(self) -> str:
        """What one puzzle is called in the middle of an English sentence. It is not translated."""
        return self.label.lower()

    # Codes and puzzles

    def read_options(self, given: Mapping[str, object]) -> dict[str, Any]:
        """Checked options, or OptionError. Reading the result again must not change it."""
        return read_options(self.options, given)

    @abstractmethod
    def make_code(self, options: Options, seed: str) -> str:
        """The canonical code for checked options and a seed."""

    @abstractmethod
    def read_code(self, text: str) -> str:
        """The canonical form of tidied text, or CodeError. Cheap: it generates nothing."""

    @abstractmethod
    def options_of(self, code: str) -> dict[str, Any]:
        """The options that make another puzzle like this one."""

    def in_turn(self, given: Options, mixes: Mapping[str, Sequence[object]]) -> Options:
        """One puzzle's unchecked options in a mixed batch, less those meant only for its others."""
        return given

    def options_as_made(self, code: str, puzzle: PuzzleT) -> dict[str, Any]:
        """As `options_of`, with the sizes that the generator chose."""
        return self.options_of(code)

    def loosened(self, options: Options, misses: int) -> Options:
        """Options that allow more different puzzles, for a batch that has had that many misses."""
        return options

    def stretched(self, given: Options, proportion: float, looks: Options) -> Options:
        """Unchecked options, changed so that the sheet is about that many times as high as wide."""
        return given

    def words_of(self, puzzle: PuzzleT) -> Sequence[str]:
        """What it took from its list, in a kind that `has_words`."""
        return ()

    def takes_some_words(self, options: Options) -> bool:
        """Whether the options ask for only a part of a list, however short that is."""
        return False

    def deals(
        self, options: Options, source: Json | None, used: Mapping[str, int], stream: Stream
    ) -> Iterator[Deal]:
        """Tries at a batch's next puzzle, by how often each word was used. None if any will do."""
        return iter(())

    def bulk(self, options: Options) -> float:
        """How many of an order's puzzles one with these options counts as, for its size."""
        return 1

    def varied(self, options: Options, turn: int) -> Options:
        """A daily's or a league's options for one turn, where the same every time would pall."""
        return options

    def size_of(self, code: str) -> tuple[str, ...]:
        """Labels that puzzles share if their times can be compared. Cheap: it generates nothing."""
        return ()

    def size_class(self, code: str) -> tuple[str, ...]:
        """What a player's progress is grouped by. It may be coarser than `size_of`."""
        return self.size_of(code)

    def source_key(self, code: str) -> str | None:
        """The key of the stored input, such as a word list, that `generate` needs."""
        return None

    @abstractmethod
    def generate(self, code: str, source: Json | None = None) -> PuzzleT:
        """The puzzle for a canonical code, the same for ever, or GenerationError."""

    @abstractmethod
    def dump(self, puzzle: PuzzleT) -> Json:
        """The puzzle as it is stored. Every later release must `load` it."""

    @abstractmethod
    def load(self, data: Json) -> PuzzleT: ...

    def weight(self, puzzle: PuzzleT) -> int:
        """Roughly how many bytes it holds while in use, for caches."""
        return 250_000

    @abstractmethod
    def answer(self, puzzle: PuzzleT) -> str:
        """Text that is equal for two puzzles exactly when they share their answer."""

    # Playing

    @abstractmethod
    def start(self, puzzle: PuzzleT) -> StateT: ...

    @abstractmethod
    def apply(self, puzzle: PuzzleT, state: StateT, move: str) -> int:
        """Make a move in place, and say for how many milliseconds it holds up the next.

        An IllegalMoveError leaves the state as it was.
        """

    @abstractmethod
    def outcome(self, puzzle: PuzzleT, state: StateT) -> Outcome:
        """Asked after every move, so it takes constant time."""

    @abstractmethod
    def view(self, puzzle: PuzzleT, state: StateT) -> Json:
        """What the player sees, fit for a sealed game: no code, statistics or answer."""

    def changes(self, puzzle: PuzzleT, before: StateT, after: StateT) -> Json | None:
        """The delta between two states' views, if there is a quicker way than comparing them."""
        return None

    def keeping_secret(self, state: StateT) -> StateT:
        """A lost game, changed so that its view shows none of the answer that a loss may show."""
        return state

    @abstractmethod
    def progress(self, puzzle: PuzzleT, state: StateT) -> float:
        """How near the state is to winning, from 0 to 1."""

    def shown_progress(self, puzzle: PuzzleT, state: StateT) -> float:
        """As `progress`, for players to see during a race. It must check no answer for them."""
        return self.progress(puzzle, state)

    def true_progress(self, puzzle: PuzzleT, state: StateT) -> float:
        """As `progress`, for placing those who did not finish. Wrong work must not count."""
        return self.progress(puzzle, state)

    def spot(self, puzzle: PuzzleT, state: StateT) -> Point | None:
        """Where the player is on the puzzle's drawing, in a kind that `has_spots`."""
        return None

    @abstractmethod
    def least_ms(self, puzzle: PuzzleT, inputs: int) -> int:
        """The least time in which a person could win with that many inputs."""

    def timed_inputs(self, state: StateT, inputs: int) -> int:
        """How many of a game's inputs count towards `least_ms`."""
        return inputs

    def measure(self, puzzle: PuzzleT, state: StateT, time_ms: int) -> dict[str, float]:
        """A value for each of `measures`, at the end of a won game."""
        return {}

    def never_ranks(self, code: str) -> str | None:
        """Why no run of this puzzle can rank, if that is so."""
        return None

    def dump_state(self, state: StateT) -> Json:
        """Where the server answers each move: the state, in a size that moves do not grow."""
        raise NotImplementedError

    def load_state(self, puzzle: PuzzleT, data: Json) -> StateT:
        raise NotImplementedError

    # Answers

    @abstractmethod
    def solution(self, puzzle: PuzzleT, state: StateT) -> object:
        """The answer from this state, as JSON."""

    @abstractmethod
    def winning_moves(self, puzzle: PuzzleT) -> list[str]:
        """Moves that win from the start."""

    def hint(self, puzzle: PuzzleT, state: StateT) -> Json:
        """Help that stops short of the solution."""
        raise RefusalError(phrase("This kind of puzzle has no hints."), code="no_hints")

    # Sealed games

    def sealed_options(self, options: Options) -> Options:
        """Checked options made fit for a sealed game, or OptionError."""
        return options

    def is_contest(self, puzzle: PuzzleT) -> bool:
        """Whether the puzzle is worth sealing."""
        return True

    def league_of(self, code: str, puzzle: PuzzleT) -> str | None:
        """The name of the league in which a sealed game of this puzzle counts."""
        options = self.read_options(self.options_of(code))
        alike = (each for each in self.leagues if self.read_options(each.options) == options)
        return next((each.name for each in alike), None)

    def in_fog(self) -> "Kind[PuzzleT, Any] | None":
        """The same game with a view of only what the player has come near."""
        return None

    # Showing and printing

    def public_fields(self, code: str, puzzle: PuzzleT) -> Json:
        """What the API adds to the view once a puzzle is not sealed, such as `stats`."""
        return {}

    def supplier_warnings(self, puzzle: PuzzleT) -> list[str]:
        """What whoever supplied the content should know before printing. It may name answers."""
        return []

    def left_out(self, puzzle: PuzzleT, source: Json | None = None) -> list[str]:
        """What the puzzle's source, or its theme, offered and the puzzle does not use."""
        return []

    def supplier_fields(self, puzzle: PuzzleT) -> Json:
        """What the API adds for whoever supplied the puzzle's content."""
        return {}

    @abstractmethod
    def facts(self, puzzle: PuzzleT) -> list[Fact]: ...

    def sheet_facts(self, puzzle: PuzzleT) -> list[Fact]:
        """Those that are printed with it."""
        return self.facts(puzzle)

    @abstractmethod
    def difficulty(self, puzzle: PuzzleT) -> int:
        """A score by which puzzles of this kind are sorted; higher is harder."""

    def level(self, code: str, puzzle: PuzzleT) -> int:
        """From 1 for easy, through medium and hard, to 4 for expert."""
        return 2

    def example(self, language: str, like: str = "") -> PuzzleT | None:
        """A small, quick puzzle that a book shows as a picture. It may be `like` a code."""
        return None

    def looks_for(self, puzzle: PuzzleT) -> Sequence[Option]:
        """Those of the `looks` that make a difference to this puzzle."""
        return self.looks

    def styled(self, looks: Options) -> "Kind[PuzzleT, StateT]":
        """The same kind, drawing with those of the checked `looks` that are its own."""
        return self

    @abstractmethod
    def draw(self, puzzle: PuzzleT, *, solved: bool = False) -> Drawing:
        """A picture that, unless `solved`, shows no more than the first view."""

    def sheet(self, puzzle: PuzzleT, *, solved: bool = False) -> Sheet:
        return Sheet(self.draw(puzzle, solved=solved))


AnyKind: TypeAlias = Kind[Any, Any]
