"""Mazes as a kind of puzzle."""

from mazes.engine.drawing import draw_maze
from mazes.engine.fog import FogKind
from mazes.engine.graph import AnyMaze, GraphMaze
from mazes.engine.graph_drawing import draw_graph
from mazes.engine.looks import LOOKS, PLAIN, Looks
from mazes.engine.rules import MazeRules
from mazes.engine.walking import Walk
from puzzles.engine.options import Option, Options, read_options
from puzzles.engine.shapes import Drawing


class MazeKind(MazeRules[Walk]):
    looks = LOOKS

    def __init__(self, drawn_with: Looks = PLAIN) -> None:
        self._drawn_with = drawn_with

    def start(self, puzzle: AnyMaze) -> Walk:
        return Walk(puzzle.entrance)

    def in_fog(self) -> FogKind:
        return FogKind()

    def looks_for(self, puzzle: AnyMaze) -> list[Option]:
        return [look for look in LOOKS if look.name != "light" or puzzle.has_solid_walls]

    def styled(self, looks: Options) -> "MazeKind":
        return MazeKind(Looks(**read_options(LOOKS, looks)))

    def draw(self, puzzle: AnyMaze, *, solved: bool = False) -> Drawing:
        if isinstance(puzzle, GraphMaze):
            return draw_graph(puzzle, solved=solved, looks=self._drawn_with)
        return draw_maze(puzzle, solved=solved, looks=self._drawn_with)
