"""A maze on any grid as a matrix of squares, fine enough that every wall and passage survives."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from mazes.engine.graph import GraphMaze
from mazes.engine.graph_codes import SQUARE
from mazes.engine.graph_drawing import route_lines
from puzzles.engine.shapes import Arcs, Point

#: At a bridge, each of the two passages goes straight on.
WALL, PATH, GOAL, BRIDGE, OUTSIDE = range(5)
#: Squares to a cell: on the square grid, and on any other.
_COARSE, _FINE = 2, 6


class Raster:
    def __init__(self, maze: GraphMaze) -> None:
        self._maze, self._mesh = maze, maze.layout.mesh
        self._scale = _COARSE if maze.layout.grid == SQUARE else _FINE
        self._width, self._height = (round(side * self._scale) + 1 for side in self._mesh.size)

    def of(self, cell: int) -> tuple[int, int]:
        y, x = divmod(self._square(self._mesh.centres[cell]), self._width)
        return x, y

    def rows(self, *, solved: bool) -> list[list[int]]:
        maze, mesh, width = self._maze, self._mesh, self._width
        squares = self._walls()
        self._flood(squares, self._square(mesh.centres[maze.entrance]))
        self._open_entrance(squares)
        for line in route_lines(maze) if solved else [[mesh.centres[maze.exit]] * 2]:
            for square in self._along(line):
                squares[square] = GOAL if squares[square] != WALL else WALL
        for cell, _ in maze.bridges:
            squares[self._square(mesh.centres[cell])] = BRIDGE
        return [list(squares[at : at + width]) for at in range(0, len(squares), width)]

    def _walls(self) -> bytearray:
        squares = bytearray([OUTSIDE]) * (self._width * self._height)
        lines, arcs = self._mesh.tracks.strokes(self._maze.openings)
        x, y = self._mesh.size
        for line in (*lines, *Arcs(x / 2, y / 2, arcs, 0).as_paths().lines):
            for square in self._along(line):
                squares[square] = WALL
        if self._scale == _COARSE:
            # A post that no wall touches still parts the passages round it.
            for cell in range(len(self._mesh)):
                squares[self._square(self._mesh.centres[cell]) - self._width - 1] = WALL
        return squares

    def _flood(self, squares: bytearray, first: int) -> None:
        squares[first], queue = PATH, [first]
        for square in queue:
            for other in self._around(square):
                if squares[other] == OUTSIDE:
                    squares[other] = PATH
                    queue.append(other)

    def _open_entrance(self, squares: bytearray) -> None:
        """Dig to the border, so that the start is the only path there."""
        cell, door = self._maze.start
        line = self._mesh.centres[cell], self._mesh.gate(cell, door or 0)
        doorway = list(self._along(line))
        came_from, queue = dict.fromkeys(doorway, doorway[0]), doorway[-1:]
        for square in queue:
            if self._is_on_border(square):
                break
            for other in self._around(square):
                if other not in came_from and self._may_dig(squares, other, doorway[-1]):
                    came_from[other] = square
                    queue.append(other)
        while square not in doorway:
            squares[square], square = PATH, came_from[square]
        for square in doorway:
            squares[square] = PATH

    def _may_dig(self, squares: bytearray, square: int, gate: int) -> bool:
        """Not into any passage, but for the first step out of a thick wall."""
        if squares[square] == PATH:
            return False
        if self._scale == _FINE and square in self._around(gate):
            return True
        around = (other for other in self._around(square) if 0 <= other < len(squares))
        return all(squares[other] != PATH for other in around)

    def _around(self, square: int) -> tuple[int, ...]:
        return square - self._width, square - 1, square + 1, square + self._width

    def _is_on_border(self, square: int) -> bool:
        y, x = divmod(square, self._width)
        return x in (0, self._width - 1) or y in (0, self._height - 1)

    def _square(self, point: Point) -> int:
        return round(point[1] * self._scale) * self._width + round(point[0] * self._scale)

    def _along(self, line: Sequence[Point]) -> Iterator[int]:
        """Each square shares a side with the one before."""
        for start, end in pairwise(map(self._square, line)):
            (y, x), (v, u) = divmod(start, self._width), divmod(end, self._width)
            across, down = abs(u - x), abs(v - y)
            square, error = start, across - down
            yield square
            while square != end:
                if error > 0:
                    square, error = square + (1 if u > x else -1), error - 2 * down
                else:
                    square, error = (
                        square + (self._width if v > y else -self._width),
                        error + 2 * across,
                    )
                yield square
