"""The cells that a maze fills: which are neighbours, and where the walls between them lie.

A mesh costs many times what a maze on it does, so each is built once and kept.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import compress, pairwise
from operator import itemgetter

from mazes.engine.grids import GRIDS
from mazes.engine.grids.base import Grid, Side, Spot
from mazes.engine.strokes import Track, TrackRuns, spans
from puzzles.engine.caches import SizedCache
from puzzles.engine.shapes import Arc, Point

#: What lies beyond a side that has no neighbour.
OUTSIDE = -1

#: In cells, of which each takes up to a kilobyte. The largest outline needs two meshes at once.
_MESHES = SizedCache["Mesh"](100_000)
_ONE_IF_ANY = bytes(map(bool, range(256)))


@dataclass(frozen=True)
class Layout:
    """Names a mesh, and is small enough to store."""

    grid: str
    width: int
    height: int
    #: For each tile of the grid, 1 if it is a cell. Empty if they all are.
    chosen: bytes = b""

    @property
    def mesh(self) -> "Mesh":
        return _MESHES.get(self, self._build, len)

    def _build(self) -> "Mesh":
        grid = GRIDS[self.grid](self.width, self.height)
        tiles = range(len(grid))
        return Mesh(grid, list(compress(tiles, self.chosen) if self.chosen else tiles))


class Mesh:
    """Cells are numbered in the order of their tiles."""

    def __init__(self, grid: Grid, tiles: list[int]) -> None:
        self.grid, self.tiles = grid, tiles
        self._gates: dict[tuple[int, int], Point] = {}
        unmatched: dict[Side, tuple[int, int]] = {}
        sides: list[list[int]] = []
        for cell, tile in enumerate(tiles):
            beyond = []
            for index, (one, other) in enumerate(pairwise(grid.corners(tile))):
                wall = grid.wall(one, other)
                if match := unmatched.pop(wall, None):
                    sides[match[0]][match[1]] = cell
                    beyond.append(match[0])
                else:
                    unmatched[wall] = cell, index
                    beyond.append(OUTSIDE)
            sides.append(beyond)
        #: For each cell, what lies beyond each of its sides, clockwise.
        self.sides = list(map(tuple, sides))
        #: The sides that have no neighbour, each as its cell and its index there.
        self.rim = list(unmatched.values())
        #: For each cell, its neighbours, clockwise.
        self.around = list(self.sides)
        for cell, _ in self.rim:
            self.around[cell] = tuple(each for each in self.sides[cell] if each != OUTSIDE)

    def __len__(self) -> int:
        return len(self.tiles)

    def spot(self, cell: int) -> Spot:
        return self.grid.spot(self.tiles[cell])

    def corners(self, cell: int) -> list[Spot]:
        return self.grid.corners(self.tiles[cell])

    def side(self, cell: int, index: int) -> Side:
        corners = self.corners(cell)
        return corners[index], corners[index + 1]

    @cached_property
    def _bounds(self) -> tuple[float, float, float, float]:
        sides = [self.side(*each) for each in self.rim]
        if radius := max(map(self.grid.radius, sides)):
            return 0, 0, 2 * radius, 2 * radius
        xs, ys = zip(*(self.grid.point(corner) for corner, _ in sides), strict=True)
        return min(xs), min(ys), max(xs), max(ys)

    @property
    def size(self) -> Point:
        """Drawings start at the cells' own top left, wherever in the grid they lie."""
        return self._placed(self._bounds[2:])

    def _placed(self, point: Point) -> Point:
        left, top, _, _ = self._bounds
        return round(point[0] - left, 3), round(point[1] - top, 3)

    def point(self, corner: Spot) -> Point:
        return self._placed(self.grid.point(corner))

    def gate(self, cell: int, index: int) -> Point:
        """The middle of a side."""
        if (gate := self._gates.get((cell, index))) is None:
            gate = self._placed(self.grid.middle_of(self.side(cell, index)))
            self._gates[cell, index] = gate
        return gate

    @cached_property
    def outline(self) -> list[Point]:
        """The corners on the rim."""
        return [self.point(self.side(*each)[0]) for each in self.rim]

    @cached_property
    def centres(self) -> list[Point]:
        return [self._placed(self.grid.centre(tile)) for tile in self.tiles]

    def path_through(self, corners: Sequence[Spot]) -> str:
        """SVG path data along some sides."""
        parts = ["M{:g},{:g}".format(*self.point(corners[0]))]
        for side in pairwise(corners):
            radius = self.grid.radius(side)
            stroke = f"A{radius},{radius} 0 0 {side[0] < side[1]:d} " if radius else "L"
            parts.append(stroke + "{:g},{:g}".format(*self.point(side[1])))
        return "".join(parts)

    @cached_property
    def floor(self) -> str:
        """SVG path data round all the cells and their holes."""
        onward = defaultdict(list)
        for start, end in (self.side(*each) for each in self.rim):
            onward[start].append(end)
        loops = []
        for first in list(onward):
            while onward[first]:
                corners = [first]
                while onward[corners[-1]]:
                    corners.append(onward[corners[-1]].pop())
                loops.append(self.path_through(corners) + "Z")
        return "".join(loops)

    @cached_property
    def tracks(self) -> "Tracks":
        return Tracks(self)


class Tracks:
    """Every wall of a mesh, end to end, so that a maze's strokes are found all at once.

    Each corner along a track has a place in these lists, which also stands for the wall after it.
    """

    def __init__(self, mesh: Mesh) -> None:
        grid, points = mesh.grid, cache(mesh.point)
        corners, cells, bits = list[Spot](), list[int](), bytearray()
        self._radii: list[int] = []
        # The straight tracks come first, and then the round ones.
        for track in sorted(_tracks(mesh), key=lambda track: grid.radius(track[0][0])):
            corners += [track[0][0][0], *(wall[1] for wall, _, _ in track)]
            cells += [*(cell for _, cell, _ in track), 0]
            bits += bytes([*(1 << index for _, _, index in track), 0])
            if radius := grid.radius(track[0][0]):
                self._radii += [radius] * (len(track) + 1)
        straight = len(corners) - len(self._radii)
        self._straight = Track(list(map(points, corners[:straight])), bends=grid.zigzags)
        self._angles = list(map(grid.angle, corners[straight:]))
        self._pick, self._bits = itemgetter(*cells), int.from_bytes(bits)

    def strokes(self, openings: bytes | bytearray) -> tuple[TrackRuns, list[Arc]]:
        """The closed walls, given a bit for each open side of each cell."""
        straight, radii, angles = len(self._straight.points), self._radii, self._angles
        closed = self._bits & ~int.from_bytes(self._pick(openings))
        drawn = closed.to_bytes(straight + len(radii)).translate(_ONE_IF_ANY)
        arcs: list[Arc] = [
            (radii[start], angles[start], angles[end]) for start, end in spans(drawn[straight:])
        ]
        return TrackRuns(self._straight, drawn[:straight]), arcs


def _tracks(mesh: Mesh) -> Iterator[list[tuple[Side, int, int]]]:
    """Walls that follow on from each other, each with a cell that has it and its index there."""
    grid = mesh.grid
    by_heading: dict[Hashable, dict[Spot, tuple[Side, int, int]]] = defaultdict(dict)
    for cell, beyond in enumerate(mesh.sides):
        corners = mesh.corners(cell)
        for index, other in enumerate(beyond):
            if other < cell:
                wall = grid.wall(corners[index], corners[index + 1])
                by_heading[grid.heading(wall)][wall[0]] = wall, cell, index
    for walls in by_heading.values():
        for corner in sorted(walls):
            track = []
            while corner in walls:
                track.append(walls.pop(corner))
                corner = track[-1][0][1]
            if track:
                yield track
