"""A maze as a matrix of squares, each wall or path, and that matrix as CSV or text."""

from dataclasses import dataclass
from itertools import pairwise

from mazes.engine.graph import AnyMaze, GraphMaze
from mazes.engine.maze import DOWN, RIGHT, Maze
from mazes.engine.raster import BRIDGE, GOAL, OUTSIDE, PATH, WALL, Raster

_TEXT = {WALL: "##", PATH: "  ", GOAL: "..", BRIDGE: "++", OUTSIDE: "  "}


@dataclass(frozen=True)
class _Squares:
    """A cheese maze is a matrix already. In any other, thin walls become squares of their own."""

    maze: Maze

    def of(self, cell: int) -> tuple[int, int]:
        x, y = self.maze.point(cell)
        return (x, y) if self.maze.has_solid_walls else (2 * x + 1, 2 * y + 1)

    def rows(self, *, solved: bool) -> list[list[int]]:
        return to_matrix(self.maze, solved=solved)

    def along(self, path: list[int]) -> list[tuple[int, int]]:
        squares = [self.of(cell) for cell in path]
        if self.maze.has_solid_walls:
            return squares
        return squares + [((x + u) // 2, (y + v) // 2) for (x, y), (u, v) in pairwise(squares)]


def to_matrix(maze: AnyMaze, *, solved: bool = False) -> list[list[int]]:
    """0 is wall, 1 path and 2 the exit or cheese; when solved, the whole route is 2."""
    if isinstance(maze, GraphMaze):
        rows = Raster(maze).rows(solved=solved)
        return [[WALL if square == OUTSIDE else square for square in row] for row in rows]
    matrix = _solid_matrix(maze) if maze.has_solid_walls else _thickened_matrix(maze)
    for x, y in _Squares(maze).along(maze.route if solved else [maze.exit]):
        matrix[y][x] = GOAL
    return matrix


def to_csv(maze: AnyMaze, *, solved: bool = False) -> str:
    return "".join(",".join(map(str, row)) + "\r\n" for row in to_matrix(maze, solved=solved))


def to_text(maze: AnyMaze, *, solved: bool = False) -> str:
    """Two characters to a square, which looks square in a fixed-width font."""
    squares = Raster(maze) if isinstance(maze, GraphMaze) else _Squares(maze)
    rows = [[_TEXT[square] for square in row] for row in squares.rows(solved=solved)]
    marks = ("M ", "C ") if maze.has_solid_walls else ("S ", "E ")
    for cell, mark in zip((maze.entrance, maze.exit), marks, strict=True):
        x, y = squares.of(cell)
        rows[y][x] = mark
    return "".join("".join(row) + "\n" for row in rows)


def _solid_matrix(maze: Maze) -> list[list[int]]:
    return [[WALL if digit == "0" else PATH for digit in row] for row in maze.rows]


def _thickened_matrix(maze: Maze) -> list[list[int]]:
    matrix = [[WALL] * (2 * maze.width + 1) for _ in range(2 * maze.height + 1)]
    squares = _Squares(maze)
    for cell, ways in enumerate(maze.cells):
        x, y = squares.of(cell)
        matrix[y][x] = PATH
        matrix[y][x + 1] = PATH if ways & RIGHT else WALL
        matrix[y + 1][x] = PATH if ways & DOWN else WALL
    matrix[0][1] = matrix[-1][-2] = PATH
    return matrix
