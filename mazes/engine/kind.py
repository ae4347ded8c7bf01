"""Mazes as a kind of puzzle."""

from mazes.engine.drawing import draw_maze
from mazes.engine.fog import FogKind
from mazes.engine.maze import Maze
from mazes.engine.rules import MazeRules
from mazes.engine.walking import Walk
from puzzles.engine.shapes import Drawing


class MazeKind(MazeRules[Walk]):
    def start(self, puzzle: Maze) -> Walk:
        return Walk(puzzle.entrance)

    def in_fog(self) -> FogKind:
        return FogKind()

    def draw(self, puzzle: Maze, *, solved: bool = False) -> Drawing:
        return draw_maze(puzzle, solved=solved)
