"""The names in a class list, as schools keep them. Every line is accounted for."""

import csv
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from classes.engine import headings, names
from classes.engine.headings import Role
from i18n.messages import phrase
from puzzles.engine.errors import OptionError

MAX_LINES = 1000
MAX_CHARACTERS = 200_000
_LONGEST_LINE = 2000
_MOST_PARTS = 3
_MOST_TITLES = 30
_SHOWN_LENGTH = 80
#: Two spaces stand for any wider gap, as in a list that was lined up by hand.
_DELIMITERS = ("\t", ";", "|", ",", "  ")
_NUMBERING = re.compile(r"(?:(?:№|#|No\.?)? ?\(?(\d+)(?:[.):\]、]+ ?| ?[-–—] | |$))+")
_EAST_ASIAN = re.compile("[\u3005\u3040-\u30ff\u3400-\u9fff\uac00-\ud7a3]+")
_BULLET = re.compile(r"[-–—*] |[a-zа-я]\) |[•·▪●◦○□☐✓\uf0b7] ?")
_NUMBER_BEFORE_NAME = re.compile(r"(?:^|[,;]? )(\d{1,3})(?:[.)] ?| )(?=[^\W\d_])")
#: An address, a date of birth or a long or telephone number, none of which the site should keep.
_PRIVATE = re.compile(
    r"(?:^|[ ,;])[<(]?(?:[\w.+-]+@[\w-]+\.[\w.-]+|\d{1,4}[./-]\d\d?[./-]\d{2,4}(?: ?г\.?)?"
    r"|\+?\d(?:[ ()-]{0,2}\d){6,})[>)]?(?=[ ,;]|$)"
)
_TITLE, _HEADER = phrase("A title or a note"), phrase("The columns’ headings")
_NO_NAME = phrase("No name on this line")


class Entry(NamedTuple):
    line: int
    name: str


class Remark(NamedTuple):
    line: int
    text: str
    reason: str


class Column(NamedTuple):
    #: From 1.
    number: int
    heading: str
    example: str
    is_used: bool


@dataclass
class Reading:
    entries: list[Entry] = field(default_factory=list)
    left_out: list[Remark] = field(default_factory=list)
    #: Lines that must be put right before anyone is added.
    problems: list[Remark] = field(default_factory=list)
    #: Those that could hold names, if there is a choice.
    columns: list[Column] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


class _Row(NamedTuple):
    line: int
    cells: list[str]

    def cell(self, index: int) -> str:
        return self.cells[index] if index < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def text(self) -> str:
        return " ".join(self.filled)

    @property
    def number(self) -> int | None:
        found = _NUMBERING.match(self.filled[0])
        return int(re.findall(r"\d{1,9}", found[0])[0]) if found else None

    def remark(self, reason: str) -> Remark:
        return Remark(self.line, _shown(self.text), reason)


def _shown(text: str) -> str:
    return "".join(char if char.isprintable() else "\ufffd" for char in text[:_SHOWN_LENGTH])


def read_list(text: str, columns: Collection[int] = ()) -> Reading:
    """`columns`, counted from 1, overrule the reader's own choice of where the names are."""
    lines = _lines_of(text)
    delimiter = _delimiter_of(lines)
    rows, reading = _rows_of(lines, delimiter), Reading()
    if len(rows) == 1 and not columns and _is_run_of_names(rows[0], delimiter):
        reading.notes.append(phrase("The list is one line, so each part was read as a pupil."))
        rows = [_Row(rows[0].line, [cell]) for cell in rows[0].filled]
    # "Lee, Ann" is how the school writes the name, where "Lee,Ann" is two cells.
    is_prose = delimiter == "," and not any(re.search(r",\S", line) for line in lines)
    tables = list(_tables_in(rows, reading))
    for header, body in tables:
        body = _without_titles(body, reading, has_header=header is not None)
        if not (header or columns):
            body = _one_on_each_row(body)
        layout = _layout_under(header, body) if header else [_guess_columns(body)]
        # The choice was made among the first table's columns.
        if columns and (header and header.cells) == (tables[0][0] and tables[0][0].cells):
            layout = _chosen_layout(columns, layout)
        reading.columns = reading.columns or _columns_of(header, body, layout)
        if reading.columns and not (header or columns):
            reading.notes.append(phrase("The columns have no headings. Check the names."))
        for row in body:
            _read_row(row, layout, ", " if is_prose and not header else " ", header, reading)
    reading.left_out.sort()
    return reading


def _lines_of(text: str) -> list[str]:
    lines = re.split("\r\n|[\n\r\v\f\x85\u2028\u2029]", text[: MAX_CHARACTERS + 1].lstrip("\ufeff"))
    if len(text) > MAX_CHARACTERS or sum(bool(x.strip(" \t,;")) for x in lines) > MAX_LINES:
        raise OptionError("names", phrase("This list is too long. Add one class at a time."))
    for number, line in enumerate(lines, 1):
        if len(line) > _LONGEST_LINE:
            problem = phrase("Line %(line)s is too long. Put one name on each line.", line=number)
            raise OptionError("names", problem)
    # Excel's hint at the delimiter is no part of the table.
    return ["" if re.fullmatch(r"sep=.", line, re.IGNORECASE) else line for line in lines]


def _delimiter_of(lines: list[str]) -> str:
    """The one that splits the header, or else most lines. Empty for a name on each line."""
    lines = [line for line in lines if names.has_letters(line)]
    for line in lines[:_MOST_TITLES]:
        for delimiter in _DELIMITERS:
            if not _splits(delimiter, line) or sum(delimiter in each for each in lines) < 2:
                continue
            if any(headings.is_header(row.cells) for row in _rows_of([line], delimiter)):
                return delimiter
        if headings.is_header([names.tidy(line)]) and not any("\t" in each for each in lines):
            return ""
    lines = [line for line in lines if not headings.is_title(line)] or lines
    common = (d for d in _DELIMITERS[:-1] if 2 * sum(d in line for line in lines) > len(lines))
    return next(common, "")


def _splits(delimiter: str, line: str) -> bool:
    """Not inside brackets, as in "Name (last, first)"."""
    return delimiter in re.sub(r"\([^()]*\)", "", line)


def _rows_of(lines: list[str], delimiter: str) -> list[_Row]:
    rows = (_Row(line, [*map(names.tidy, cells)]) for line, cells in _split(lines, delimiter))
    return [row for row in rows if row.filled]


def _split(lines: list[str], delimiter: str) -> list[tuple[int, list[str]]]:
    if delimiter == "  ":
        return [(n, re.split(" {2,}", line.strip())) for n, line in enumerate(lines, 1)]
    fed = (f"{line}\n" for line in lines)
    reader = csv.reader(fed, delimiter=delimiter or "\x1f", skipinitialspace=True, strict=True)
    try:
        return [(reader.line_num, cells) for cells in reader]
    except csv.Error:
        if len(lines) == 1:
            return [(1, lines[0].split(delimiter or "\x1f"))]
    # A stray quotation mark must not swallow the lines after it.
    return [(n, _split([line], delimiter)[0][1]) for n, line in enumerate(lines, 1)]


def _is_run_of_names(row: _Row, delimiter: str) -> bool:
    cells = [_name_in(cell) for cell in row.filled]
    are_whole = len(cells) > 2 and (delimiter in ",;" or all(" " in cell for cell in cells))
    is_many = are_whole or len(cells) > _MOST_PARTS
    return is_many and all(map(_could_be_name, cells)) and not headings.is_header(row.cells)


def _tables_in(rows: list[_Row], reading: Reading) -> Iterator[tuple[_Row | None, list[_Row]]]:
    """Each header with the rows under it. A long list repeats its header on every page."""
    starts = [place for place, row in enumerate(rows) if headings.is_header(row.cells)]
    if not starts:
        yield None, rows
        return
    header, above = rows[starts[0]], rows[: starts[0]]
    if len(header.filled) == 1 and sum(not headings.is_title(row.text) for row in above) > 1:
        yield None, above  # One list was pasted after another.
    else:
        reading.left_out += [row.remark(phrase("Above the headings")) for row in above]
    for start, end in zip(starts, [*starts[1:], len(rows)], strict=True):
        reading.left_out.append(rows[start].remark(_HEADER))
        # In a header of two rows, the second matters only if it splits the name into parts.
        if start - 1 not in starts or Role.SURNAME in map(headings.role_of, rows[start].cells):
            header = rows[start]
        if body := rows[start + 1 : end]:
            yield header, body


def _without_titles(rows: list[_Row], reading: Reading, *, has_header: bool) -> list[_Row]:
    numbers = [row.number for row in rows]
    is_numbered = 2 * sum(number is not None for number in numbers) > len(rows)
    first = numbers.index(1) if is_numbered and 1 in numbers and not has_header else 0
    titles = set()
    for place, row in enumerate(rows):
        number, neighbours = numbers[place], numbers[max(place - 1, 0) : place + 2]
        is_counted = number is not None and bool({number - 1, number + 1} & set(neighbours))
        is_short = sum(map(names.has_letters, row.cells)) <= 2
        is_title = is_short and not is_counted and headings.is_title(row.text)
        if is_title or (place < first and not is_counted):
            titles.add(place)
    if len(titles) == len(rows):
        return rows  # It is the names that look like titles.
    reading.left_out += [rows[place].remark(_TITLE) for place in titles]
    return [row for place, row in enumerate(rows) if place not in titles]


def _one_on_each_row(rows: list[_Row]) -> list[_Row]:
    """A numbered list may be set in columns, or run on. Its numbers then come once each."""
    numbered = []
    for row in rows:
        before, *parts = _NUMBER_BEFORE_NAME.split(row.text)
        if before or not parts:
            return rows
        pairs = zip(parts[::2], parts[1::2], strict=True)
        numbered += [(int(number), _Row(row.line, [name])) for number, name in pairs]
    numbered.sort()
    is_counted = [number for number, _ in numbered] == list(range(1, len(numbered) + 1))
    return [row for _, row in numbered] if is_counted and len(numbered) > len(rows) else rows


def _layout_under(header: _Row, body: list[_Row]) -> list[list[int]]:
    """For each pupil on a row, the columns of their name in the order in which they are joined."""
    roles = {n: role for n, cell in enumerate(header.cells) if (role := headings.role_of(cell))}
    if set(roles.values()) == {Role.SEX}:
        return [[index] for index in roles]
    roles = {n: role for n, role in roles.items() if _holds_names(body, n, share=0)}
    filled, half = header.filled, len(header.filled) // 2
    if half and filled[:half] == filled[half:]:
        # Two halves of the class, side by side.
        middle = [n for n, cell in enumerate(header.cells) if cell][half]
        sides = ({n: r for n, r in roles.items() if (n < middle) == left} for left in (True, False))
        return [parts for side in sides if (parts := _parts_among(side))]
    parts = _parts_among(roles)
    if len(filled) == 1 or not parts:
        # A lone heading may be merged over several columns.
        return [_guess_columns(body)]
    return [parts]


def _parts_among(roles: dict[int, Role]) -> list[int]:
    first = {role: index for index, role in reversed(roles.items())}
    given = first.get(Role.GIVEN, first.get(Role.NAME))
    surname = first.get(Role.SURNAME)
    if surname is None and Role.GIVEN in first:
        surname = first.get(Role.NAME)
    middle = first.get(Role.MIDDLE)
    if surname is None and Role.FULL not in first:
        surname, middle = middle, None  # Bulgarian's word for a middle name is Serbian's surname.
    if given is not None and surname is not None:
        parts = (given, middle, surname, first.get(Role.SUFFIX))
        return [index for index in parts if index is not None]
    wanted = (Role.FULL, Role.NAME, Role.PUPIL, Role.GIVEN, Role.SURNAME)
    return [first[role] for role in wanted if role in first][:1]


def _guess_columns(rows: list[_Row]) -> list[int]:
    """The first column of names, and those beside it that seem to hold the rest of each."""
    width = max((len(row.cells) for row in rows), default=0)
    able = [index for index in range(width) if _holds_names(rows, index)]
    chosen = able[:1]
    for index in able[1:_MOST_PARTS]:
        cells = [row.cell(index) for row in rows if row.cell(index)]
        is_constant = len(cells) > 3 and len(set(cells)) == 1
        is_another = _has_whole_names(rows, chosen[0]) and _has_whole_names(rows, index)
        is_apart = any(row.cell(n) for row in rows for n in range(chosen[-1] + 1, index))
        if is_constant or is_another or is_apart:
            break
        chosen.append(index)
    return chosen or [0]


def _holds_names(rows: list[_Row], index: int, share: float = 0.5) -> bool:
    cells = [row.cell(index) for row in rows if row.cell(index)]
    return sum(_could_be_name(_name_in(cell)) for cell in cells) > share * len(cells)


def _has_whole_names(rows: list[_Row], index: int) -> bool:
    cells = [_name_in(row.cell(index)) for row in rows if row.cell(index)]
    return len(cells) > 2 and sum(" " in cell for cell in cells) > 0.8 * len(cells)


def _could_be_name(cell: str) -> bool:
    return sum(map(str.isalpha, cell)) > sum(map(str.isdigit, cell)) and not headings.is_value(cell)


def _chosen_layout(numbers: Collection[int], own: list[list[int]]) -> list[list[int]]:
    wanted = {number - 1 for number in numbers}
    if wanted <= {index for parts in own for index in parts}:
        return [kept for parts in own if (kept := [index for index in parts if index in wanted])]
    return [sorted(wanted)]


def _columns_of(header: _Row | None, rows: list[_Row], layout: list[list[int]]) -> list[Column]:
    used = {index for parts in layout for index in parts}
    columns = [
        Column(
            index + 1,
            _shown(header.cell(index)) if header else "",
            _shown(next((row.cell(index) for row in rows if row.cell(index)), "")),
            index in used,
        )
        for index in range(max((len(row.cells) for row in rows), default=0))
        if index in used or any(names.has_letters(_name_in(row.cell(index))) for row in rows)
    ]
    return columns if len(columns) > 1 else []


def _name_in(cell: str) -> str:
    for mark in (_BULLET, _NUMBERING):
        if found := mark.match(cell):
            cell = cell[found.end() :]
    return _PRIVATE.sub("", cell).strip(" ,;")


def _read_row(
    row: _Row, layout: list[list[int]], joint: str, header: _Row | None, reading: Reading
) -> None:
    found = []
    for parts in layout:
        cells = [row.cell(index) for index in parts]
        if len(row.cells) == 1:
            cells = row.cells if parts is layout[0] else []
        elif header and parts == [len(header.cells) - 1]:
            cells = row.cells[parts[0] :]  # A comma in the name that nobody quoted.
        found.append([part for part in map(_name_in, cells) if part.strip("-–—.")])
    count = len(reading.entries) + len(reading.problems)
    for pieces in found:
        name = joint.join(pieces)
        if len(pieces) > 1 and all(map(_EAST_ASIAN.fullmatch, pieces)):
            # These are written with no space, and the list has the surname first already.
            name = "".join(sorted(pieces, key=row.text.find))
        if not (names.has_letters(name) or "?" in name or "\ufffd" in name):
            continue
        broken = (names.problem_with(piece) for piece in pieces if names.has_letters(piece))
        if problem := names.problem_with(name) or next(filter(None, broken), ""):
            reading.problems.append(row.remark(problem))
        else:
            reading.entries.append(Entry(row.line, name))
    if count == len(reading.entries) + len(reading.problems):
        reading.left_out.append(row.remark(_NO_NAME))
