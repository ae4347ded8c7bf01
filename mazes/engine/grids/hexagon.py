"""A honeycomb of hexagons with a point at the top. Every other row is moved half a cell right."""

from collections.abc import Hashable

from i18n.messages import phrase
from mazes.engine.grids.base import UNIT, Grid, Side, Spot

_HALF = UNIT // 2
#: How far above its middle a hexagon's point and its shoulders are.
_POINT, _SHOULDER = 577, 289


class HexGrid(Grid):
    name = "hex"
    label = phrase("Hexagons")
    pitch = (UNIT, _POINT + _SHOULDER)
    zigzags = True

    def spot(self, tile: int) -> Spot:
        row, column = divmod(tile, self.width)
        return column * UNIT + _HALF * (1 + row % 2), _POINT + row * self.pitch[1]

    def corners(self, tile: int) -> list[Spot]:
        x, y = self.spot(tile)
        left, right, high, low = x - _HALF, x + _HALF, y - _SHOULDER, y + _SHOULDER
        top = x, y - _POINT
        return [top, (right, high), (right, low), (x, y + _POINT), (left, low), (left, high), top]

    def heading(self, wall: Side) -> Hashable:
        return wall[0][0] == wall[1][0]
