"""Choose a grid's size and lay words out in it. Every number here is frozen by `crossword1`."""

from collections.abc import Sequence
from math import isqrt
from typing import NamedTuple

from crosswords.engine.board import Board, Frame, Letters
from crosswords.engine.dense import DenseSearch
from crosswords.engine.settings import AUTO_STYLE, MAX_SIZE, SPARSE, Settings
from crosswords.engine.sparse import SparseSearch
from puzzles.engine.stream import Stream

MOST_WORK = 150_000
#: The automatic style is the dense search, stopped this early.
MOST_AUTO_WORK = 8_000
WORK_PER_PAIR_OF_WORDS = 400
#: Sizes are tried from where the letters would fill this percentage of the cells.
FULLEST_DENSE, FULLEST_SPARSE = 66, 54
#: After this many larger grids that hold no more words, room is not what is lacking.
FRUITLESS_SIZES = 4


class Position(NamedTuple):
    word: int
    direction: int
    x: int
    y: int


def lay_out(
    words: Sequence[Letters], wanted: int, settings: Settings, stream: Stream
) -> list[Position]:
    """Up to `wanted` words in the order placed, moved to the top left corner."""
    most_work = MOST_AUTO_WORK if settings.style == AUTO_STYLE else MOST_WORK
    work = min(most_work, WORK_PER_PAIR_OF_WORDS * len(words) ** 2)
    if settings.size:
        return _positions(_search(Frame(settings.size, words), wanted, settings, stream, work))
    board = _smallest_board(words, wanted, settings.style, stream, work // 6)
    if settings.variety:
        frame = Frame(min(MAX_SIZE, board.frame.size + settings.variety), words)
        roomier = _search(frame, len(board.placements), settings, stream, work)
        board = max(roomier, board, key=lambda board: len(board.placements))
    elif settings.style != SPARSE:
        board = DenseSearch(board, wanted, stream).run(_for_size(work // 2, board.frame.size))
    return _positions(board)


def _search(frame: Frame, wanted: int, settings: Settings, stream: Stream, work: int) -> Board:
    work = _for_size(work, frame.size)
    if settings.style == SPARSE:
        return SparseSearch(frame, wanted, stream).run(work)
    search = DenseSearch(Board(frame), wanted, stream)
    return search.run(work, until_complete=bool(settings.variety))


def _for_size(work: int, size: int) -> int:
    """Fewer units on a larger board, where each takes longer."""
    return work * 1200 // (1200 + size * size)


def _smallest_board(
    words: Sequence[Letters], wanted: int, style: str, stream: Stream, work: int
) -> Board:
    """The first size at which a short search places every word, or the most that it can."""
    first = _first_size(words, wanted, FULLEST_SPARSE if style == SPARSE else FULLEST_DENSE)
    best = Board(Frame(first, words))
    for size in range(first, MAX_SIZE + 1):
        frame, allowed = Frame(size, words), _for_size(work, size)
        if style == SPARSE:
            board = SparseSearch(frame, wanted, stream).run(allowed)
        else:
            board = _try_to_complete(_moved(best, frame), wanted, stream, allowed)
        if len(board.placements) > len(best.placements):
            best = board
        if len(best.placements) == wanted or size - best.frame.size == FRUITLESS_SIZES:
            break
    return best


def _try_to_complete(board: Board, wanted: int, stream: Stream, work: int) -> Board:
    search = DenseSearch(board, wanted, stream)
    one_short = len(search.run(work, until_complete=True).placements) == wanted - 1
    return search.run(work, until_complete=True) if one_short else search.best


def _first_size(words: Sequence[Letters], wanted: int, fullest: int) -> int:
    letters = sum(map(len, words)) * wanted // len(words)
    return min(MAX_SIZE, max(isqrt(letters * 100 // fullest), *map(len, words)))


def _moved(board: Board, frame: Frame) -> Board:
    moved = Board(frame)
    for placement in board.placements:
        x, y = board.frame.position(placement)
        moved.add(frame.place(placement.word, placement.direction, y * frame.stride + x))
    return moved


def _positions(board: Board) -> list[Position]:
    corners = [board.frame.position(placement) for placement in board.placements]
    left, top = min(x for x, _ in corners), min(y for _, y in corners)
    return [
        Position(placement.word, placement.direction, x - left, y - top)
        for placement, (x, y) in zip(board.placements, corners, strict=True)
    ]
