"""Boards as programs send them and as people paste them."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from i18n.messages import counted_phrase, phrase
from minesweeper.engine.board import MINE, SAFE, Board
from minesweeper.engine.grid import Topology
from minesweeper.engine.options import MAX_SIDE
from minesweeper.engine.pasted_cells import Row, Table, board_error, check_rows, listed, read_table
from minesweeper.engine.pasted_lines import Line, board_lines
from puzzles.engine.errors import OptionError

MAX_PASTE_LENGTH = 50_000
#: Two sides, in either order, and perhaps the number of mines.
_SIZE = re.compile(r"([1-9][0-9]?)[ \t,;x×]+([1-9][0-9]?)(?:[ \t,;x×/]+([0-9]{1,4}))?[,;]*")


@dataclass(frozen=True)
class Paste:
    """A pasted board, with a sentence for each thing that was left out or had to be assumed."""

    board: Board
    notes: list[str]


def read_rows(rows: Sequence[str], topology: Topology, max_side: int = MAX_SIDE) -> Board:
    """A board from rows of `*` and `.`, or an OptionError that names the wrong row."""
    table = [Row(number, row) for number, row in enumerate(rows, 1)]
    check_rows(table, {MINE, SAFE}, max_side)
    return Board.from_rows(rows, topology)


def read_pasted(text: str, topology: Topology) -> Board:
    return read_paste(text, topology).board


def read_paste(text: str, topology: Topology) -> Paste:
    """A board from text, a spreadsheet or a program's nested list, with or without its numbers."""
    if len(text) > MAX_PASTE_LENGTH:
        raise board_error(
            phrase(
                "That is over %(most)s characters, more than any board needs.",
                most=MAX_PASTE_LENGTH,
            )
        )
    lines, left_out = board_lines(text)
    table, size_notes = _read_with_size(lines)
    notes = [*_left_out(left_out), *size_notes, *table.notes()]
    return Paste(replace(table.board, topology=topology), notes)


def _read_with_size(lines: list[Line]) -> tuple[Table, list[str]]:
    """A first line such as "4 5" gives the size if the rest has that size. Else it is a row."""
    written = [line for line in lines if line.text.strip()]
    size = _SIZE.fullmatch(written[0].text.strip()) if len(written) > 1 else None
    if size is None:
        return read_table(lines), []
    whole = _read_if_possible(lines)
    if whole and whole.is_proven:
        return whole, []
    # Programming contests end their input with the size "0 0".
    ended = [line for line in written[1:] if re.search("[0-9]", line.text)][:1] == written[-1:]
    ending = written[-1:] if ended and written[-1].text.split() == ["0", "0"] else []
    rest = [line for line in lines if line not in (written[0], *ending)]
    table = (_read_if_possible(rest) or whole) if whole else read_table(rest)
    board, line = table.board, written[0].number
    if sorted((board.width, board.height)) != sorted((int(size[1]), int(size[2]))):
        if whole:
            return whole, []
        raise board_error(
            phrase(
                "Line %(line)s gives the size %(one)s×%(other)s, but the rows make a board of "
                "%(width)s×%(height)s.",
                line=line,
                one=size[1],
                other=size[2],
                width=board.width,
                height=board.height,
            )
        )
    notes = [
        phrase("Line %(line)s was read as the size of the board.", line=line),
        *_left_out(ending),
    ]
    if size[3] and int(size[3]) != board.mine_count:
        notes.append(
            counted_phrase(
                "Line %(line)s counts %(count)s mine, but the rows hold %(mine_count)s.",
                "Line %(line)s counts %(count)s mines, but the rows hold %(mine_count)s.",
                int(size[3]),
                line=line,
                mine_count=board.mine_count,
            )
        )
    return table, notes


def _read_if_possible(lines: list[Line]) -> Table | None:
    with suppress(OptionError):
        return read_table(lines)
    return None


def _left_out(lines: list[Line]) -> list[str]:
    numbers = listed(line.number for line in lines)
    return (
        [phrase("Lines that hold no row of the board were left out: %(numbers)s.", numbers=numbers)]
        if lines
        else []
    )
