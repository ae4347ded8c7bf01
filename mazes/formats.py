"""The files as which a maze can be exported."""

from collections.abc import Callable
from dataclasses import dataclass

from mazes.engine.drawing import draw_maze
from mazes.engine.matrix import to_csv, to_text
from mazes.engine.maze import Maze
from puzzles.engine.svg import to_svg
from puzzles.pictures import to_png

#: At 300 dots to the inch, a cell is 3.4 mm or more, and the picture 10 cm or more.
PIXELS_PER_CELL = 40
LEAST_PIXELS = 1200


@dataclass(frozen=True)
class Format:
    extension: str
    label: str
    media_type: str
    write: Callable[[str, Maze, bool], bytes]

    def file_name(self, code: str, *, solved: bool) -> str:
        return f"{code}{'-solution' if solved else ''}.{self.extension}"


def _svg(code: str, maze: Maze, solved: bool) -> bytes:
    title = f"Maze {code}{', solved' if solved else ''}"
    return to_svg(draw_maze(maze, solved=solved), title=title).encode()


def _png(code: str, maze: Maze, solved: bool) -> bytes:
    pixels = max(LEAST_PIXELS, PIXELS_PER_CELL * max(maze.width, maze.height))
    return to_png(draw_maze(maze, solved=solved), longest_side=pixels)


def _text(code: str, maze: Maze, solved: bool) -> bytes:
    return to_text(maze, solved=solved).encode()


def _csv(code: str, maze: Maze, solved: bool) -> bytes:
    return to_csv(maze, solved=solved).encode()


FORMATS = {
    "svg": Format("svg", "SVG drawing", "image/svg+xml", _svg),
    "png": Format("png", "PNG picture", "image/png", _png),
    "text": Format("txt", "Text", "text/plain; charset=utf-8", _text),
    "csv": Format("csv", "CSV matrix of 0, 1 and 2", "text/csv; charset=utf-8", _csv),
}
