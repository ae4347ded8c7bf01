"""A grid with a border, so that carving never has to check for an edge.

A spare column follows each row and a spare row follows the last. Python's negative indexes make
that row serve as the one above the first, too.
"""

from typing import TypeAlias

from mazes.engine.maze import OPPOSITE, WAYS_IN, offsets

#: A way, what it adds to a cell's number, and the way back.
Step: TypeAlias = tuple[int, int, int]


class Grid:
    def __init__(self, width: int, height: int, start_row: int | None = None) -> None:
        self.width, self.height, self.start_row = width, height, start_row
        self.stride = width + 1
        #: The numbers of the maze's two ends, which only a cheese maze moves.
        self.entrance, self.exit = 0, width * height - 1
        #: The sum of the ways carved from each cell.
        self.ways = [0] * (self.stride * (height + 1))
        offset = offsets(self.stride)
        #: The steps for a sum of ways.
        self.steps = [tuple((way, offset[way], OPPOSITE[way]) for way in ways) for ways in WAYS_IN]

    def inside(self) -> list[int]:
        """1 for each cell of the maze and 0 for the border."""
        return ([1] * self.width + [0]) * self.height + [0] * self.stride

    def cell(self, number: int) -> int:
        """Where the maze's cell of that number lies in this grid."""
        return number + number // self.width

    def number(self, cell: int) -> int:
        """The maze's number for a cell of this grid."""
        return cell - cell // self.stride

    def ways_to(self, marks: list[int], cell: int) -> int:
        """The sum of the ways from a cell to neighbours that are marked 1."""
        stride = self.stride
        return (
            marks[cell - stride]
            + 2 * marks[cell + 1]
            + 4 * marks[cell + stride]
            + 8 * marks[cell - 1]
        )

    def carve(self, cell: int, step: Step) -> int:
        """Open a wall, and return the cell behind it."""
        way, offset, back = step
        self.ways[cell] |= way
        self.ways[cell + offset] |= back
        return cell + offset

    def open_every_wall(self) -> None:
        inside = self.inside()
        self.ways = [self.ways_to(inside, cell) if mark else 0 for cell, mark in enumerate(inside)]

    def without_border(self) -> bytes:
        cells = bytearray(self.ways[: -self.stride])
        del cells[self.width :: self.stride]
        return bytes(cells)
