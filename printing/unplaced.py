"""Which words of its list each sheet of an order leaves out."""

from collections.abc import Sequence

from accounts.models import Player
from printing.engine.entries import Entry
from puzzles import sources
from puzzles.catalogue import Puzzle
from puzzles.engine.kind import Json
from puzzles.models import Source

MOST_NAMED = 40


class Unplaced:
    """The unused words of a list stay private, so only whoever supplied it is told."""

    def __init__(self, player: Player) -> None:
        self._player = player
        self._last_source: tuple[str, Json | None] = ("", None)

    def added_to(self, entry: Entry, puzzle: Puzzle) -> Entry:
        key = puzzle.kind.source_key(puzzle.code)
        source = self._own_source(key, puzzle) if key else None
        words = [] if key and source is None else puzzle.kind.left_out(puzzle.content, source)
        return entry._replace(unplaced=words[:MOST_NAMED], unplaced_count=len(words))

    def _own_source(self, key: str, puzzle: Puzzle) -> Json | None:
        if key != self._last_source[0]:
            is_own = sources.supplied(self._player, puzzle)
            self._last_source = key, Source.objects.get(key=key).data if is_own else None
        return self._last_source[1]


def by_sheet(entries: Sequence[Entry]) -> list[Json]:
    """For entries in print order."""
    return [
        {"number": number, "words": each.unplaced, "count": each.unplaced_count}
        for number, each in enumerate(entries, 1)
        if each.unplaced_count
    ]
