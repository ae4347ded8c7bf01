"""Minesweeper's definitions written out cell by cell, to check the engine's bit operations."""

from hypothesis import strategies as st

from minesweeper.engine.board import Board
from minesweeper.engine.grid import Topology


def block(board, x, y):
    """The cell and its neighbours."""
    cells = {(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
    if board.topology != "standard":
        cells = {(x % board.width, y) for x, y in cells}
    if board.topology == "torus":
        cells = {(x, y % board.height) for x, y in cells}
    return {(x, y) for x, y in cells if 0 <= x < board.width and 0 <= y < board.height}


def mines_of(board):
    rows = board.rows()
    return {(x, y) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell == "*"}


def counts_of(board):
    mines = mines_of(board)
    cells = [(x, y) for y in range(board.height) for x in range(board.width)]
    return {cell: len(block(board, *cell) & mines) for cell in cells}


def number_rows(board):
    """Each cell's number, and -1 for a mine."""
    mines, counts = mines_of(board), counts_of(board)
    return [
        [-1 if (x, y) in mines else counts[x, y] for x in range(board.width)]
        for y in range(board.height)
    ]


def click_through(board):
    """The clicks spent on openings, and then on what is left."""
    counts, opened, openings = counts_of(board), set(), 0
    for cell in counts:
        if counts[cell] == 0 and cell not in opened:
            openings += 1
            waiting = [cell]
            while waiting:
                fresh = block(board, *waiting.pop()) - opened
                opened |= fresh
                waiting += [other for other in fresh if counts[other] == 0]
    return openings, len(counts) - len(opened) - len(mines_of(board))


@st.composite
def boards(draw, max_side=14):
    width, height = draw(st.integers(1, max_side)), draw(st.integers(1, max_side))
    mines = draw(st.sets(st.tuples(st.integers(0, width - 1), st.integers(0, height - 1))))
    rows = ["".join(".*"[(x, y) in mines] for x in range(width)) for y in range(height)]
    return Board.from_rows(rows, draw(st.sampled_from(Topology)))
