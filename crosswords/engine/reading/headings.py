"""Recognise the rows that are no entries: headers, titles and totals."""

import re
from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from crosswords.engine.languages import TAGS_BY_NAME
from crosswords.engine.puzzle import DIRECTIONS
from crosswords.engine.reading.names import Columns, Role, named_columns, roles_of
from crosswords.engine.reading.rows import SPACE, WORDS_ONLY, Row, Separator, has_letter
from i18n.messages import phrase

AUTO, HEADING, ENTRY = "auto", "heading", "entry"
#: A header is looked for among this many rows, since titles may stand above it.
MOST_HEADING_ROWS = 8

_LANGUAGE_TAGS = set(TAGS_BY_NAME.values())
_TITLE = re.compile(
    r"^#|:$|^(?:\S+ ){1,2}(?:words|crossword)$|\b(?:week|unit|lesson|chapter|year|grade|list) \d"
    r"|\b(?:word ?list|spellings|spelling (?:list|words)|vocabulary list)\b",
    re.IGNORECASE,
)
_TOTAL = re.compile(r"(?:(?:grand )?total|summe?|gesamt|итого):? +[0-9][0-9., ]*+", re.IGNORECASE)


class Parts(NamedTuple):
    """A list's rows: its entries, and the headings, of which one may name the columns."""

    entries: list[Row]
    headings: list[Row]
    header: Row | None
    doubt: str

    @property
    def titles(self) -> list[Row]:
        """The headings that are not plainly a header, and that the doubt does not speak of."""
        return [
            row
            for row in self.headings
            if not is_header(row.cells) and f"“{row.text[:60]}”" not in self.doubt
        ]


def part_headings(rows: list[Row], separator: Separator, first_row: str) -> Parts:
    # A list that is copied from a puzzle has its Across and Down.
    sections = [] if separator is WORDS_ONLY else list(filter(_is_a_direction, rows))
    rows = [row for row in rows if not _is_a_direction(row)] if sections else rows
    count = count_headings(rows, separator, first_row)
    headings = rows[:count]
    # Lists that were joined together have their header more than once.
    repeated = {row.text for row in headings if row.has_clue}
    entries = [row for row in rows[count:] if row.text not in repeated]
    header = headings[-1] if headings and _may_name_columns(headings[-1], separator) else None
    doubt = heading_doubt(headings, entries) if first_row == AUTO else ""
    return Parts(entries, sorted([*headings, *sections[:MOST_HEADING_ROWS]]), header, doubt)


def ends_in_total(rows: Sequence[Row]) -> bool:
    """As "Total,,145" does, below rows with clues. In a scored list, TOTAL is one more word."""
    has_clues = len(rows) > 1 and rows[-2].has_clue
    return has_clues and bool(_TOTAL.fullmatch(" ".join(rows[-1].cells).strip()))


def _may_name_columns(row: Row, separator: Separator) -> bool:
    """One name is enough in a table. In a typed list, "Science - vocabulary" is a title."""
    is_table = bool(separator.delimiter) and row.has_clue and not looks_like_title(row.text)
    return is_table or is_header(row.cells)


def _is_a_direction(row: Row) -> bool:
    return row.text.strip(":,;").lower() in DIRECTIONS


def is_header(cells: Sequence[str]) -> bool:
    return None not in named_columns(cells)


def names_columns(cells: Sequence[str], below: Sequence[str]) -> bool:
    """Such as "Word", "Animal,Clue" or "German,English", but not "word,part of a sentence"."""
    names = [cell.strip() for cell in cells if has_letter(cell)]
    roles = roles_of(names)
    if len(names) < 2:
        return roles in ([Role.WORD], [Role.ANSWER])
    if (Role.SIDE, Role.SIDE) in zip_longest(roles_of(cells), roles_of(below)):
        return False  # As in a list of languages.
    if all(roles) or set(names) <= _LANGUAGE_TAGS:
        return True
    word = named_columns(cells).word
    stands_out = names[0].istitle() and "".join(below).strip(' "')[:1].islower()
    above_a_clue = word and len("".join(below[word : word + 1]).split()) > 3
    if above_a_clue and len(names) == 2 and not stands_out:
        return False  # As in "reply,answer", above other words and their clues.
    longest = max(len(name.split()) for name, role in zip_longest(names, roles) if not role)
    capitals = all(name[0].isupper() for name in names)
    if named_columns(names) == Columns(None, None):
        return any(roles) and longest == 1 and (stands_out or (capitals and Role.SIDE in roles))
    # A name in the first column could be an answer, and the rest of the row its clue.
    if named_columns(names[1:]) != Columns(None, None) or len(names) > 2 or stands_out:
        return longest <= 3
    return longest == 1


def looks_like_title(text: str) -> bool:
    """Short, and worded as titles are. Only ever asked of a list's first rows."""
    return text.startswith("#") or (len(text.split()) <= 8 and bool(_TITLE.search(text.strip())))


def count_headings(rows: Sequence[Row], separator: Separator, first_row: str) -> int:
    """How many of the rows, none of them empty, stand above the first entry."""
    if first_row == ENTRY:
        return 0
    for index, row in enumerate(rows[:MOST_HEADING_ROWS]):
        if is_header(row.cells):
            return index + 1
    count = 0
    while count < min(MOST_HEADING_ROWS, len(rows) - 2):
        row, later = rows[count], rows[count + 1 : count + 50]
        is_named = names_columns(row.cells, later[0].cells)
        if is_named and (row.has_clue or not later[0].has_clue):
            return count + 1
        is_chosen = first_row == HEADING and count == 0
        if not (is_named or is_chosen or _is_title(row, later, separator)):
            break
        count += 1
    return max(count, int(first_row == HEADING))


def heading_doubt(headings: Sequence[Row], entries: Sequence[Row]) -> str:
    """Says so if a heading could well be an entry, or the first entry a heading."""
    for row in headings:
        one_word = row.text.strip(",; \t").isalnum() and row is headings[-1]
        is_plain = is_header(row.cells) or (len(row.cells) > 2 and any(roles_of(row.cells)))
        if (one_word or row.has_clue) and not (is_plain or looks_like_title(row.text)):
            return phrase(
                "“%(text)s” was read as a heading. If it is an answer, make the first row an "
                "entry.",
                text=row.text[:60],
            )
    capitalised = [row.text[:2].istitle() for row in entries[:50]]
    if headings or len(entries) < 3:
        return ""
    has_a_name = named_columns(entries[0].cells) != Columns(None, None)
    if has_a_name or (capitalised[0] and not any(capitalised[1:])):
        return phrase(
            "“%(text)s” was read as an entry. If it is a title, make the first row a heading.",
            text=entries[0].text[:60],
        )
    return ""


def _is_title(row: Row, later: Sequence[Row], separator: Separator) -> bool:
    if row.text.startswith("#"):
        return True
    if not row.has_clue and _clues_are_the_rule(later):
        return True
    if looks_like_title(row.text):
        return not row.has_clue or separator is SPACE or looks_like_title(row.cells[0])
    set_apart = later[0].line > row.line + 1 and later[-1].line - later[0].line < len(later)
    return set_apart and (not row.has_clue or separator is SPACE)


def _clues_are_the_rule(rows: Sequence[Row]) -> bool:
    """Whether, after any further titles, every row has a clue."""
    clued = [row.has_clue for row in rows]
    return 2 * sum(clued) > len(clued) and all(clued[clued.index(True) :])
