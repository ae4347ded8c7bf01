"""Rings round a centre two cells wide. A corner is its share of a turn, and its radius."""

import math
from bisect import bisect_right
from collections.abc import Hashable
from itertools import accumulate

from i18n.messages import phrase
from mazes.engine.grids.base import UNIT, Grid, Side, Spot
from puzzles.engine.shapes import Point

_FIRST_RING = 6
#: A whole turn, clockwise from the top. The half of every ring's tile is a whole share of it.
_TURN = _FIRST_RING * 1024
_LEAST_RADIUS = 3


class CircleGrid(Grid):
    name = "circle"
    label = phrase("Rings")
    takes_outlines = False
    has_height = False

    def __init__(self, width: int, height: int) -> None:
        super().__init__(width, height)
        self._radius = max(_LEAST_RADIUS, (width + 1) // 2)
        self._counts = [1, _FIRST_RING]
        for ring in range(2, self._radius):
            count = self._counts[-1]
            # Tiles are halved once they would be 1.5 cells long, with 22/7 for pi.
            self._counts.append(2 * count if 44 * (2 * ring + 1) >= 21 * count else count)
        self._firsts = [0, *accumulate(self._counts)]

    def __len__(self) -> int:
        return self._firsts[-1]

    def _place(self, tile: int) -> tuple[int, int, int]:
        """A tile's ring, and the shares of a turn at which it starts and ends."""
        ring = bisect_right(self._firsts, tile) - 1
        share = _TURN // self._counts[ring]
        start = (tile - self._firsts[ring]) * share
        return ring, start, start + share

    def spot(self, tile: int) -> Spot:
        """As if the rings were squares, which needs no sines."""
        ring, start, end = self._place(tile)
        eighth, reach = _TURN // 8, ring * UNIT
        quarter, along = divmod((start + end) // 2 + eighth, 2 * eighth)
        offset = (along - eighth) * reach // eighth
        return [(offset, -reach), (reach, offset), (-offset, reach), (-reach, -offset)][quarter % 4]

    def corners(self, tile: int) -> list[Spot]:
        ring, start, end = self._place(tile)
        share = _TURN // self._counts[min(ring + 1, self._radius - 1)]
        outer = [(turn, ring + 1) for turn in range(start, end + 1, share)]
        return [*outer, (end, ring), (start, ring), outer[0]] if ring else outer

    def beyond(self, tile: int, side: Side) -> Spot:
        """Only asked of the outer ring."""
        (x, y), ring = self.spot(tile), self._radius - 1
        return x * self._radius // ring, y * self._radius // ring

    def wall(self, one: Spot, other: Spot) -> Side:
        if one[0] == other[0] == _TURN:
            one, other = (0, one[1]), (0, other[1])
        return super().wall(one, other)

    def heading(self, wall: Side) -> Hashable:
        return wall[0][0] == wall[1][0]

    def radius(self, side: Side) -> int:
        return side[0][1] if side[0][1] == side[1][1] else 0

    def angle(self, corner: Spot) -> float:
        return 360 * corner[0] / _TURN - 90

    def point(self, corner: Spot) -> Point:
        return self._polar(*corner)

    def centre(self, tile: int) -> Point:
        ring, start, end = self._place(tile)
        return self._polar((start + end) / 2, ring + 0.5 if ring else 0)

    def middle_of(self, side: Side) -> Point:
        (start, inner), (end, outer) = side
        return self._polar((start + end) / 2, (inner + outer) / 2)

    def _polar(self, turn: float, radius: float) -> Point:
        angle = math.tau * turn / _TURN
        return self._radius + radius * math.sin(angle), self._radius - radius * math.cos(angle)
