"""A maze: for each cell, the sum of its ways to its neighbours."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

UP, RIGHT, DOWN, LEFT = 1, 2, 4, 8
#: Clockwise. Wherever ways are listed or chosen from, it is in this order.
WAYS = (UP, RIGHT, DOWN, LEFT)
OPPOSITE = {UP: DOWN, RIGHT: LEFT, DOWN: UP, LEFT: RIGHT}
#: The ways of a cell, by their sum.
WAYS_IN = tuple(tuple(way for way in WAYS if total & way) for total in range(16))
CHEESE = "cheese"

_DIGITS = b"0123456789abcdef"
_TO_DIGITS = bytes.maketrans(bytes(range(16)), _DIGITS)
_FROM_DIGITS = bytes.maketrans(_DIGITS, bytes(range(16)))


@lru_cache(maxsize=128)
def offsets(width: int) -> dict[int, int]:
    """What each way adds to a cell's number."""
    return {UP: -width, RIGHT: 1, DOWN: width, LEFT: -1}


@lru_cache(maxsize=128)
def offsets_in(width: int) -> tuple[tuple[int, ...], ...]:
    """The offsets of a cell's ways, by their sum."""
    return tuple(tuple(offsets(width)[way] for way in ways) for ways in WAYS_IN)


def cells_from_rows(rows: list[str]) -> bytes:
    return "".join(rows).encode().translate(_FROM_DIGITS)


@dataclass(frozen=True)
class Maze:
    """Cells are numbered row by row from the top left. One with no ways is solid."""

    algorithm: str
    width: int
    height: int
    entrance: int
    exit: int
    cells: bytes

    def __len__(self) -> int:
        return len(self.cells)

    @property
    def has_solid_walls(self) -> bool:
        return self.algorithm == CHEESE

    @cached_property
    def rows(self) -> tuple[str, ...]:
        """A string for each row and a hex digit for each cell."""
        digits = self.cells.translate(_TO_DIGITS).decode()
        return tuple(digits[at : at + self.width] for at in range(0, len(digits), self.width))

    @cached_property
    def distances(self) -> list[int]:
        """Steps from each cell to the exit, by breadth-first search; -1 for a solid cell."""
        cells, around = self.cells, offsets_in(self.width)
        distances = [-1] * len(cells)
        distances[self.exit] = 0
        queue = [self.exit]
        for cell in queue:
            further = distances[cell] + 1
            for offset in around[cells[cell]]:
                if distances[cell + offset] < 0:
                    distances[cell + offset] = further
                    queue.append(cell + offset)
        return distances

    def route_from(self, cell: int) -> list[int]:
        """The shortest path from a cell to the exit, both included."""
        cells, around, distances = self.cells, offsets_in(self.width), self.distances
        route = [cell]
        for nearer in range(distances[cell] - 1, -1, -1):
            for offset in around[cells[cell]]:
                if distances[cell + offset] == nearer:
                    cell += offset
                    break
            route.append(cell)
        return route

    @cached_property
    def route(self) -> list[int]:
        return self.route_from(self.entrance)

    def neighbours(self, cell: int) -> list[int]:
        """The cells that are one step away."""
        return [cell + offset for offset in offsets_in(self.width)[self.cells[cell]]]

    def is_corridor(self, cell: int) -> bool:
        """Whether a run carries on through the cell."""
        return len(WAYS_IN[self.cells[cell]]) == 2 and cell != self.entrance and cell != self.exit

    def point(self, cell: int) -> list[int]:
        return [cell % self.width, cell // self.width]
