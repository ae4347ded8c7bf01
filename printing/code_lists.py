"""Reading a list of codes as people paste it, and as editors and spreadsheets save it."""

import csv
import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from printing.engine.options import MOST_PUZZLES
from puzzles import catalogue
from puzzles.engine.codes import tidy_code
from puzzles.engine.errors import CodeError, RefusalError
from puzzles.engine.kind import AnyKind
from puzzles.engine.seeds import SEED_LENGTH

MOST_CHARACTERS = 1_000_000
_MOST_CELLS = 20 * MOST_PUZZLES
_PROBLEMS_SHOWN = 5
_SEPARATORS = "\t;,|"
_CODE_HEADING = re.compile(r"(?:\w+[ _-])?codes?", re.IGNORECASE)
#: A note or title is passed over, but text of this shape was meant as a code.
_MEANT_AS_CODE = re.compile(r"/play/|^\W*(?:[a-z]\d+[x×*]\d*|[a-z]+\d+-\w*\d)\S*$", re.IGNORECASE)


class Line(NamedTuple):
    number: int
    kind: AnyKind
    code: str


class ListError(RefusalError):
    code = "invalid_code"

    def __init__(self, *problems: str) -> None:
        more = len(problems) - _PROBLEMS_SHOWN
        rest = [f"And {more:,} more."] if more > 0 else []
        super().__init__(" ".join([*problems[:_PROBLEMS_SHOWN], *rest]), field="codes")


def problem_at(number: int, text: str, detail: str) -> str:
    shown = "".join(c if c.isprintable() else "\ufffd" for c in text.strip()[:60])
    return f"Line {number}, “{shown}”: {detail}"


def read_text(text: str) -> list[Line]:
    if len(text) > MOST_CHARACTERS:
        raise ListError(f"A list may have at most {MOST_CHARACTERS:,} characters.")
    return _read(_candidates(re.split(r"\r\n|[\r\n\u2028]", text.replace("\ufeff", ""))))


def read_items(items: Sequence[object]) -> list[Line]:
    """A list that a program sent, in which every item must be a code."""
    if not all(isinstance(item, str) for item in items):
        raise ListError("Each code must be text.")
    return _read((number, str(item)) for number, item in enumerate(items, 1))


def _read(candidates: Iterator[tuple[int, str]]) -> list[Line]:
    lines, problems = [], []
    for number, text in islice(candidates, MOST_PUZZLES + 1):
        try:
            lines.append(Line(number, *catalogue.read_code(text)))
        except CodeError as error:
            problems.append(problem_at(number, text, error.detail))
    if problems:
        raise ListError(*problems)
    if len(lines) > MOST_PUZZLES:
        raise ListError(f"An order holds at most {MOST_PUZZLES:,} codes. Split the list.")
    if not lines:
        raise ListError("The list has no codes. Put one on each line, such as b20x15-k3j9x2.")
    return lines


def _candidates(rows: list[str]) -> Iterator[tuple[int, str]]:
    """Each piece of text that must be a code, with its line. Titles and headers are left out."""
    started, cells_read = False, 0
    for number, row in enumerate(rows, 1):
        cells = [cell for cell in re.split(f"[{_SEPARATORS}]", row) if _has_words(cell)]
        if (cells_read := cells_read + len(cells) + row.count(" ")) > _MOST_CELLS:
            raise ListError("The list holds too much besides codes. Keep only their column.")
        if not cells or (row.lstrip().startswith("#") and not _heading_in(row)):
            continue
        found = _unique([text for cell in cells for text in _codes_in(cell)])
        if not found and not started and (heading := _heading_in(row)):
            yield from _column(rows[number:], number, *heading)
            return
        yield from ((number, text) for text in found or ([max(cells, key=len)] if started else []))
        started = started or bool(found)


def _heading_in(row: str) -> tuple[str, int] | None:
    """The separator and the column of codes, if this is the header of a table."""
    separator = max(_SEPARATORS, key=row.count)
    names = [name.strip().strip('"').strip() for name in row.split(separator)]
    columns = [index for index, name in enumerate(names) if _CODE_HEADING.fullmatch(name)]
    return (separator, columns[0]) if columns and sum(map(bool, names)) > 1 else None


def _column(rows: list[str], offset: int, separator: str, column: int) -> Iterator[tuple[int, str]]:
    table = csv.reader(rows, delimiter=separator, skipinitialspace=True)
    try:
        for cells in table:
            text = cells[column].strip() if column < len(cells) else " ".join(cells).strip()
            if (
                _has_words(text)
                and not _CODE_HEADING.fullmatch(text)
                and not cells[0].startswith("#")
            ):
                yield offset + table.line_num, text
    except csv.Error:
        raise ListError(f"Line {offset + table.line_num} has a quote that never closes.") from None


def _codes_in(cell: str) -> list[str]:
    """The cell, or those of its words that are codes, as in "1. b8x8-k3j9x2 easy"."""
    words = cell.split()
    codes = [word for word in words if _is_code(word)]
    # A space inside a seed leaves a code that is valid but cut short.
    cut_short = len(codes) == 1 and len(tidy_code(codes[0]).rpartition("-")[2]) < SEED_LENGTH
    if len(words) > 1 and (cut_short or not codes) and _is_code(cell):
        return [cell]
    return [word for word in words if word in codes or _MEANT_AS_CODE.search(word)]


def _unique(texts: list[str]) -> list[str]:
    """A row may give a puzzle twice, as its code and its link."""
    if len(texts) < 2:
        return texts
    return list({tidy_code(text) if _is_code(text) else text: text for text in texts}.values())


def _has_words(cell: str) -> bool:
    """Empty cells, rules and the fences of a chat message have none."""
    return any(map(str.isalnum, cell))


def _is_code(text: str) -> bool:
    try:
        catalogue.read_code(text)
    except CodeError:
        return False
    return True
