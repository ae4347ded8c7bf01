"""The ways in which a Sudoku is written out. Each finds its grids among other lines."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import TypeAlias

from i18n.messages import phrase
from sudokus.engine.grid import DIGITS, EMPTY, Grid
from sudokus.engine.pasted_lines import BLANKS, DASHES, Line, Run

Table: TypeAlias = list[list[str]]

#: Every cell in one word, as in a link, with one sign for the empty ones.
_UNBROKEN = [re.compile(f"[{DIGITS}{re.escape(blank)}]{{81,}}") for blank in BLANKS + DASHES]
#: Such as 5.12.2026, which has nine characters that could be cells.
_DATE = re.compile(r"\d\d?([.-])\d\d?\1\d{4}|\d{4}([.-])\d\d?\2\d\d?")
#: Where rules stand among rows, by the number of lines: between the bands, and also around them.
_RULE_PLACES = {11: (3, 7), 13: (0, 4, 8, 12)}
#: A long line that was wrapped has at least this many cells before its first break.
_WRAPPED_WIDTH = 20
#: No Sudoku with fewer has just one solution.
_FEWEST_GIVENS = 17
_TAG_AND_DIGIT = re.compile(r"(<[^<>]*+>) *+([0-9]?)")
_ROW, _COLUMN, _VALUE = (
    re.compile(rf"\s(?:{names})=[\"']([0-9])[\"']", re.IGNORECASE)
    for names in ("row|r|y", "col|column|c|x", "value|val|v|digit|number")
)
_SPACED_ROW = re.compile("[1-9 ]{9}")


@dataclass(frozen=True)
class Found:
    grid: Grid
    runs: Sequence[Run]
    doubts: Sequence[str] = ()


def find_grids(lines: list[Line]) -> list[Found]:
    """In order. Each layout is looked for in the lines that stricter ones have not taken."""
    found = list[Found]()
    for layout in _LAYOUTS:
        taken = {run.line for each in found for run in each.runs}
        found += layout([line for line in lines if line not in taken])
    return sorted(found, key=lambda each: (each.runs[0].line.number, each.runs[0].start))


def _found(runs: Sequence[Run], *doubts: str) -> Found:
    cells = "".join(run.cells for run in runs)
    return Found("".join(cell if cell in DIGITS else EMPTY for cell in cells), runs, doubts)


def _on_one_line(lines: list[Line]) -> Iterator[Found]:
    for line in lines:
        words = {word.span(): word[0] for each in _UNBROKEN for word in each.finditer(line.text)}
        unbroken = [Run(line, word, *span) for span, word in words.items() if len(word) == 81]
        # A table's rule can be as long as a grid.
        runs = () if line.is_ruled else unbroken or line.runs_of(81)
        yield from (_found([run]) for run in runs if run in unbroken or run.is_even)
        for (start, end), word in words.items() if line.has_words and not unbroken else ():
            if len(word) == 82 and word.endswith("."):
                doubt = phrase(
                    "The last dot on line %(number)s was read as a full stop.", number=line.number
                )
                yield _found([Run(line, word[:-1], start, end - 1)], doubt)


def _in_placed_tags(lines: list[Line]) -> Iterator[Found]:
    """As in <cell row="1" col="5" value="3"/>. Cells that are not listed are empty."""
    placed = [(line, *cell) for line in lines for cell in _placed_cells(line)]
    digits = {(row, column): digit for _, row, column, digit in placed}
    numbers = {number for place in digits for number in place}
    if len(placed) < _FEWEST_GIVENS or len(digits) < len(placed) or numbers >= {0, 9}:
        return
    places = range(9) if 0 in numbers else range(1, 10)
    grid = "".join(digits.get((row, column), EMPTY) for row in places for column in places)
    used = dict.fromkeys(line for line, *_ in placed)
    doubts = [] if numbers & {0, 9} else [phrase("The rows and columns were counted from 1.")]
    yield Found(grid, [Run(line, "", 0, len(line.text)) for line in used], doubts)


def _placed_cells(line: Line) -> Iterator[tuple[int, int, str]]:
    for tag, content in _TAG_AND_DIGIT.findall(line.text):
        row, column, value = (each.search(tag) for each in (_ROW, _COLUMN, _VALUE))
        if row and column:
            digit = value[1] if value else content
            yield int(row[1]), int(column[1]), digit if digit and digit in DIGITS else EMPTY


def _with_spaces(lines: list[Line]) -> Iterator[Found]:
    """Nine rows in which a space is an empty cell. Only rows of full length show where it is."""
    rows = [
        Run(line, cells, 0, len(line.text))
        for line in lines
        if _SPACED_ROW.fullmatch(cells := line.text.replace("|", ""))
    ]
    if len(rows) == 9:
        yield _found(rows, phrase("Spaces were read as empty cells."))


def _in_nine_rows(lines: list[Line]) -> Iterator[Found]:
    for block in _blocks(lines, 9):
        # A line such as "Rating: 7.2/1.2/1.2" has nine characters that could be cells.
        shapes = Counter(row.shape for row in block)
        block[:] = [row for row in block if shapes[row.shape] > 2 or not row.line.has_words]
        rows = next((rows for rows in _without_extras(block) if len(rows) % 9 == 0 and rows), [])
        for start in range(0, len(rows), 9):
            nine = rows[start : start + 9]
            yield _found(nine, *_doubtful_rows(nine))


def _in_numbered_rows(lines: list[Line]) -> Iterator[Found]:
    for block in _blocks(lines, 10):
        rows = [row for row in block if row.cells[0] in DIGITS]
        if "".join(row.cells[0] for row in rows) == DIGITS:
            yield _found([_without_number(row) for row in rows])


def _without_number(row: Run) -> Run:
    after = row.line.bare.index(row.cells[0], row.start) + 1
    return row._replace(cells=row.cells[1:], start=after)


def _blocks(lines: list[Line], width: int) -> Iterator[list[Run]]:
    """Rows of that width with nothing between them but rules, tags and empty lines."""
    block = list[Run]()
    for line in lines:
        rows = [row for row in line.runs_of(width) if not line.is_ruled or _may_be_empty(row)]
        if rows:
            block.append(rows[-1])
        elif block and not line.is_ruled and (line.has_words or line.stretches):
            yield block
            block = []
    if block:
        yield block


def _may_be_empty(rule: Run) -> bool:
    return set(rule.cells) <= set(DASHES) and "+" not in rule.line.text and not rule.beside


def _without_extras(block: list[Run]) -> Iterator[list[Run]]:
    """The rows that may be the grid's, likeliest first. A rule or heading can look like a row."""
    filled = [row for row in block if not _is_empty(row)]
    signs, shapes = set("".join(row.cells for row in filled)), {row.shape for row in filled}
    alike = [
        row for row in block if row in filled or (row.cells[0] in signs and row.shape in shapes)
    ]
    for rows in (alike, block):
        yield from _without_rules(rows)
    for rows in filter(None, (alike, block)):
        for first, last in ((1, 0), (0, 1), (1, 1)):
            inner = rows[first : len(rows) - last]
            if all(_stands_out(row, inner) for row in rows if row not in inner):
                yield from _without_rules(inner)


def _without_rules(rows: list[Run]) -> Iterator[list[Run]]:
    yield rows
    places = _RULE_PLACES.get(len(rows), ())
    if places and all(_is_empty(rows[place]) for place in places):
        yield [row for place, row in enumerate(rows) if place not in places]


def _stands_out(row: Run, others: list[Run]) -> bool:
    styles = {(other.shape, other.line.has_words) for other in others}
    return _is_heading(row) or (row.shape, row.line.has_words) not in styles


def _is_heading(row: Run) -> bool:
    return row.cells == DIGITS or bool(_DATE.fullmatch(row.cells))


def _is_empty(row: Run) -> bool:
    return not set(row.cells) & set(DIGITS)


def _doubtful_rows(rows: list[Run]) -> Iterator[str]:
    signs = {cell for row in rows if not _is_empty(row) for cell in row.cells}
    for row in rows:
        if _is_empty(row) and row.cells[0] not in signs:
            yield phrase(
                "Line %(number)s could be a ruled line, and was read as an empty row.",
                number=row.line.number,
            )
    if _is_heading(rows[0]) and signs - set(DIGITS):
        yield phrase(
            "Line %(number)s could be a heading, and was read as the first row.",
            number=rows[0].line.number,
        )


def _in_a_table(lines: list[Line]) -> Iterator[Found]:
    """A table in which an empty field is an empty cell."""
    lines = [line for line in lines if not (line.has_words or line.is_ruled)]
    for delimiter in "\t,;|":
        inside = [at for at, line in enumerate(lines) if delimiter in line.bare]
        if not inside:
            continue
        # An editor may have cut every delimiter from an empty row, even the first or last.
        for rows in (lines[inside[0] : inside[-1] + 1], _without_headings(lines, inside)):
            fields = [field for row in _fields(rows, delimiter) for field in row]
            if len(fields) == 81:
                cells = "".join(field if field and field in DIGITS else EMPTY for field in fields)
                used = [Run(line, "", 0, len(line.text)) for line in rows if line.text]
                yield Found(cells, used, tuple(_short_rows(used, delimiter)))
                return


def _short_rows(rows: list[Run], delimiter: str) -> Iterator[str]:
    counts = {row.line.number: row.line.bare.count(delimiter) for row in rows}
    for number, count in counts.items():
        if count < max(counts.values()):
            yield phrase(
                "Line %(number)s is shorter than others, so its last cells were taken as empty.",
                number=number,
            )
    if 1 < len(rows) < 9:
        yield phrase("An empty line was read as an empty row.")


def _without_headings(lines: list[Line], inside: list[int]) -> list[Line]:
    span = range(inside[0], inside[-1] + 1)
    return [line for at, line in enumerate(lines) if at in span or len(line.text.strip()) < 2]


def _fields(lines: list[Line], delimiter: str) -> Table:
    texts = [line.bare for line in lines]
    if delimiter == "|":
        texts = [text.strip()[1:-1] if text.count("|") == 10 else text for text in texts]
    table = [[field.strip(" \"'") for field in text.split(delimiter)] for text in texts]
    fields = [field for row in table for field in row]
    if any(len(field) > 1 for field in fields):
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


def _in_any_lines(lines: list[Line]) -> Iterator[Found]:
    """81 cells, with line breaks wherever they fell."""
    for runs in _cells_by_line(lines):
        plain = [run for run in runs if not run.line.has_words]
        alike = (list(some) for _, some in groupby(plain, Run.size))
        for some in (plain, *alike, *_wrapped(runs)):
            sizes = [run.size() for run in some]
            # Nine lines are nine rows, and one that is too long does not make up for a short one.
            if sum(sizes) == 81 and (len(some) != 9 or set(sizes) == {9}):
                is_even = len(set(sizes)) == 1 and all(run.is_even for run in some)
                doubt = phrase(
                    "The cells are not in even rows, so they were read as one long line."
                )
                yield _found(some) if is_even else _found(some, doubt)
                return


def _cells_by_line(lines: list[Line]) -> Iterator[list[Run]]:
    """With dashes as separators, then as empty cells, and then as whole empty rows too."""
    plain, dashed = (
        [run for line in lines if (run := line.longest_run(dashes=dashes)).cells]
        for dashes in (False, True)
    )
    for runs in (plain, dashed):
        yield [run for run in runs if not run.line.is_ruled]
    yield [
        run for run in dashed if not run.line.is_ruled or (run.size() <= 9 and _may_be_empty(run))
    ]


def _wrapped(runs: list[Run]) -> Iterator[list[Run]]:
    for start, first in enumerate(runs):
        some, size = [first], first.size()
        for run in runs[start + 1 :] if size >= _WRAPPED_WIDTH else ():
            if size >= 81 or (run.line.has_words and run.size() < _WRAPPED_WIDTH):
                break
            some.append(run)
            size += run.size()
        if len(some) > 1:
            yield some


_LAYOUTS: tuple[Callable[[list[Line]], Iterator[Found]], ...] = (
    _in_placed_tags,
    _on_one_line,
    _in_nine_rows,
    _in_numbered_rows,
    _in_a_table,
    _in_any_lines,
    _with_spaces,
)
