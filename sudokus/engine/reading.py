"""Reading one grid from whatever people paste, and saying what was left out."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

from i18n.messages import counted_phrase, phrase, sentences
from puzzles.engine.errors import RefusalError
from sudokus.engine.grid import DIGITS, EMPTY, Grid, listed
from sudokus.engine.layouts import Found, find_grids
from sudokus.engine.pasted_lines import STRAY, Line, Run, split_lines

MAX_LENGTH = 5000

_ADVICE = phrase("Write a dot, 0 or _ for each empty cell.")
#: With this many cells, a line was meant as a row, or as a whole grid.
_ROW_LIKE, _GRID_LIKE = 6, 41
#: A cell's possible digits, in rising order.
_CANDIDATES = re.compile("(?=[1-9])1?2?3?4?5?6?7?8?9?")


class GridError(RefusalError):
    code = "invalid_grid"

    def __init__(self, detail: str) -> None:
        super().__init__(detail, field="grid")


class Reason(StrEnum):
    NOT_GRID = "not_grid"
    RULE = "rule"
    SOLUTION = "solution"
    REPEAT = "repeat"


@dataclass(frozen=True)
class Skipped:
    line: int
    text: str
    reason: Reason


@dataclass(frozen=True)
class Reading:
    grid: Grid
    #: The lines that hold its cells, counted from 1.
    lines: Sequence[int]
    skipped: Sequence[Skipped]
    doubts: Sequence[str]


def read_grid(text: str) -> Grid:
    return read_paste(text).grid


def read_paste(text: str) -> Reading:
    if len(text) > MAX_LENGTH:
        raise GridError(
            phrase("That is over %(most)s characters. Paste just one grid.", most=MAX_LENGTH)
        )
    lines = split_lines(text)
    marked = _with_pencil_marks(lines)
    found = find_grids([line for line in lines if line not in marked])
    if marked and not found:
        raise GridError(
            phrase(
                "Lines %(first)s to %(last)s hold pencil marks, with several digits in a cell. "
                "Paste the puzzle’s starting digits alone.",
                first=marked[0].number,
                last=marked[-1].number,
            )
        )
    if not found:
        raise GridError(_what_is_wrong(lines))
    puzzle = _the_puzzle(found)
    numbers = [run.line.number for run in puzzle.runs]
    skipped = list(_skipped(lines, puzzle, found))
    unread = {part.line for part in skipped if part.reason == Reason.NOT_GRID} - set(numbers)
    doubts = [*puzzle.doubts, *_lost_rows([lines[at - 1] for at in sorted(unread)], numbers)]
    return Reading(puzzle.grid, numbers, skipped, doubts)


def _lost_rows(unread: list[Line], numbers: list[int]) -> Iterator[str]:
    """A mistyped row is left out, and a heading or a rule may have taken its place."""
    for line in unread if len(numbers) > 1 else ():
        if _has_slip(line) and numbers[0] < line.number < numbers[-1]:
            raise GridError(_stray_in(line))
        is_near = numbers[0] - 1 <= line.number <= numbers[-1] + 1
        is_row_like = not line.has_words and _cells_meant(line).size() in range(_ROW_LIKE, 13)
        if is_near and (_has_slip(line) or is_row_like):
            yield phrase("Line %(number)s looks like a row, and was left out.", number=line.number)


def _the_puzzle(found: list[Found]) -> Found:
    """A puzzle may come with its solution, or twice, but not with another puzzle."""
    puzzles = [each for each in found if not any(_solves(each, other) for other in found)]
    if (count := len({each.grid for each in puzzles})) > 1:
        starts = list(dict.fromkeys(each.runs[0].line.number for each in puzzles))
        if len(starts) == 1:
            raise GridError(
                counted_phrase(
                    "Line %(number)s holds %(count)s grid. Paste just one of them.",
                    "Line %(number)s holds %(count)s grids. Paste just one of them.",
                    count,
                    number=starts[0],
                )
            )
        raise GridError(
            counted_phrase(
                "That holds %(count)s grid, beginning on lines %(lines)s. Paste just one.",
                "That holds %(count)s grids, beginning on lines %(lines)s. Paste just one.",
                count,
                lines=listed(starts),
            )
        )
    return puzzles[0]


def _solves(full: Found, puzzle: Found) -> bool:
    agree = all(
        given in (EMPTY, digit) for given, digit in zip(puzzle.grid, full.grid, strict=True)
    )
    return agree and EMPTY not in full.grid and EMPTY in puzzle.grid


def _skipped(lines: list[Line], puzzle: Found, found: list[Found]) -> Iterator[Skipped]:
    read = {run.line: run for run in puzzle.runs}
    others = {
        run.line: Reason.REPEAT if each.grid == puzzle.grid else Reason.SOLUTION
        for each in found
        if each is not puzzle
        for run in each.runs
    }
    for line in lines:
        if line in read:
            text, reason = " … ".join(read[line].beside), Reason.NOT_GRID
        else:
            text, reason = line.text.strip(), Reason.RULE if line.is_ruled else Reason.NOT_GRID
        if text:
            yield Skipped(line.number, text, others.get(line, reason))


def _what_is_wrong(lines: list[Line]) -> str:
    lines = [
        line for line in lines if not line.is_ruled or line.longest_run(dashes=True).size() == 9
    ]
    if any("</" in line.text for line in lines) and not any(
        _cells_meant(line).size() >= _ROW_LIKE for line in lines
    ):
        return _advised(phrase("No grid was found among these tags. Paste its 81 cells as digits."))
    if slip := next(filter(_has_slip, lines), None):
        return _stray_in(slip)
    runs = [_cells_meant(line) for line in lines]
    rows = [run for run in runs if run.size() >= _ROW_LIKE]
    if not rows and (wordy := next((line for line in lines if _has_cells_and_stray(line)), None)):
        return _stray_in(wordy)
    return _miscount([run for run in rows if run.size() >= _GRID_LIKE] or rows or runs)


def _cells_meant(line: Line) -> Run:
    """Dashes are its empty cells if it has no other sign for them."""
    plain = line.longest_run(dashes=False)
    return plain if set(plain.cells) - set(DIGITS) else line.longest_run(dashes=True)


def _with_pencil_marks(lines: list[Line]) -> list[Line]:
    rows = [line for line in lines if _is_pencilled(line)]
    return rows if len(rows) > 9 // 2 else []


def _is_pencilled(line: Line) -> bool:
    """Nine lists of digits, of which some may have run together."""
    if line.has_words or not line.stretches:
        return False
    groups, lists = [group[0] for group in line.stretches[0]], _CANDIDATES.findall(line.bare)
    digits = "".join(lists)
    return len(groups) >= _ROW_LIKE and len(lists) == 9 < len(digits) and digits == "".join(groups)


def _has_slip(line: Line) -> bool:
    """A letter or two between cells, as when l is typed for 1."""
    strays = list(STRAY.finditer(line.bare))
    cells = len(re.findall(r"[\d._,;|\t-]", line.bare))
    in_word = bool(re.search(r"[^\W\d_xX]{2}|[#©]", line.bare))
    return 0 < len(strays) <= 2 and cells >= _ROW_LIKE and not in_word


def _has_cells_and_stray(line: Line) -> bool:
    return bool(STRAY.search(line.text)) and not line.text.lstrip()[:3].isalpha()


def _stray_in(line: Line) -> str:
    stray = (STRAY.findall(line.bare) or STRAY.findall(line.text))[0]
    shown = f"“{stray}”" if stray.isprintable() else f"U+{ord(stray):04X}"
    return phrase(
        "Line %(number)s has %(shown)s. Use 1 to 9, and a dot, 0 or _ for an empty cell.",
        number=line.number,
        shown=shown,
    )


def _miscount(runs: list[Run]) -> str:
    plain = [run for run in runs if not run.line.has_words]
    for rows in (runs, plain):
        wrong = [(number, row) for number, row in enumerate(rows, 1) if row.size() != 9]
        if len(rows) == 9 and wrong:
            number, row = wrong[0]
            return _advised(
                phrase(
                    "Row %(number)s needs 9 cells and has %(size)s. It is on line %(line)s.",
                    number=number,
                    size=row.size(),
                    line=row.line.number,
                )
            )
    rows = [run for run in runs if run.size() == 9]
    if len(rows) > 9 // 2:
        between = (
            run for run in runs if rows[0].line.number < run.line.number < rows[-1].line.number
        )
        if odd := next((run for run in between if run not in rows), None):
            return _advised(
                phrase(
                    "A row needs 9 cells, and line %(line)s has %(size)s.",
                    line=odd.line.number,
                    size=odd.size(),
                )
            )
        first, last = rows[0].line.number, rows[-1].line.number
        if len(rows) != 9:
            return _advised(
                phrase(
                    "A Sudoku needs 9 rows, and lines %(first)s to %(last)s hold %(number)s.",
                    first=first,
                    last=last,
                    number=len(rows),
                )
            )
    return _advised(
        phrase("A Sudoku needs 81 cells, and this has %(number)s.", number=sum(map(Run.size, runs)))
    )


def _advised(problem: str) -> str:
    return sentences([problem, _ADVICE])
