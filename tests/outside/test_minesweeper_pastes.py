"""Boards in the shapes that other programs save."""

import pytest

from benchmarks.report import OUTSIDE_DATA
from minesweeper.engine.bbbv import score
from minesweeper.engine.grid import Topology
from minesweeper.engine.pasting import read_paste


@pytest.mark.parametrize(
    ("name", "figures"),
    [("spaces-for-zeros", (4, 4, 1, 2)), ("size-line", (5, 4, 3, 10)), ("emoji", (5, 4, 3, 10))],
)
def test_a_board_has_its_size_mines_and_3bv_and_one_note_on_how_it_was_read(name, figures):
    text = (OUTSIDE_DATA / "inputs" / f"board-{name}.txt").read_text(encoding="utf-8")
    paste = read_paste(text, Topology.STANDARD)
    board = paste.board
    assert (board.width, board.height, board.mine_count, score(board).bbbv) == figures
    assert len(paste.notes) == 1
