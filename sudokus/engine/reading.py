"""Reading a grid as people type it, or paste it from a page, a file or a spreadsheet."""

import re
import unicodedata
from typing import TypeAlias

from puzzles.engine.errors import RefusalError
from sudokus.engine.grid import DIGITS, EMPTY, Grid

MAX_LENGTH = 5000

Table: TypeAlias = list[list[str]]

_BLANKS = ".0_*xX?·•"
_DASHES = r"\-–—−"
_CELL = re.compile(f"[{DIGITS}{_BLANKS}]")
_STRAY = re.compile(rf"[^{DIGITS}{_BLANKS}\s|¦!,;:/+=\"'`“”‘’\[\](){{}}\u2500-\u257f{_DASHES}]")
#: A comment, a code fence, or a title: a line that starts with a word.
_HEADING = re.compile(r'\s*(#|```|[\["]?[^\W\d_xX]{3})')
#: A digit as a spreadsheet may show it: 5.0.
_DECIMAL = re.compile(r'(?<![^\s,;"])([0-9])\.0+(?![^\s,;"])')
#: A ruled line, such as `---+---+---` or `.-----.-----.`.
_RULE = re.compile(rf"[\s|+=:.*'\u2500-\u257f{_DASHES}]*")
_STROKE = re.compile(rf"[=\u2500\u2501\u2550{_DASHES}]{{3}}")


class GridError(RefusalError):
    code = "invalid_grid"

    def __init__(self, detail: str) -> None:
        super().__init__(detail, field="grid")


def read_grid(text: str) -> Grid:
    lines = _lines(text)
    marked = [row for line in lines if (row := _CELL.findall(line))]
    dashed = [row for line in lines if (row := re.findall(f"{_CELL.pattern}|[{_DASHES}]", line))]
    for table in (marked, dashed, *(_delimited(lines, delimiter) for delimiter in "\t,;|")):
        if _is_whole(table):
            return "".join(cell if cell in list(DIGITS) else EMPTY for row in table for cell in row)
    raise GridError(_miscount(marked))


def _lines(text: str) -> list[str]:
    """The lines that can hold cells: all but headings and ruled lines."""
    if len(text) > MAX_LENGTH:
        raise GridError(f"That is over {MAX_LENGTH:,} characters. Paste just one grid.")
    lines = []
    for number, line in enumerate(_plain(text).splitlines(), start=1):
        if _HEADING.match(line):
            continue
        if stray := _STRAY.search(line):
            shown = f"“{stray[0]}”" if stray[0].isprintable() else f"U+{ord(stray[0]):04X}"
            advice = "Use 1 to 9, and a dot, 0 or _ for an empty cell."
            raise GridError(f"Line {number} has {shown}. {advice}")
        if not _is_ruled(line):
            lines.append(_DECIMAL.sub(r"\1", line))
    return lines


def _is_ruled(line: str) -> bool:
    """Exactly nine dashes may be an empty row, so they are kept."""
    return bool(_RULE.fullmatch(line) and _STROKE.search(line)) and line.strip() != "-" * 9


def _plain(text: str) -> str:
    """Without invisible marks, and with any script's digits, or an autocorrected "…", as ASCII."""
    return "".join(
        str(unicodedata.decimal(character, character))
        for character in unicodedata.normalize("NFKC", text)
        if unicodedata.category(character) != "Cf"
    )


def _delimited(lines: list[str], delimiter: str) -> Table:
    """The cells of a table in which an empty field is an empty cell."""
    if delimiter == "|":
        lines = [line.strip()[1:-1] if line.count("|") == 10 else line for line in lines]
    table = [[field.strip(" \"'") for field in line.split(delimiter)] for line in lines]
    fields = [field for row in table for field in row]
    if len(fields) == len(lines) or any(len(field) > 1 for field in fields):
        return []
    if len(filled := [row for row in table if row != [""]]) == 1:
        return filled
    if any(field and field not in DIGITS for field in fields):
        return []
    return _nine_square(filled if len(filled) >= 9 else table)


def _nine_square(table: Table) -> Table:
    """Put back the empty cells that editors cut from the ends of rows, and trim empty margins."""
    width = max(map(len, table))
    if width < 9:
        return []
    rows = _trimmed([row + [""] * (width - len(row)) for row in table])
    columns = _trimmed([list(column) for column in zip(*rows, strict=True)])
    return [list(row) for row in zip(*columns, strict=True)] if len(rows) == 9 else []


def _trimmed(rows: Table) -> Table:
    for end in (-1, 0):
        while len(rows) > 9 and not any(rows[end]):
            del rows[end]
    return rows


def _is_whole(table: Table) -> bool:
    if len(table) == 9:
        return all(len(row) == 9 for row in table)
    return sum(map(len, table)) == 81


def _miscount(table: Table) -> str:
    advice = "Write a dot, 0 or _ for each empty cell."
    if len(table) == 9:
        number, row = next(item for item in enumerate(table, start=1) if len(item[1]) != 9)
        return f"Row {number} needs 9 cells and has {len(row)}. {advice}"
    return f"A Sudoku needs 81 cells, and this has {sum(map(len, table))}. {advice}"
