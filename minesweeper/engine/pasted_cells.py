"""Cutting a pasted board's rows into cells, and saying what that had to assume."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from i18n.messages import counted_phrase, phrase, sentences
from minesweeper.engine.board import MINE, SAFE, Board
from minesweeper.engine.grid import Topology
from minesweeper.engine.options import MAX_SIDE
from minesweeper.engine.pasted_lines import Line, rows_of
from puzzles.engine.errors import OptionError

_MINES = {*"*xXmMBF#@×✱∗💣💥🚩", "-1", "9"}
_BLANKS = {*".·_-–—oO⬜⬛🟦🟩□◻"}
_NUMBERS = {*"012345678"}
_SEPARATOR = re.compile(r"[\t,;|]")
_MOST_LISTED = 10


class Row(NamedTuple):
    line: int
    cells: Sequence[str]


class Table:
    """One way to cut the text into cells. An empty cell is safe."""

    def __init__(self, rows: list[Row], empty_lines: list[int], has_gaps: bool = False) -> None:
        check_rows(rows, _MINES | _BLANKS | _NUMBERS | {""}, MAX_SIDE)
        self.rows, self.empty_lines, self.has_gaps = rows, empty_lines, has_gaps
        self.symbols = {cell for row in rows for cell in row.cells}
        # Nothing but 0 and 1 cannot be a board's numbers, which would need a mine.
        self.mines = {"1"} if self.symbols <= {"0", "1", ""} else _MINES
        self.is_numbered = bool(self.symbols & _NUMBERS - self.mines - {"0"})
        marks = ([MINE if cell in self.mines else SAFE for cell in row.cells] for row in rows)
        self.board = Board.from_rows(["".join(row) for row in marks])

    @cached_property
    def miscounted_lines(self) -> list[int]:
        """Where the numbers do not count the mines, on the topology that suits them best."""
        if not self.is_numbered:
            return []
        return min((list(self._miscounted(topology)) for topology in Topology), key=len)

    @property
    def is_proven(self) -> bool:
        """Whether every safe cell has the right number, which a misreading would hardly give."""
        is_uniform = len(self.symbols & (self.mines | _BLANKS)) == 1
        return self.is_numbered and is_uniform and not self.miscounted_lines

    def notes(self) -> Iterator[str]:
        if self.empty_lines:
            yield phrase("Empty lines were left out: %(lines)s.", lines=listed(self.empty_lines))
        if mines := sorted(self.symbols & self.mines - {MINE}):
            yield phrase("These signs were read as mines: %(signs)s", signs=" ".join(mines))
        if "" in self.symbols:
            yield phrase("Spaces and empty cells were read as safe cells.")
        if self.has_gaps:
            yield phrase("Spaces were read as gaps between cells.")
        if self.miscounted_lines:
            yield (
                phrase(
                    "Only the mines were used, because the numbers on these lines do not match "
                    "them: %(lines)s.",
                    lines=listed(self.miscounted_lines),
                )
            )

    def _miscounted(self, topology: Topology) -> Iterator[int]:
        board = replace(self.board, topology=topology)
        for y, (line, cells) in enumerate(self.rows):
            numbers = ((x, cell or "0") for x, cell in enumerate(cells) if cell in {"", *_NUMBERS})
            if any(int(number) != board.counts[board.grid.cell(x, y)] for x, number in numbers):
                yield line


def read_table(lines: list[Line]) -> Table:
    """Where no sign is used for a zero, spaces are the zeros, unless the numbers say otherwise."""
    rows = [Line(number, _unframed(text)) for number, text in rows_of(lines)]
    text = "".join(row.text for row in rows)
    if not text.strip() or _SEPARATOR.search(text) or set(text) & {"0", *_BLANKS}:
        return _by_signs(rows)
    if " " not in text and not set(text) & _NUMBERS:
        return _by_signs(rows)
    spaced = _by_columns(rows)
    if not spaced.miscounted_lines:
        return spaced
    if " " not in text:
        return _by_signs(rows)
    with suppress(OptionError):
        if not (packed := _by_signs(rows)).miscounted_lines:
            return packed
    return spaced


def _unframed(row: str) -> str:
    """Without the sides of a frame, or the comma that ends a row of a list."""
    bare = row.strip()
    if len(bare) > 1 and bare[0] == bare[-1] == "|" and "|" not in bare[1:-1]:
        return bare[1:-1]
    return bare.removesuffix(",") if re.fullmatch(r"[*._xXoO#-]{2,},?", bare) else row


def _by_signs(lines: list[Line]) -> Table:
    """Cells are parted by separators, or else are one sign each."""
    rows = [Row(number, _cells(text.strip(" "))) for number, text in lines]
    kept = [row for row in rows if row.cells]
    if any(cell in {"0", SAFE} for row in rows for cell in row.cells):
        # Where safe cells are written out, empty rows and last columns are a spreadsheet's own.
        width = max(x for row in rows for x, cell in enumerate(row.cells, 1) if cell)
        kept = [Row(line, cells[:width]) for line, cells in rows if any(cells)]
    used = {row.line for row in kept}
    between = range(min(used, default=0), max(used, default=0))
    empty = [line for line, cells in rows if line not in used and (cells or line in between)]
    has_gaps = any(" " in text.strip() and not _SEPARATOR.search(text) for _, text in lines)
    return Table(kept, empty, has_gaps)


def _cells(row: str) -> list[str]:
    if not _SEPARATOR.search(row):
        return re.findall(r"-1|\S", row)
    cells = _SEPARATOR.split(row.strip("|"))
    return [re.sub(r"(?<=[0-9])\.0+(E\+00)?$|E\+00$", "", cell.strip()) for cell in cells]


def _by_columns(lines: list[Line]) -> Table:
    """A cell is known by its column. Short lines are filled up, because editors trim them."""
    written = [index for index, line in enumerate(lines) if line.text]
    kept = lines[written[0] : written[-1] + 1]
    empty = [line.number for line in lines[: written[0]] + lines[written[-1] + 1 :]]
    columns = _columns([line.text for line in kept])
    _check_size(len(columns), len(kept), MAX_SIDE)
    rows = [Row(number, [text[x : x + 1].strip() for x in columns]) for number, text in kept]
    return Table(rows, empty, has_gaps=columns.step > 1)


def _columns(rows: list[str]) -> range:
    """Every column, or every second or third where numbers are spread out that evenly."""
    signs = sorted({sign.start() for row in rows for sign in re.finditer(r"\S", row)})
    step = min((right - left for left, right in pairwise(signs)), default=1)
    is_even = all((x - signs[0]) % step == 0 for x in signs)
    if not is_even or not any(_NUMBERS & set(row) for row in rows):
        step = 1
    return range(signs[0] % step, max(map(len, rows)), step)


def check_rows(rows: list[Row], allowed: set[str], max_side: int) -> None:
    if not rows or not rows[0].cells:
        raise board_error(
            phrase("The board is empty. Give a row for each line: * for a mine, . for none.")
        )
    width = len(rows[0].cells)
    _check_size(width, len(rows), max_side)
    for number, (line, cells) in enumerate(rows, 1):
        where = "" if line == number else phrase("That row is on line %(line)s.", line=line)
        if stray := next((cell[:10] for cell in cells if cell not in allowed), None):
            shown = stray if stray.isprintable() else ascii(stray)[1:-1]
            advice = phrase("Use * for a mine and . for a safe cell.")
            raise board_error(
                sentences(
                    [
                        phrase("Row %(number)s holds “%(shown)s”.", number=number, shown=shown),
                        where,
                        advice,
                    ]
                )
            )
        if len(cells) != width:
            problem = counted_phrase(
                "Row %(number)s has %(count)s cell, but row 1 has %(width)s.",
                "Row %(number)s has %(count)s cells, but row 1 has %(width)s.",
                len(cells),
                number=number,
                width=width,
            )
            raise board_error(sentences([problem, where]))


def _check_size(width: int, height: int, max_side: int) -> None:
    if max(width, height) > max_side:
        raise board_error(
            phrase(
                "The board is %(width)s×%(height)s; the most is %(max_side)s×%(max_side)s.",
                width=width,
                height=height,
                max_side=max_side,
            )
        )


def listed(lines: Iterable[int]) -> str:
    numbers = [str(line) for line in dict.fromkeys(lines)]
    return ", ".join(numbers[:_MOST_LISTED] + ["…"] * (len(numbers) > _MOST_LISTED))


def board_error(detail: str) -> OptionError:
    return OptionError("board", detail)
