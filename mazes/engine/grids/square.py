"""Squares, whose sides go up, right, down and left."""

from i18n.messages import phrase
from mazes.engine.grids.base import UNIT, Grid, Spot


class SquareGrid(Grid):
    name = "square"
    label = phrase("Squares")
    takes_bridges = True

    def spot(self, tile: int) -> Spot:
        row, column = divmod(tile, self.width)
        return column * UNIT + UNIT // 2, row * UNIT + UNIT // 2

    def corners(self, tile: int) -> list[Spot]:
        row, column = divmod(tile, self.width)
        x, y = column * UNIT, row * UNIT
        return [(x, y), (x + UNIT, y), (x + UNIT, y + UNIT), (x, y + UNIT), (x, y)]
