from dataclasses import replace

import pytest

from minesweeper.engine.bbbv import score
from minesweeper.engine.board import Board
from minesweeper.engine.codes import DrawnCode
from minesweeper.engine.game import Minefield
from minesweeper.engine.kind import MinesweeperKind
from puzzles.engine.shapes import Boxes, Text

KIND = MinesweeperKind()


def test_two_boards_with_one_first_cell_look_the_same_until_played():
    one = KIND.generate("minesweeper1-9x9-10-a")
    other = replace(KIND.generate("minesweeper1-9x9-10-b"), start=one.start)
    assert KIND.answer(one) != KIND.answer(other)
    assert KIND.view(one, KIND.start(one)) == KIND.view(other, KIND.start(other))
    assert KIND.draw(one) == KIND.draw(other)
    assert KIND.facts(one) == KIND.facts(other)
    assert KIND.draw(one, solved=True) != KIND.draw(other, solved=True)


def test_a_stored_board_loads_as_it_was():
    field = KIND.generate("minesweeper1-16x16-40-torus-noguess-a")
    assert KIND.load(KIND.dump(field)) == field


def test_a_board_copied_into_the_editor_has_the_same_answer_and_never_ranks():
    code = "minesweeper1-9x9-10-a"
    field = KIND.generate(code)
    copy = str(DrawnCode(field.board))
    assert KIND.answer(KIND.generate(copy)) == KIND.answer(field)
    assert "never rank" in KIND.never_ranks(copy)
    assert KIND.league_of(copy, field) is None
    assert KIND.never_ranks(code) is None


def test_every_preset_and_topology_has_a_league_that_its_options_count_in():
    assert len({league.name for league in KIND.leagues}) == 9
    for league in KIND.leagues:
        code = KIND.make_code(KIND.read_options(league.options), "league")
        assert KIND.league_of(code, KIND.generate(code)) == league.name


def test_a_custom_board_counts_in_no_league():
    code = "minesweeper1-9x9-11-a"
    assert KIND.league_of(code, KIND.generate(code)) is None


def board_with_bbbv(code, bbbv):
    """Pack a board's mines into its first cells, one by one, until it is that easy."""
    for seed in range(200):
        board = KIND.generate(f"{code}-{seed}").board
        for cell in board.grid.cells:
            if score(board).bbbv == bbbv:
                return board
            last = 1 << board.mines.bit_length() - 1
            if board.safe >> cell & 1:
                board = Board.on(board.grid, board.mines ^ last | 1 << cell)
    raise AssertionError


@pytest.mark.parametrize(("size", "least"), [("9x9-10", 2), ("16x16-40", 30), ("30x16-99", 100)])
def test_a_league_takes_boards_from_its_least_3bv_up(size, least):
    code = f"minesweeper1-{size}"
    lucky, fair = (Minefield(board_with_bbbv(code, bbbv), 0) for bbbv in (least - 1, least))
    assert (KIND.is_contest(lucky), KIND.league_of(f"{code}-a", lucky)) == (False, None)
    assert KIND.is_contest(fair)
    assert KIND.league_of(f"{code}-a", fair).endswith("-standard")


def test_the_sheet_is_a_mosaic_and_only_its_key_fills_the_mines():
    field = KIND.generate("minesweeper1-9x9-10-cylinder-a")
    sheet, key = KIND.sheet(field), KIND.sheet(field, solved=True)
    assert "wrap round the left and right" in sheet.text[0].items[0][1]
    assert {type(shape) for shape in sheet.drawing.shapes} & {Text, Boxes} == {Text}
    [filled] = [shape for shape in key.drawing.shapes if isinstance(shape, Boxes)]
    assert {field.board.rows()[y][x] for x, y, _, _ in filled.rectangles} == {"*"}
    assert len(filled.rectangles) == 10
