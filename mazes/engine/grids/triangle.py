"""Triangles that point up and down by turns. The first points up."""

from i18n.messages import phrase
from mazes.engine.grids.base import Grid, Spot

#: With sides of one and a half cells, a triangle has about the area of a square.
_HALF_SIDE, _HEIGHT = 750, 1299


class TriangleGrid(Grid):
    name = "triangle"
    label = phrase("Triangles")
    pitch = (_HALF_SIDE, _HEIGHT)
    room = 0.43

    def spot(self, tile: int) -> Spot:
        row, column = divmod(tile, self.width)
        thirds = 1 if (row + column) % 2 else 2
        return (column + 1) * _HALF_SIDE, row * _HEIGHT + thirds * _HEIGHT // 3

    def corners(self, tile: int) -> list[Spot]:
        row, column = divmod(tile, self.width)
        x, top, bottom = (column + 1) * _HALF_SIDE, row * _HEIGHT, (row + 1) * _HEIGHT
        left, right = x - _HALF_SIDE, x + _HALF_SIDE
        if (row + column) % 2:
            return [(left, top), (right, top), (x, bottom), (left, top)]
        return [(x, top), (right, bottom), (left, bottom), (x, top)]
