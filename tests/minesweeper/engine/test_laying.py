import hashlib
from collections import Counter

import pytest

from minesweeper.engine.board import Board
from minesweeper.engine.grid import Topology, each, grid_of
from minesweeper.engine.kind import MinesweeperKind
from minesweeper.engine.laying import needs_no_guess, scatter
from puzzles.engine.errors import GenerationError
from puzzles.engine.stream import Stream
from tests.minesweeper.by_the_book import block, counts_of, mines_of

KIND = MinesweeperKind()
SIZES = ["9x9-10", "16x16-40", "30x16-99", "4x12-5", "8x8-20"]
EDGES = ["", "-cylinder", "-torus"]


def fields(variant, seeds=4):
    return [
        KIND.generate(f"minesweeper1-{size}{edges}{variant}-s{seed}")
        for size in SIZES
        for edges in EDGES
        for seed in range(seeds)
    ]


def cleared_by_pairs_of_numbers(field):
    """A second solver, on sets, which learns a number only by opening its cell."""
    board = field.board
    counts, mines = counts_of(board), mines_of(board)
    blocks = {cell: block(board, *cell) for cell in counts}
    opened, flags, known = {board.grid.place(field.start)}, set(), 0
    while known < len(opened | flags):
        known = len(opened | flags)
        assert not opened & mines
        needs = {
            (frozenset(blocks[cell] - opened - flags), counts[cell] - len(blocks[cell] & flags))
            for cell in opened
        } | {(frozenset(), 0)}
        for cells, need in needs:
            for other_cells, other_need in needs:
                if need - other_need == len(cells - other_cells):
                    flags |= cells - other_cells
                    opened |= other_cells - cells
    return len(opened) + len(mines) == len(counts)


@pytest.mark.parametrize(
    ("variant", "fingerprint"), [("", "e78eeeee2efd28ac"), ("-noguess", "f607ab7067a4f84f")]
)
def test_codes_give_the_boards_that_they_always_have(variant, fingerprint):
    text = "\n".join(f"{KIND.answer(field)} {field.start}" for field in fields(variant))
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == fingerprint


@pytest.mark.parametrize("variant", ["", "-noguess"])
def test_boards_have_their_mines_and_start_in_an_opening_if_there_is_one(variant):
    made = fields(variant)
    assert {field.board.mine_count for field in made} == {10, 40, 99, 5, 20}
    assert all((field.board.zeros or field.board.safe) >> field.start & 1 for field in made)


def test_the_only_safe_cell_is_the_first_cell():
    field = KIND.generate("minesweeper1-3x3-8-a")
    assert field.board.safe == 1 << field.start


def test_every_cell_is_as_likely_to_be_a_mine():
    grid, stream = grid_of(4, 3), Stream("fair")
    hits = Counter(cell for _ in range(4000) for cell in each(scatter(grid.cells, 3, stream)))
    assert set(hits) == set(grid.cells)
    assert all(900 < count < 1100 for count in hits.values())


def test_no_guess_boards_are_cleared_by_an_independent_solver():
    assert all(cleared_by_pairs_of_numbers(field) for field in fields("-noguess", seeds=2))


def test_the_two_solvers_agree_on_which_plain_boards_need_a_guess():
    plain = [KIND.generate(f"minesweeper1-9x9-14-s{seed}") for seed in range(40)]
    verdicts = [needs_no_guess(field.board, field.start) for field in plain]
    assert verdicts == [cleared_by_pairs_of_numbers(field) for field in plain]
    assert set(verdicts) == {True, False}


def test_a_fifty_fifty_needs_a_guess():
    board = Board.from_rows(["...*", "...."], Topology.STANDARD)
    assert not needs_no_guess(board, 0)


@pytest.mark.parametrize("size", ["9x9-80", "3x3-1-torus", "2x12-1-cylinder"])
def test_a_no_guess_board_that_cannot_be_made_is_refused_with_advice(size):
    with pytest.raises(GenerationError, match="Use fewer mines"):
        KIND.generate(f"minesweeper1-{size}-noguess-a")
