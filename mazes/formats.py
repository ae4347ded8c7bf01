"""The files as which a maze can be exported."""

from dataclasses import dataclass
from typing import Protocol

from i18n.messages import phrase
from i18n.spreadsheets import csv_text
from mazes.engine.graph import AnyMaze
from mazes.engine.kind import MazeKind
from mazes.engine.looks import PLAIN, Looks
from mazes.engine.matrix import to_matrix, to_text
from puzzles.engine.svg import to_svg
from puzzles.pictures import to_png

#: At 300 dots to the inch, a cell is 3.4 mm or more, and the picture 10 cm or more.
PIXELS_PER_CELL = 40
LEAST_PIXELS = 1200
MOST_PIXELS = 3600


class Writer(Protocol):
    def __call__(self, code: str, maze: AnyMaze, solved: bool, looks: Looks = PLAIN) -> bytes: ...


@dataclass(frozen=True)
class Format:
    extension: str
    label: str
    media_type: str
    write: Writer

    def file_name(self, code: str, *, solved: bool) -> str:
        return f"{code}{'-solution' if solved else ''}.{self.extension}"


def _svg(code: str, maze: AnyMaze, solved: bool, looks: Looks = PLAIN) -> bytes:
    title = (
        phrase("Maze %(code)s, solved", code=code) if solved else phrase("Maze %(code)s", code=code)
    )
    return to_svg(MazeKind(looks).draw(maze, solved=solved), title=str(title)).encode()


def _png(code: str, maze: AnyMaze, solved: bool, looks: Looks = PLAIN) -> bytes:
    drawing = MazeKind(looks).draw(maze, solved=solved)
    pixels = round(PIXELS_PER_CELL * max(drawing.width, drawing.height))
    return to_png(drawing, longest_side=min(MOST_PIXELS, max(LEAST_PIXELS, pixels)))


def _text(code: str, maze: AnyMaze, solved: bool, looks: Looks = PLAIN) -> bytes:
    return to_text(maze, solved=solved).encode()


def _csv(code: str, maze: AnyMaze, solved: bool, looks: Looks = PLAIN) -> bytes:
    return csv_text(to_matrix(maze, solved=solved)).encode()


FORMATS = {
    "svg": Format("svg", phrase("SVG drawing"), "image/svg+xml", _svg),
    "png": Format("png", phrase("PNG picture"), "image/png", _png),
    "text": Format("txt", phrase("Text"), "text/plain; charset=utf-8", _text),
    "csv": Format("csv", phrase("CSV matrix of 0, 1 and 2"), "text/csv; charset=utf-8", _csv),
}
