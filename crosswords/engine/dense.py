"""The dense style: take a few words out, refill, and keep the change unless it is much worse."""

from crosswords.engine.board import ACROSS, DOWN, Board
from puzzles.engine.stream import Stream

MOST_REMOVED = 3
#: A long list is sampled at each refill, so that its length does not use up the work.
MOST_TRIED = 48
#: A step may lose up to this score at first, and less as the work runs out.
FIRST_TOLERANCE = 4
STEP_WORK = 8


def merit(board: Board) -> tuple[int, int]:
    return len(board.placements), board.crossings


def _score(board: Board) -> int:
    # Crossings outweigh words here because a tightly knit grid is what makes room for more.
    return len(board.placements) + 2 * board.crossings


class DenseSearch:
    """A search for up to `wanted` words. A unit of work is one word tried in both directions."""

    def __init__(self, board: Board, wanted: int, stream: Stream) -> None:
        self._wanted = wanted
        self._stream = stream
        self._work = 0
        self._fill(board, len(board.frame.words))
        self._current = self.best = board

    def run(self, work: int, *, until_complete: bool = False) -> Board:
        end = self._work + work
        while self._work < end and not (until_complete and self._is_complete(self.best)):
            self._step(tolerance=1 + FIRST_TOLERANCE * (end - self._work) // work)
        return self.best

    def _is_complete(self, board: Board) -> bool:
        return len(board.placements) == self._wanted

    def _step(self, tolerance: int) -> None:
        self._work += STEP_WORK + len(self._current.placements) // 8
        board = self._current.copy()
        self._thin(board)
        board.slide(self._stream.choice(board.frame.steps) * self._stream.choice((1, -1)))
        self._fill(board, MOST_TRIED)
        if merit(board) > merit(self.best):
            self.best = board
        if _score(board) >= _score(self._current) - self._stream.below(tolerance + 1):
            self._current = board

    def _thin(self, board: Board) -> None:
        """Remove a few words, and then any that no longer make one sound grid with the rest."""
        for _ in range(min(1 + self._stream.below(MOST_REMOVED), len(board.placements))):
            board.remove(self._stream.choice(board.placements))
        while accidents := board.accidents():
            board.remove(next(placed for placed in board.placements if placed.cells & accidents))
        for island in sorted(board.islands(), key=len)[:-1]:
            for placement in island:
                board.remove(placement)

    def _fill(self, board: Board, most_tried: int) -> None:
        if not board.placements:
            first = self._stream.below(len(board.frame.words))
            board.add(board.frame.place_anywhere(first, self._stream))
        for word in self._draw_unused(board, most_tried):
            if self._is_complete(board):
                return
            self._add_where_it_crosses_most(board, word)

    def _draw_unused(self, board: Board, most: int) -> list[int]:
        used = {placement.word for placement in board.placements}
        unused = [word for word in range(len(board.frame.words)) if word not in used]
        numbers = self._stream.words(min(most, len(unused)))
        return [unused.pop(number % len(unused)) for number in numbers]

    def _add_where_it_crosses_most(self, board: Board, word: int) -> None:
        places = board.places(word, ACROSS) + board.places(word, DOWN)
        self._work += 1
        if places:
            filled = board.filled
            crossings = [(place.cells & filled).bit_count() for place in places]
            most = max(crossings)
            best = [place for place, count in zip(places, crossings, strict=True) if count == most]
            board.add(self._stream.choice(best))
            self._work += 2 + len(places) // 4
