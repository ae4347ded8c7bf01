"""Choose one separator for a whole list, and say when another would do as well."""

import re
from itertools import islice
from statistics import median
from typing import NamedTuple

from crosswords.engine.reading.headings import (
    MOST_HEADING_ROWS,
    looks_like_title,
    names_both_columns,
)
from crosswords.engine.reading.rows import ANY_MARK, MARKS, SPACE, TAB, WORDS_ONLY, Separator

SAMPLE_LINES = 400
#: More words than this before a mark are part of a clue, not an answer.
MOST_WORDS_IN_ANSWER = 4
_LEADING_COLUMNS = re.compile(r'^(?:[ "]*[0-9]*[ "]*[\t,;|]|[0-9]+ (?:- )?)+')
_QUOTED_CELL = re.compile(r'(?<![^\t,;| ])"(?:[^"]++|"")*+"')


class Detection(NamedTuple):
    separator: Separator
    doubt: str = ""


def detect(text: str) -> Detection:
    lines = _sample(text)
    if separator := _named_by_header(lines):
        return Detection(separator)
    while len(lines) > 2 and looks_like_title(lines[0]):
        del lines[0]
    lines = [_QUOTED_CELL.sub("quoted", _LEADING_COLUMNS.sub("", line)) for line in lines]
    lines = [line for each in lines if (line := each.strip(" \t,;|"))]
    return _by_mark(lines) or _by_spaces(lines)


def _sample(text: str) -> list[str]:
    lines = (line for line in text.split("\n") if line.strip(" \t,;|"))
    return [line.strip(" ")[:500] for line in islice(lines, SAMPLE_LINES)]


def _named_by_header(lines: list[str]) -> Separator | None:
    for line in lines[:MOST_HEADING_ROWS]:
        for mark in MARKS:
            if names_both_columns(mark.regex.split(line)):
                return mark
    return None


def _by_mark(lines: list[str]) -> Detection | None:
    """The mark that follows an answer on most lines, unless most clues go without it."""
    splits = {mark: [line for line in lines if _splits(mark, line)] for mark in MARKS}
    mark = max(MARKS, key=lambda mark: len(splits[mark]))
    split = splits[mark]
    unsplit = [line for line in lines if not mark.regex.search(line) and len(line.split()) > 2]
    too_late = [line for line in lines if mark.regex.search(line) and not _splits(mark, line)]
    if len(split) <= (0 if mark is TAB else len(unsplit) + len(too_late) // 2) or not split:
        return None
    if 2 * len(split) < len(lines):
        return Detection(
            mark,
            f"Only {len(split)} of the lines have a clue after the separator "
            f"({mark.label.lower()}). If that is wrong, choose another separator.",
        )
    return Detection(mark)


def _splits(mark: Separator, line: str) -> bool:
    head, *tail = mark.regex.split(line, maxsplit=1)
    if not tail:
        return False
    if mark is TAB:
        return True
    short = len(head.split()) <= MOST_WORDS_IN_ANSWER and not ANY_MARK.search(head)
    answer_last = bool(mark.delimiter) and tail[0].isalpha()
    return short or answer_last


def _by_spaces(lines: list[str]) -> Detection:
    """With no mark, "ice cream" may be one answer, or ICE with the clue "cream"."""
    spaced = [line for line in lines if " " in line]
    if not spaced:
        return Detection(WORDS_ONLY)
    typical = median(len(line.split()) for line in spaced)
    example = min(spaced, key=lambda line: len(line.split()))[:60]
    has_bare_words = any(" " not in line for line in lines[1:])
    if typical > 3 or (typical > 2 and 2 * len(spaced) > len(lines) and not has_bare_words):
        return Detection(SPACE)
    if (has_bare_words and (typical <= 2 or 2 * len(spaced) <= len(lines))) or len(spaced) == 1:
        return Detection(
            WORDS_ONLY,
            f"“{example}” was read as one answer. If it is a word and its clue, "
            f"choose the separator “{SPACE.label}”.",
        )
    return Detection(
        SPACE,
        f"“{example}” was read as a word and its clue. If it is one answer, "
        f"choose the separator “{WORDS_ONLY.label}”.",
    )
