"""The classic style: across and down in turn, each new word crossing exactly one placed word."""

from crosswords.engine.board import Board, Frame, Placement
from puzzles.engine.stream import Stream


class SparseSearch:
    """Whole attempts, each with the words in a new order, until one holds `wanted` words."""

    def __init__(self, frame: Frame, wanted: int, stream: Stream) -> None:
        self._frame = frame
        self._wanted = wanted
        self._stream = stream
        self._work = 0

    def run(self, work: int) -> Board:
        best = self._attempt()
        while self._work < work and len(best.placements) < self._wanted:
            best = max(best, self._attempt(), key=lambda board: len(board.placements))
        return best

    def _attempt(self) -> Board:
        waiting = list(range(len(self._frame.words)))
        self._stream.shuffle(waiting)
        board = Board(self._frame)
        placement: Placement | None = self._frame.place_anywhere(waiting[0], self._stream)
        while placement and len(board.placements) < self._wanted:
            board.add(placement)
            waiting.remove(placement.word)
            self._work += 2
            turn = 1 - placement.direction
            placement = self._next(board, waiting, turn) or self._next(board, waiting, 1 - turn)
        return board

    def _next(self, board: Board, waiting: list[int], direction: int) -> Placement | None:
        """A place for the first waiting word that has one in this direction."""
        filled = board.filled
        for word in waiting:
            self._work += 1
            places = board.places(word, direction)
            if single := [place for place in places if (place.cells & filled).bit_count() == 1]:
                return self._stream.choice(single)
        return None
