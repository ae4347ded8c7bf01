"""From a code to its maze."""

from mazes.engine.algorithms import BY_NAME
from mazes.engine.codes import MazeCode
from mazes.engine.generators.grid import Grid
from mazes.engine.maze import Maze
from puzzles.engine.stream import Stream


def generate(code: MazeCode) -> Maze:
    grid = first_grid(code)
    BY_NAME[code.algorithm].carve(grid, Stream(str(code)))
    cells = grid.without_border()
    return Maze(code.algorithm, code.width, code.height, grid.entrance, grid.exit, cells)


def first_grid(code: MazeCode) -> Grid:
    """The grid as the code's algorithm finds it."""
    grid = Grid(code.width, code.height, code.start_row)
    if BY_NAME[code.algorithm].builds:
        grid.open_every_wall()
    return grid
