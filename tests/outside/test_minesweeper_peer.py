"""3BV and no-guess boards against ms_toollib and the boards of real games."""

import ms_toollib
import pytest

from benchmarks.report import OUTSIDE_DATA
from minesweeper.engine.bbbv import score
from minesweeper.engine.board import Board
from minesweeper.engine.grid import grid_of
from minesweeper.engine.kind import MinesweeperKind
from minesweeper.engine.laying import lay_at_random
from puzzles.engine.stream import Stream
from tests.minesweeper.by_the_book import number_rows


def test_the_boards_of_real_games_have_their_recorded_3bv():
    lines = (OUTSIDE_DATA / "minesweeper_3bv_boards.txt").read_text().splitlines()
    assert lines
    for _, _, bbbv, layout in map(str.split, lines):
        assert score(Board.from_rows(layout.split("/"))).bbbv == int(bbbv)


def test_ms_toollib_gives_the_same_3bv_for_thousands_of_random_boards():
    stream = Stream("peer")
    for _ in range(3000):
        grid = grid_of(2 + stream.below(29), 2 + stream.below(15))
        board, _ = lay_at_random(grid, stream.below(grid.area // 3), stream)
        assert score(board).bbbv == ms_toollib.cal_bbbv(number_rows(board)), board.rows()


@pytest.mark.parametrize("size", ["9x9-10", "16x16-40", "30x16-99", "8x8-20", "30x16-150"])
def test_ms_toollib_can_clear_every_no_guess_board(size):
    for seed in range(60):
        field = MinesweeperKind().generate(f"minesweeper1-{size}-noguess-s{seed}")
        x, y = field.board.grid.place(field.start)
        assert ms_toollib.is_solvable(number_rows(field.board), y, x), seed
