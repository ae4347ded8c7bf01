"""What a grid must say about itself: where its tiles lie, and their corners.

Two tiles that share a side are neighbours, so everything else follows. Whatever decides a cell
or a wall is an integer, because a code must give the same maze on every machine.
"""

from abc import ABC, abstractmethod
from collections.abc import Hashable
from typing import ClassVar, TypeAlias

from puzzles.engine.shapes import Point

#: Integer places are in thousandths of a cell.
UNIT = 1000

Spot: TypeAlias = tuple[int, int]
Side: TypeAlias = tuple[Spot, Spot]


class Grid(ABC):
    name: ClassVar[str]
    label: ClassVar[str]
    #: From one column to the next, and from one row to the next.
    pitch: ClassVar[Spot] = (UNIT, UNIT)
    #: The radius of the circle that fits in an ordinary tile, in cells.
    room: ClassVar[float] = 0.5
    takes_outlines: ClassVar[bool] = True
    takes_bridges: ClassVar[bool] = False
    has_height: ClassVar[bool] = True
    #: Walls that follow on from each other make a zigzag, and not a straight line.
    zigzags: ClassVar[bool] = False

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height

    def __len__(self) -> int:
        return self.width * self.height

    @abstractmethod
    def spot(self, tile: int) -> Spot:
        """The middle of a tile, by which outlines are sampled and ends are chosen."""

    @abstractmethod
    def corners(self, tile: int) -> list[Spot]:
        """Clockwise, and back to the first. A tile has at most six sides."""

    def beyond(self, tile: int, side: Side) -> Spot:
        """The middle of the tile that would lie across a side."""
        (x, y), (start, end) = self.spot(tile), side
        return start[0] + end[0] - x, start[1] + end[1] - y

    def wall(self, one: Spot, other: Spot) -> Side:
        """A side as both of the tiles that share it name it."""
        return (one, other) if one < other else (other, one)

    def heading(self, wall: Side) -> Hashable:
        """Walls with the same heading are drawn in one stroke where they meet."""
        (x, y), (u, v) = wall
        return u - x, v - y

    def radius(self, side: Side) -> int:
        """In cells, for a side that is an arc about the grid's middle. Otherwise 0."""
        return 0

    def angle(self, corner: Spot) -> float:
        """For the corner of an arc, in degrees clockwise from the right."""
        raise NotImplementedError

    def point(self, corner: Spot) -> Point:
        """Where a corner is drawn, in cells."""
        return corner[0] / UNIT, corner[1] / UNIT

    def centre(self, tile: int) -> Point:
        return self.point(self.spot(tile))

    def middle_of(self, side: Side) -> Point:
        (x, y), (u, v) = side
        return self.point(((x + u) // 2, (y + v) // 2))
