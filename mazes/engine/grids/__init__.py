"""The grids on which a maze can be carved. A new one is a module here and a name in this list."""

from mazes.engine.grids.base import Grid
from mazes.engine.grids.circle import CircleGrid
from mazes.engine.grids.hexagon import HexGrid
from mazes.engine.grids.square import SquareGrid
from mazes.engine.grids.triangle import TriangleGrid

GRIDS: dict[str, type[Grid]] = {
    grid.name: grid for grid in (SquareGrid, HexGrid, TriangleGrid, CircleGrid)
}
