"""From a code to its maze."""

from mazes.engine.algorithms import BY_NAME
from mazes.engine.codes import MazeCode
from mazes.engine.generators.grid import Grid
from mazes.engine.maze import Maze
from puzzles.engine.stream import Stream


def generate(code: MazeCode) -> Maze:
    grid = Grid(code.width, code.height)
    BY_NAME[code.algorithm].carve(grid, Stream(str(code)))
    cells = grid.without_border()
    return Maze(code.algorithm, code.width, code.height, 0, len(cells) - 1, cells)
