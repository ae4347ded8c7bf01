"""A square board held as bit sets, so that every place for a word is found at once.

Cell (x, y) is bit `y * stride + x`. Each row ends in a spare bit, which keeps rows apart.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

from puzzles.engine.stream import Stream

#: A word as its cells. A cell is one letter, with any accents.
Letters: TypeAlias = Sequence[str]

ACROSS, DOWN = 0, 1


class Placement(NamedTuple):
    """Word number `word`, starting at bit `start` and covering the bits of `cells`."""

    word: int
    direction: int
    start: int
    cells: int


class Frame:
    """What all boards of one size and one set of words have in common."""

    def __init__(self, size: int, words: Sequence[Letters]) -> None:
        self.size = size
        self.words = words
        self.stride = size + 1
        self.steps = (1, self.stride)
        self.inside = self._line(self.stride, size) * self._line(1, size)
        self._shapes = [[self._line(step, len(word)) for word in words] for step in self.steps]
        #: Each word's letters with their distances from its start, in each direction.
        self.spellings = [
            [[(letter, index * step) for index, letter in enumerate(word)] for word in words]
            for step in self.steps
        ]

    @staticmethod
    def _line(step: int, length: int) -> int:
        return sum(1 << index * step for index in range(length))

    def place(self, word: int, direction: int, start: int) -> Placement:
        return Placement(word, direction, start, self._shapes[direction][word] << start)

    def place_anywhere(self, word: int, stream: Stream) -> Placement:
        """A random place across, for the first word on a board."""
        column = stream.below(self.size - len(self.words[word]) + 1)
        return self.place(word, ACROSS, stream.below(self.size) * self.stride + column)

    def position(self, placement: Placement) -> tuple[int, int]:
        y, x = divmod(placement.start, self.stride)
        return x, y


class Board:
    """Words that have been placed. It is the caller's job to add only what `places` offers."""

    def __init__(self, frame: Frame) -> None:
        self.frame = frame
        self.placements: list[Placement] = []
        self.covered = [0, 0]
        self._letters: dict[str, int] = {}
        self._openings: list[tuple[int, int, int] | None] = [None, None]

    def copy(self) -> "Board":
        board = Board(self.frame)
        board.placements = self.placements.copy()
        board.covered = self.covered.copy()
        board._letters = self._letters.copy()
        return board

    @property
    def filled(self) -> int:
        return self.covered[ACROSS] | self.covered[DOWN]

    @property
    def crossings(self) -> int:
        return (self.covered[ACROSS] & self.covered[DOWN]).bit_count()

    def add(self, placement: Placement) -> None:
        letters, start = self._letters, placement.start
        for letter, distance in self.frame.spellings[placement.direction][placement.word]:
            letters[letter] = letters.get(letter, 0) | 1 << start + distance
        self.covered[placement.direction] |= placement.cells
        self.placements.append(placement)
        self._openings = [None, None]

    def remove(self, placement: Placement) -> None:
        self.covered[placement.direction] ^= placement.cells
        filled = self.filled
        for letter in self.frame.words[placement.word]:
            self._letters[letter] &= filled
        self.placements.remove(placement)
        self._openings = [None, None]

    def slide(self, offset: int) -> None:
        """Move every word by one step, forwards or back, if there is room."""

        def moved(bits: int) -> int:
            return bits << offset if offset > 0 else bits >> -offset

        if (moved(self.filled) & self.frame.inside).bit_count() == self.filled.bit_count():
            self.placements = [
                Placement(word, direction, start + offset, moved(cells))
                for word, direction, start, cells in self.placements
            ]
            self.covered = list(map(moved, self.covered))
            self._letters = {letter: moved(bits) for letter, bits in self._letters.items()}
            self._openings = [None, None]

    def places(self, word: int, direction: int) -> list[Placement]:
        """Every way to add a word so that it crosses another and touches nothing else."""
        clear, crossable, filled = self._openings[direction] or self._find_openings(direction)
        spelling, letters = self.frame.spellings[direction][word], self._letters
        step = self.frame.steps[direction]
        starts = ~(filled << step | filled >> len(spelling) * step)
        crossing = 0
        for letter, distance in spelling:
            shared = letters.get(letter, 0) & crossable
            starts &= (clear | shared) >> distance
            if not starts:
                return []
            crossing |= shared >> distance
        return [self.frame.place(word, direction, start) for start in _bits(starts & crossing)]

    def _find_openings(self, direction: int) -> tuple[int, int, int]:
        """Empty cells with nothing beside them, cells that can be crossed, and all letters."""
        filled, side = self.filled, self.frame.steps[1 - direction]
        clear = self.frame.inside & ~(filled | filled << side | filled >> side)
        openings = self._openings[direction] = (clear, filled ^ self.covered[direction], filled)
        return openings

    def accidents(self) -> int:
        """Cells that touch the next one outside any word, as removing a word can leave them."""
        filled, found = self.filled, 0
        for covered, step in zip(self.covered, self.frame.steps, strict=True):
            found |= filled & filled >> step & ~covered
        return found

    def islands(self) -> list[list[Placement]]:
        """The groups of words that are joined by crossings."""
        islands, waiting = [], self.placements
        while waiting:
            island, reached, joined = [], waiting[0].cells, True
            while joined:
                apart, joined = [], False
                for placement in waiting:
                    if placement.cells & reached:
                        island.append(placement)
                        reached |= placement.cells
                        joined = True
                    else:
                        apart.append(placement)
                waiting = apart
            islands.append(island)
        return islands


def _bits(number: int) -> Iterator[int]:
    while number:
        highest = number.bit_length() - 1
        yield highest
        number ^= 1 << highest
