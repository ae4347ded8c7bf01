"""Entries that were read by the rules, but perhaps not as their writer meant."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from crosswords.engine.reading.columns import NUMBER
from crosswords.engine.reading.rows import NOTE, Row

#: In an answer, these part two spellings or stand for a word.
_TELLING_SIGNS = re.compile(r"\w ?(?:[/,;|] ?\w|[&+])")


class Picked(NamedTuple):
    row: Row
    word: str
    clue: str


def language_doubt(text: str, language: str) -> str:
    if language or not re.search("[ıİğĞ]", text):
        return ""
    return "This list looks Turkish. Choose that language (tr) to keep İ and I apart."


def entry_doubts(entries: Sequence[Picked]) -> Iterator[str]:
    """One for each sort of doubt, with its first line."""

    def told(test: Callable[[Picked], object], sentence: str) -> Iterator[str]:
        if found := next(filter(test, entries), None):
            line, word, clue = found.row.line, found.word.strip()[:60], found.clue.strip()[:60]
            yield sentence.format(line=line, word=word, clue=clue)

    yield from told(
        lambda entry: not entry.word.isalpha() and _TELLING_SIGNS.search(NOTE.sub("", entry.word)),
        "“{word}” on line {line} was read as one answer, without its signs. "
        "If it is two, give each a line of its own.",
    )
    yield from told(
        lambda entry: NUMBER.fullmatch(entry.clue.strip()),
        "The number “{clue}” on line {line} was read as a clue. If it is a score, take it out.",
    )
    if 2 * sum(bool(entry.clue) for entry in entries) > len(entries):
        yield from told(
            lambda entry: not entry.clue and entry.word.strip().count(" ") > 1,
            "“{word}” on line {line} was read as an answer with no clue. "
            "If it is part of the clue above, join the two lines.",
        )
