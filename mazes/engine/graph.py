"""A maze on any grid: cells, and the links between them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from operator import call, itemgetter
from typing import Any, NamedTuple, TypeAlias

from mazes.engine.maze import Maze
from mazes.engine.mesh import Layout

#: For each cell, the cells that are one step away, clockwise.
Ways: TypeAlias = list[tuple[int, ...]]


class End(NamedTuple):
    cell: int
    #: The index of the side that is left open to the outside, if the cell is on the outline.
    door: int | None = None


class Bridge(NamedTuple):
    """A square whose sides are all open, where one passage goes over another."""

    cell: int
    #: 0 if the upper passage goes up and down, and 1 if it goes across.
    axis: int


def _picker(opening: int) -> Callable[[tuple[int, ...]], Any]:
    indexes = [index for index in range(opening.bit_length()) if opening >> index & 1]
    if len(indexes) > 1:
        return itemgetter(*indexes)
    return itemgetter(slice(indexes[0], indexes[0] + 1) if indexes else slice(0))


#: By a cell's openings, what picks the open ones from its sides.
_PICKERS = [_picker(opening) for opening in range(64)]


def ways_of(sides: Sequence[tuple[int, ...]], openings: bytes, bridges: Sequence[Bridge]) -> Ways:
    """The lower passage of each bridge is a cell of its own, numbered after all the others."""
    ways: Ways = list(map(call, map(_PICKERS.__getitem__, openings), sides))
    for cell, axis in bridges:
        under, mouths = len(ways), sides[cell][1 - axis :: 2]
        ways[cell] = sides[cell][axis::2]
        ways.append(mouths)
        for mouth in mouths:
            ways[mouth] = tuple([under if each == cell else each for each in ways[mouth]])
    return ways


def distances_from(ways: Ways, start: int) -> list[int]:
    distances = [-1] * len(ways)
    distances[start] = 0
    queue = [start]
    for cell in queue:
        further = distances[cell] + 1
        for other in ways[cell]:
            if distances[other] < 0:
                distances[other] = further
                queue.append(other)
    return distances


@dataclass(frozen=True)
class GraphMaze:
    algorithm: str
    layout: Layout
    #: For each cell of the mesh, a bit for each side that is open to a neighbour.
    openings: bytes
    start: End
    goal: End
    bridges: tuple[Bridge, ...] = ()

    has_solid_walls = False

    def __reduce__(self) -> tuple[Any, ...]:
        """What was worked out is quicker to work out again than to send to another process."""
        fields = self.algorithm, self.layout, self.openings, self.start, self.goal, self.bridges
        return GraphMaze, fields

    def __len__(self) -> int:
        return len(self.openings) + len(self.bridges)

    @cached_property
    def entrance(self) -> int:
        return self.start.cell

    @cached_property
    def exit(self) -> int:
        return self.goal.cell

    @cached_property
    def ways(self) -> Ways:
        return ways_of(self.layout.mesh.sides, self.openings, self.bridges)

    @cached_property
    def distances(self) -> list[int]:
        """Steps from each cell to the exit."""
        return distances_from(self.ways, self.exit)

    def route_from(self, cell: int) -> list[int]:
        """A shortest path from a cell to the exit, both included."""
        ways, distances, route = self.ways, self.distances, [cell]
        for nearer in range(distances[cell] - 1, -1, -1):
            for other in ways[route[-1]]:
                if distances[other] == nearer:
                    route.append(other)
                    break
        return route

    @cached_property
    def route(self) -> list[int]:
        return self.route_from(self.entrance)

    def neighbours(self, cell: int) -> Sequence[int]:
        return self.ways[cell]

    def is_corridor(self, cell: int) -> bool:
        """Whether a run carries on through the cell."""
        return len(self.ways[cell]) == 2 and cell != self.entrance and cell != self.exit

    def point(self, cell: int) -> int:
        """A cell as the API names it."""
        return cell

    def ground(self, cell: int) -> int:
        """The mesh's cell in which a cell lies: itself, unless it is under a bridge."""
        return cell if cell < len(self.openings) else self.bridges[cell - len(self.openings)].cell

    def with_doors(self) -> bytearray:
        """The openings, and the gaps in the outline at the two ends."""
        openings = bytearray(self.openings)
        for cell, door in (self.start, self.goal):
            if door is not None:
                openings[cell] |= 1 << door
        return openings


AnyMaze: TypeAlias = Maze | GraphMaze
