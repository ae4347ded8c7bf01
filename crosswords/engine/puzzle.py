"""A finished crossword, with its standard numbering."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple, TypeAlias

from crosswords.engine.letters import runs_right_to_left
from crosswords.engine.words import Word, dump_warnings, load_warnings
from i18n.messages import counted_phrase, phrase
from puzzles.engine.kind import Json

Cell: TypeAlias = tuple[int, int]

DIRECTIONS = ("across", "down")
BLOCK = "#"


class Entry(NamedTuple):
    direction: str
    x: int
    y: int
    word: Word

    @property
    def cells(self) -> list[Cell]:
        dx, dy = (1, 0) if self.direction == "across" else (0, 1)
        return [(self.x + dx * index, self.y + dy * index) for index in range(self.word.length)]


class LeftOut(NamedTuple):
    word: str
    reason: str
    detail: str

    @classmethod
    def because(cls, word: str, reason: str, limit: int = 0) -> "LeftOut":
        return cls(word, reason, _detail(reason, limit))

    @classmethod
    def load(cls, word: str, reason: str, detail: str) -> "LeftOut":
        """The reason gives the sentence in any language. One that it cannot give stays English."""
        limit = re.search("[0-9]+", detail)
        known = _detail(reason, int(limit[0]) if limit else 0)
        return cls(word, reason, known if known == detail else detail)


@cache
def _detail(reason: str, limit: int) -> str:
    return {
        "too_short": counted_phrase(
            "Shorter than %(count)s letter.", "Shorter than %(count)s letters.", limit
        ),
        "too_long": counted_phrase(
            "Longer than %(count)s letter.", "Longer than %(count)s letters.", limit
        ),
        "longer_than_grid": phrase("Longer than the grid is wide."),
        "no_shared_letter": phrase("No letter in common with the words in the grid."),
        "no_room": phrase("No room to cross without touching another word."),
    }.get(reason, "")


@dataclass(frozen=True)
class Crossword:
    """Entries are in the order of their clues. `left_out` may list only the first of many."""

    entries: Sequence[Entry]
    language: str = ""
    left_out: Sequence[LeftOut] = ()
    left_out_count: int = 0
    warnings: Sequence[str] = ()
    drop_accents: bool = False

    @cached_property
    def letters(self) -> Mapping[Cell, str]:
        return {
            cell: letter
            for entry in self.entries
            for cell, letter in zip(entry.cells, entry.word.cells, strict=True)
        }

    @cached_property
    def width(self) -> int:
        return 1 + max(x for x, _ in self.letters)

    @cached_property
    def height(self) -> int:
        return 1 + max(y for _, y in self.letters)

    @cached_property
    def numbers(self) -> Mapping[Cell, int]:
        starts = sorted({(entry.y, entry.x) for entry in self.entries})
        return {(x, y): number for number, (y, x) in enumerate(starts, start=1)}

    @cached_property
    def entries_through(self) -> Mapping[Cell, Sequence[int]]:
        through: dict[Cell, list[int]] = {}
        for index, entry in enumerate(self.entries):
            for cell in entry.cells:
                through.setdefault(cell, []).append(index)
        return through

    @property
    def crossings(self) -> int:
        return sum(entry.word.length for entry in self.entries) - len(self.letters)

    @cached_property
    def right_to_left(self) -> bool:
        """Whether x counts from the right, as it does for Hebrew and Arabic."""
        return 2 * sum(map(runs_right_to_left, self.letters.values())) > len(self.letters)

    @property
    def bank(self) -> list[Word]:
        """The words without clues, in an order that says nothing of where they go."""
        words = (entry.word for entry in self.entries if not entry.word.clue)
        return sorted(words, key=lambda word: (word.length, word.spelling))

    def number(self, entry: Entry) -> int:
        return self.numbers[entry.x, entry.y]

    def grid(self) -> list[list[str]]:
        return [
            [self.letters.get((x, y), BLOCK) for x in range(self.width)] for y in range(self.height)
        ]

    def rows(self) -> list[str]:
        return ["".join(row) for row in self.grid()]

    def dump(self) -> Json:
        return {
            "entries": [[entry.direction, entry.x, entry.y, *entry.word] for entry in self.entries],
            "language": self.language,
            "left_out": [list(word) for word in self.left_out],
            "left_out_count": self.left_out_count,
            **dump_warnings(self.warnings),
            "drop_accents": self.drop_accents,
        }

    @classmethod
    def load(cls, data: Json) -> "Crossword":
        return cls(
            tuple(Entry(way, x, y, Word(*word)) for way, x, y, *word in data["entries"]),
            data["language"],
            tuple(LeftOut.load(*word) for word in data["left_out"]),
            data["left_out_count"],
            tuple(load_warnings(data)),
            data.get("drop_accents", False),
        )


def in_clue_order(entries: Iterable[Entry]) -> tuple[Entry, ...]:
    return tuple(sorted(entries, key=lambda entry: (entry.direction, entry.y, entry.x)))
