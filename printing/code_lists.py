"""Reading a list of codes as people paste it, and as editors and spreadsheets save it.

Every line that says anything ends up as codes, as a problem that refuses the list, or as a remark.
A list that lost a row in silence would give every later puzzle the wrong number.
"""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from i18n.messages import counted_phrase, phrase, sentences
from printing.code_cells import (
    LINK_NAME,
    PLAIN_NAME,
    SEPARATORS,
    CellReader,
    Code,
    Contents,
    TooMuchTextError,
    fault_in,
    rank_of_name,
    split_cells,
    stands_for_a_code,
)
from printing.engine.options import MOST_PUZZLES
from printing.engine.remarks import Reason, Remark, quoted
from puzzles import catalogue
from puzzles.engine.errors import CodeError, RefusalError
from puzzles.engine.kind import AnyKind
from puzzles.engine.spreadsheets import is_spreadsheet_error

MOST_CHARACTERS = 1_000_000
_MOST_ROWS = 5 * MOST_PUZZLES
_MOST_LINES_A_ROW = 20
_PROBLEMS_SHOWN = 5
_LINE_END = re.compile(r"\r\r?\n|[\r\n\x0b\x0c\x85\u2028\u2029]")
#: What people write where a code is still to come.
_PLACEHOLDER = re.compile(r'[\s",;|]*+(?:[-–—]|\?++)[\s",;|]*+')
_TOO_MUCH = phrase("The list holds too much besides codes. Keep only their column.")


class Line(NamedTuple):
    number: int
    kind: AnyKind
    code: str


class Problem(NamedTuple):
    line: int
    text: str
    detail: str


class ListError(RefusalError):
    code = "invalid_code"

    def __init__(self, *problems: str) -> None:
        more = len(problems) - _PROBLEMS_SHOWN
        rest = (
            [counted_phrase("And %(count)s more.", "And %(count)s more.", more)] if more > 0 else []
        )
        super().__init__(sentences([*problems[:_PROBLEMS_SHOWN], *rest]), field="codes")


@dataclass
class CodeList:
    lines: list[Line] = field(default_factory=list)
    left_out: list[Remark] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    #: About the file that the list came from.
    warnings: list[str] = field(default_factory=list)

    def checked_lines(self) -> list[Line]:
        """The codes, if the list can be ordered."""
        if self.problems:
            raise refusal_for(self.problems)
        if len(self.lines) > MOST_PUZZLES:
            raise ListError(
                phrase("An order holds at most %(most)s codes. Split the list.", most=MOST_PUZZLES)
            )
        if not self.lines:
            raise ListError(
                phrase("The list has no codes. Put one on each line, such as b20x15-k3j9x2.")
            )
        return self.lines


def refusal_for(problems: Sequence[Problem]) -> ListError:
    """Its message names the first few, and the API's `problems` has them all."""
    refusal = ListError(*(problem_at(*problem) for problem in problems))
    refusal.extra["problems"] = [problem._asdict() for problem in problems]
    return refusal


def problem_at(number: int, text: str, detail: str) -> str:
    return phrase(
        "Line %(line)s, “%(text)s”: %(detail)s", line=str(number), text=quoted(text), detail=detail
    )


def read_text(text: str) -> list[Line]:
    return list_in_text(text).checked_lines()


def read_items(items: Sequence[object]) -> list[Line]:
    return list_of_items(items).checked_lines()


def list_in_text(text: str) -> CodeList:
    if len(text) > MOST_CHARACTERS:
        raise ListError(
            phrase("A list may have at most %(most)s characters.", most=MOST_CHARACTERS)
        )
    try:
        return _Reader(_LINE_END.split(text.replace("\ufeff", "").replace("\0", ""))).read()
    except TooMuchTextError:
        raise ListError(_TOO_MUCH) from None


def list_of_items(items: Sequence[object]) -> CodeList:
    """A list that a program sent, in which every item must be a code."""
    if not all(isinstance(item, str) for item in items):
        raise ListError(phrase("Each code must be text."))
    found = CodeList()
    for number, item in enumerate(map(str, items[: MOST_PUZZLES + 1]), 1):
        try:
            found.lines.append(Line(number, *catalogue.read_code(item)))
        except CodeError as error:
            found.problems.append(Problem(number, quoted(item), error.detail))
    return found


class _Row(NamedTuple):
    line: int
    text: str
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column].strip() if column < len(self.cells) else ""


@dataclass
class _Table:
    """Rows under one header, or under none."""

    header: _Row | None = None
    separator: str = ""
    rows: list[_Row] = field(default_factory=list)


class _Reader:
    def __init__(self, lines: list[str]) -> None:
        self._lines = lines
        self._cells = CellReader()
        self._found = CodeList()

    def read(self) -> CodeList:
        for table in self._tables():
            if columns := self._code_columns(table):
                for row in table.rows:
                    self._read_columns(row, columns)
            else:
                self._read_freely(table)
        self._found.left_out.sort(key=lambda remark: remark.line)
        return self._found

    def _tables(self) -> Iterator[_Table]:
        table, at, rows, has_codes = _Table(), 0, 0, False
        while at < len(self._lines):
            row, at = self._row_at(at, table.separator)
            if not any(map(str.isalnum, row.text)) and not is_spreadsheet_error(row.text):
                if _PLACEHOLDER.fullmatch(row.text):
                    self._leave_out(row, Reason.NO_CODE)
                continue  # Otherwise empty cells, a rule, or the fence of a chat message.
            if (rows := rows + 1) > _MOST_ROWS:
                raise TooMuchTextError
            contents = self._cells.contents(row.text)
            if row.text[:-1] == "sep=" or (table.header and row.text == table.header.text):
                self._leave_out(row, Reason.HEADER)
            elif next_table := _as_header(row, contents, must_be_plain=has_codes):
                self._leave_out(row, Reason.HEADER)
                yield table
                table = next_table
            elif _is_comment(row):
                self._leave_out(row, Reason.COMMENTED_CODE if contents.codes else Reason.COMMENT)
            else:
                table.rows.append(row)
                has_codes = has_codes or bool(contents.codes)
        yield table

    def _row_at(self, at: int, separator: str) -> tuple[_Row, int]:
        """The row that starts at that index, and the index after it."""
        text = self._lines[at]
        if not separator:
            return _Row(at + 1, text, _cells_of(text, _separator_in(text))), at + 1
        if text.count('"') % 2:
            lines = self._lines[at : at + _MOST_LINES_A_ROW]
            table = csv.reader((f"{line}\n" for line in lines), delimiter=separator, strict=True)
            try:
                cells = next(table)
            except csv.Error:
                cells = []
            # A stray quote, such as a ditto mark, would swallow the rows below it.
            inside = (line for cell in cells for line in cell.splitlines()[1:])
            if cells and not any(self._cells.contents(line).codes for line in inside):
                return _Row(at + 1, " ".join(lines[: table.line_num]), cells), at + table.line_num
        return _Row(at + 1, text, _cells_of(text, separator)), at + 1

    def _code_columns(self, table: _Table) -> list[int]:
        """Those with the best name, of the named columns that hold any codes."""
        if table.header is None or not table.separator:
            return []
        names = enumerate(map(rank_of_name, table.header.cells))
        ranks = {column: rank for column, rank in names if rank is not None}
        used = {
            column
            for row in table.rows
            for column, cell in enumerate(row.cells)
            if column in ranks and self._cells.contents(cell).codes
        }
        if not used:
            return [column for column, rank in ranks.items() if rank == PLAIN_NAME]
        best = min(ranks[column] for column in used)
        return sorted(column for column in used if ranks[column] == best)

    def _read_columns(self, row: _Row, columns: list[int]) -> None:
        cells = [cell for cell in map(row.cell, columns) if _says_anything(cell)]
        everywhere = self._cells.contents(row.text)
        if cells:
            codes = self._take(row, cells)
            for other in dict.fromkeys(everywhere.codes):
                if codes and other not in codes:
                    self._leave_out(row, Reason.OTHER_COLUMN, other.code)
        elif len(row.cells) == 1 and (everywhere.codes or _slip_in(row, everywhere)):
            self._take(row, [row.text])  # A line that was added to the table by hand.
        elif everywhere.codes:
            self._refuse(
                row, everywhere.codes[0].code, phrase("Move this into the column of codes.")
            )
        elif slip := _slip_in(row, everywhere):
            self._refuse(row, slip)
        else:
            self._leave_out(row, Reason.NO_CODE)

    def _read_freely(self, table: _Table) -> None:
        """Codes wherever they stand. Below the first, a title must end in a colon."""
        column = self._usual_column(table.rows)
        is_named_column = table.header is not None and _names_one_column(table.header)
        for row in table.rows:
            contents = self._cells.contents(row.text)
            has_begun = is_named_column or self._found.lines or self._found.problems
            if contents.codes or contents.slips:
                self._take(row, [row.text])
            elif (not has_begun or row.text.rstrip().endswith(":")) and not _slip_in(row, contents):
                self._leave_out(row, Reason.TITLE)
            elif len(row.cells) > 1 and not row.cell(column):
                self._refuse(row, row.text, phrase("This row has no code."))
            else:
                self._refuse(row, row.cell(column) or row.text)

    def _usual_column(self, rows: list[_Row]) -> int:
        columns = Counter(
            column
            for row in rows
            for column, cell in enumerate(row.cells)
            if self._cells.contents(cell).codes
        )
        return max(columns, key=columns.__getitem__, default=0)

    def _take(self, row: _Row, cells: list[str]) -> list[Code]:
        """Each of these must hold a code."""
        codes = list[Code]()
        for cell in cells:
            contents = self._cells.contents(cell)
            for slip in contents.slips or ([] if contents.codes else [cell]):
                self._refuse(row, slip)
            if contents.codes and contents.others:
                self._leave_out(row, Reason.BESIDE, " ".join(contents.others))
            codes += contents.codes
        different = list(dict.fromkeys(codes))
        # A row may give a code as itself and as a link. A list on one line keeps its repeats.
        taken = different if len(different) == 1 or "/play/" in row.text else codes
        if len(codes) > len(taken) * (1 + ("/play/" in row.text)):
            self._leave_out(row, Reason.REPEAT, Counter(codes).most_common(1)[0][0].code)
        self._found.lines += [Line(row.line, *code) for code in taken]
        return codes

    def _leave_out(self, row: _Row, reason: Reason, text: str = "") -> None:
        self._found.left_out.append(Remark(row.line, quoted(text or row.text), reason))

    def _refuse(self, row: _Row, text: str, detail: str = "") -> None:
        if len(self._found.problems) >= _MOST_ROWS:
            raise TooMuchTextError
        self._found.problems.append(Problem(row.line, quoted(text), detail or fault_in(text)))


def _as_header(row: _Row, contents: Contents, *, must_be_plain: bool) -> _Table | None:
    """Once codes have begun, a cell such as "no code" is likelier a slip than a column's name."""
    if contents.codes or contents.slips:
        return None
    separator = _separator_in(row.text)
    cells = _cells_of(row.text, separator)
    ranks = {rank_of_name(cell) for cell in cells}
    if not ranks & set(range(PLAIN_NAME + 1 if must_be_plain else LINK_NAME + 1)):
        return None
    has_columns = sum(map(_says_anything, cells)) > 1
    return _Table(row._replace(cells=cells), separator if has_columns else "")


def _names_one_column(header: _Row) -> bool:
    """As "Code" does. "Maze codes" may as well be the first of several titles."""
    names = [name.strip(' "*:').lower() for name in header.cells if _says_anything(name)]
    return len(names) == 1 and (" " not in names[0] or not names[0].endswith("s"))


def _is_comment(row: _Row) -> bool:
    """`#N/A` is an error, and `#3` a number."""
    first = split_cells(row.text)[0].strip()
    return first.startswith("#") and not first[1:2].isdigit() and not is_spreadsheet_error(first)


def _slip_in(row: _Row, contents: Contents) -> str:
    return next(iter([*contents.slips, *filter(stands_for_a_code, row.cells)]), "")


def _says_anything(cell: str) -> bool:
    return any(map(str.isalnum, cell)) or "#" in cell


def _separator_in(text: str) -> str:
    return max(SEPARATORS, key=re.sub('"[^"]*"', "", text).count)


def _cells_of(text: str, separator: str) -> list[str]:
    try:
        return next(csv.reader([text], delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        return text.split(separator)
