"""Entries that were read by the rules, but perhaps not as their writer meant."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from crosswords.engine.reading.columns import NUMBER
from crosswords.engine.reading.rows import NOTE, Row
from i18n.messages import Message, phrase

_ENTRIES_SAMPLED = 400
#: In an answer, these part two spellings or stand for a word.
_TELLING_SIGNS = re.compile(r"\w ?(?:[/,;|] ?\w|[&+<])")
_LEADING_NUMBER = re.compile(r" *+([0-9]{1,6})[ \t,;]")


class Picked(NamedTuple):
    row: Row
    word: str
    clue: str


def language_doubt(text: str, language: str) -> str:
    if language or not re.search("[ıİğĞ]", text):
        return ""
    return phrase("This list looks Turkish. Choose Turkish as its language, to keep İ and I apart.")


def numbers_note(text: str, entries: Sequence[Picked]) -> str:
    """Numbers before the words go as numbering. Those that do not count up may be more."""
    lines = text.split("\n", entries[:_ENTRIES_SAMPLED][-1].row.line) if entries else []
    numbers = [
        int(number[1])
        for row, _, _ in entries[:_ENTRIES_SAMPLED]
        if (number := _LEADING_NUMBER.match(lines[row.line - 1]))
        and not row.text.startswith(number[1])
    ]
    if all(after in (before + 1, 1) for before, after in pairwise(numbers)):
        return ""
    return phrase(
        "The numbers before the words, such as %(number)s, were left out.", number=str(numbers[0])
    )


def entry_doubts(entries: Sequence[Picked]) -> Iterator[str]:
    """One for each sort of doubt, with its first line."""

    def told(test: Callable[[Picked], object], sentence: Message) -> Iterator[str]:
        if found := next(filter(test, entries), None):
            line, word, clue = found.row.line, found.word.strip()[:60], found.clue.strip()[:60]
            yield sentence.filled(line=line, word=word, clue=clue)

    yield from told(
        lambda entry: not entry.word.isalpha() and _TELLING_SIGNS.search(NOTE.sub("", entry.word)),
        phrase(
            "“%(word)s” on line %(line)s was read as one answer, without its signs. If it "
            "is two, give each a line of its own."
        ),
    )
    yield from told(
        lambda entry: NUMBER.fullmatch(entry.clue.strip()),
        phrase(
            "The number “%(clue)s” on line %(line)s was read as a clue. If it is a score, "
            "take it out."
        ),
    )
    if 2 * sum(bool(entry.clue) for entry in entries) > len(entries):
        yield from told(
            lambda entry: (
                not entry.clue and " " in entry.word.strip() and len(entry.row.cells) == 1
            ),
            phrase(
                "“%(word)s” on line %(line)s was read as an answer with no clue. If it is part "
                "of the clue above, join the two lines."
            ),
        )
