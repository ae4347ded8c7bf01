"""Boards as programs send them and as people paste them."""

import re
import unicodedata
from collections.abc import Sequence

from minesweeper.engine.board import MINE, SAFE, Board
from minesweeper.engine.grid import Topology
from minesweeper.engine.options import MAX_SIDE
from puzzles.engine.errors import OptionError

MAX_PASTE_LENGTH = 50_000
_MINES = {*"*xXmM#@×✱∗💣", "-1", "9"}
_SAFE = {*".·_-–—oO012345678", ""}
_NOT_A_ROW = re.compile(r"^(```[a-z]*|sep=.)$", re.MULTILINE)
_ROW_BREAK = re.compile(r"""[\n/]|\]\s*,\s*\[|["'],\s*["'](?=[*.]{2})""")


def read_rows(rows: Sequence[str], topology: Topology, max_side: int = MAX_SIDE) -> Board:
    """A board from rows of `*` and `.`, or an OptionError that names the wrong row."""
    if not rows or not rows[0]:
        raise _problem("The board is empty. Give a row for each line: * for a mine, . for none.")
    if max(len(rows), len(rows[0])) > max_side:
        size = f"{len(rows[0]):,}×{len(rows):,}"
        raise _problem(f"The board is {size}; the most is {max_side}×{max_side}.")
    for number, row in enumerate(rows, 1):
        if stray := re.search(r"[^*.]", row):
            raise _stray(number, stray[0])
        if len(row) != len(rows[0]):
            raise _problem(f"Row {number} has {len(row):,} cells, but row 1 has {len(rows[0])}.")
    return Board.from_rows(rows, topology)


def read_pasted(text: str, topology: Topology) -> Board:
    """A board from text, a spreadsheet or a program's nested list, with or without its numbers."""
    if len(text) > MAX_PASTE_LENGTH:
        raise _problem(f"That is over {MAX_PASTE_LENGTH:,} characters, more than any board needs.")
    table = _without_padding([_cells(line) for line in _lines(text)])
    # Nothing but 0 and 1 cannot be a board's numbers, which would need a mine.
    binary = all(cell in {"0", "1", ""} for row in table for cell in row)
    mines = {"1"} if binary else _MINES
    return read_rows([_row(number, row, mines) for number, row in enumerate(table, 1)], topology)


def _lines(text: str) -> list[str]:
    text = "\n".join(unicodedata.normalize("NFKC", text).splitlines())
    text = "".join(c for c in text if unicodedata.category(c) not in {"Cf", "Mn"})
    text = _NOT_A_ROW.sub("", text)
    lines = (re.sub(r"""["'`“”‘’]""", "", line).strip(" ") for line in _ROW_BREAK.split(text))
    bare = (re.sub(r"^[\[ ]+|[\] ]*\],?$|(?<=[*.]{2}),$", "", line) for line in lines)
    return [line for line in bare if line]


def _cells(line: str) -> list[str]:
    if re.fullmatch(r"\s*[*.]{2,}\s*", line):
        return list(line.strip())
    if re.search(r"[\t,;|]", line):
        cells = re.split(r"[\t,;|]", line.strip("|"))
        return [re.sub(r"(?<=[0-9])\.0+(E\+00)?$|E\+00$", "", cell.strip()) for cell in cells]
    return re.findall(r"-1|\S", line)


def _without_padding(table: list[list[str]]) -> list[list[str]]:
    """Where safe cells are written out, empty rows and last columns are a spreadsheet's own."""
    if not any(cell in {"0", SAFE} for row in table for cell in row):
        return table
    width = max(number for row in table for number, cell in enumerate(row, 1) if cell)
    return [row[:width] for row in table if any(row)]


def _row(number: int, cells: list[str], mines: set[str]) -> str:
    for cell in cells:
        if cell not in mines and cell not in _SAFE:
            raise _stray(number, cell)
    return "".join(MINE if cell in mines else SAFE for cell in cells)


def _stray(number: int, cell: str) -> OptionError:
    shown = cell[:10] if cell.isprintable() else ascii(cell[:10])[1:-1]
    return _problem(f"Row {number} holds “{shown}”. Use * for a mine and . for a safe cell.")


def _problem(detail: str) -> OptionError:
    return OptionError("board", detail)
