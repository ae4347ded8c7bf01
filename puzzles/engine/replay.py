"""The one loop that replays a log, for verifying, resuming and watching."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

from i18n.messages import phrase, sentences
from puzzles.engine.errors import IllegalMoveError, RefusalError
from puzzles.engine.kind import AnyKind, Json, Outcome

#: Each input as its milliseconds since the first, and its move.
Log: TypeAlias = Sequence[tuple[int, str]]


@dataclass
class Game:
    """A puzzle in play. `length_ms` is when the last move had run its course."""

    kind: AnyKind
    puzzle: Any
    state: Any
    inputs: int = 0
    length_ms: int = 0

    @classmethod
    def begin(cls, kind: AnyKind, puzzle: object) -> "Game":
        return cls(kind, puzzle, kind.start(puzzle))

    @property
    def outcome(self) -> Outcome:
        return self.kind.outcome(self.puzzle, self.state)

    @property
    def view(self) -> Json:
        return self.kind.view(self.puzzle, self.state)

    def play(self, at_ms: int, move: str) -> None:
        number = self.inputs + 1
        if self.outcome is not Outcome.PLAYING:
            raise IllegalMoveError(
                phrase("Move %(number)s comes after the end of the game.", number=number)
            )
        try:
            busy_ms = self.kind.apply(self.puzzle, self.state, move)
        except IllegalMoveError as error:
            raise IllegalMoveError(
                sentences([phrase("Move %(number)s is not allowed.", number=number), error.detail])
            ) from None
        self.inputs = number
        self.length_ms = max(self.length_ms, at_ms) + busy_ms


def replay(kind: AnyKind, puzzle: object, log: Log) -> Game:
    game = Game.begin(kind, puzzle)
    for at_ms, move in log:
        game.play(at_ms, move)
    return game


def replay_to_end(kind: AnyKind, puzzle: object, log: Log) -> Game:
    """Replay a log that must end exactly where the game does."""
    game = replay(kind, puzzle, log)
    if game.outcome is Outcome.PLAYING:
        raise RefusalError(phrase("These moves do not finish the puzzle."), code="not_finished")
    return game


def watch(kind: AnyKind, puzzle: object, log: Log) -> Iterator[Game]:
    """The same game after each move of a log, to be read before the next is made."""
    game = Game.begin(kind, puzzle)
    for at_ms, move in log:
        game.play(at_ms, move)
        yield game
