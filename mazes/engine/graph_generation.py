"""From a `maze2` code to its maze: bridges, then a spanning tree, then loops, then the ends."""

from itertools import compress, count
from math import isqrt
from operator import contains, not_
from weakref import WeakKeyDictionary

from i18n.messages import phrase
from mazes.engine.algorithms import BY_NAME
from mazes.engine.codes import MazeCode
from mazes.engine.ends import centre_of, choose_ends
from mazes.engine.generation import first_grid
from mazes.engine.generators.spanning import SPANNING, Links
from mazes.engine.graph import Bridge, GraphMaze, ways_of
from mazes.engine.graph_codes import RECTANGLE, GraphCode
from mazes.engine.mesh import OUTSIDE, Layout, Mesh
from mazes.engine.outlines import Outline
from mazes.engine.shaping import layout_for
from mazes.engine.silhouettes import SILHOUETTES
from puzzles.engine.errors import GenerationError
from puzzles.engine.stream import Stream

ALL_LOOPS = 100
#: There is one bridge for this many cells, where there is room.
CELLS_PER_BRIDGE = 16

#: A small maze is carved again if its route is trivial. A large one's never is.
_MOST_TRIES, _CELLS_FOR_TRIES = 40, 4000
_LEAST_FORKS = 2
_BRIDGE_SITES: WeakKeyDictionary[Mesh, list[int]] = WeakKeyDictionary()
_IS_DEAD_END = bytes(opening.bit_count() == 1 for opening in range(256))


def generate_graph(code: GraphCode, outline: Outline | None = None) -> GraphMaze:
    if code.shape != RECTANGLE:
        outline = SILHOUETTES[code.shape].outline
    layout = layout_for(code.grid, code.width, code.height, outline, blunt=code.loops == ALL_LOOPS)
    cells, stream = len(layout.mesh), Stream(str(code))
    tries = min(_MOST_TRIES, _CELLS_FOR_TRIES // cells)
    if tries < 2:
        return _carve(code, layout, stream)
    tried = []
    for _ in range(tries):
        maze = _carve(code, layout, stream)
        forks = sum(len(maze.ways[cell]) > 2 for cell in maze.route[:-1])
        merit = min(forks, _LEAST_FORKS), len(maze.route) - 1
        if merit >= (_LEAST_FORKS, 5 * isqrt(cells) // 4):
            return maze
        tried.append((merit, maze))
    return max(tried, key=lambda each: each[0])[1]


def _carve(code: GraphCode, layout: Layout, stream: Stream) -> GraphMaze:
    mesh = layout.mesh
    bridges = _place_bridges(mesh, stream) if code.bridges else ()
    if code.algorithm in SPANNING:
        openings = bytearray(len(mesh))
        _open(mesh, openings, _tree(mesh, bridges, code.algorithm, stream))
    else:
        grid = first_grid(MazeCode(code.algorithm, code.width, code.height, code.seed))
        BY_NAME[code.algorithm].carve(grid, stream)
        openings = bytearray(grid.without_border())
    if code.loops:
        _open_dead_ends(mesh, openings, code.loops, stream)
    ways = ways_of(mesh.sides, bytes(openings), bridges)
    start, goal = choose_ends(mesh, ways, code.ends or code.usual_ends)
    maze = GraphMaze(code.algorithm, layout, bytes(openings), start, goal, bridges)
    vars(maze)["ways"] = ways  # Saves the cached property the same work.
    return maze


def _open(mesh: Mesh, openings: bytearray, links: Links) -> None:
    sides = mesh.sides
    for one, other in zip(links[::2], links[1::2], strict=True):
        openings[one] |= 1 << sides[one].index(other)
        openings[other] |= 1 << sides[other].index(one)


def _place_bridges(mesh: Mesh, stream: Stream) -> tuple[Bridge, ...]:
    """No two bridges share a neighbour, so their passages alone can never make a loop."""
    sides, sites, taken, bridges = mesh.sides, _bridge_sites(mesh), set[int](), list[Bridge]()
    if not sites:
        raise GenerationError(
            phrase("This shape has no room for a bridge. Make the maze bigger."), field="bridges"
        )
    wanted = max(1, len(mesh) // CELLS_PER_BRIDGE)
    for word in stream.words(2 * wanted):
        place, axis = divmod(word, 2)
        cell = sites[place % len(sites)]
        if cell not in taken and taken.isdisjoint(sides[cell]) and len(bridges) < wanted:
            taken.update((cell, *sides[cell]))
            bridges.append(Bridge(cell, axis))
    return tuple(sorted(bridges))


def _bridge_sites(mesh: Mesh) -> list[int]:
    """Squares with all eight cells round them, which a bridge therefore cannot cut apart."""
    if mesh not in _BRIDGE_SITES:
        sides, centre = mesh.sides, centre_of(mesh)
        _BRIDGE_SITES[mesh] = [
            cell
            for cell, (up, right, down, left) in enumerate(sides)
            if OUTSIDE not in (up, right, down, left, *sides[up][1::2], *sides[down][1::2])
            and cell != centre
        ]
    return _BRIDGE_SITES[mesh]


def _tree(mesh: Mesh, bridges: tuple[Bridge, ...], algorithm: str, stream: Stream) -> Links:
    """The algorithm sees no bridges: the two cells that each passage joins count as the first."""
    real, cells = mesh.around, range(len(mesh))
    if not bridges:
        return SPANNING[algorithm](real, cells, stream)
    around = list(real)
    is_seen, seconds, crossings = bytearray(b"\1" * len(real)), dict[int, int](), list[int]()
    for cell, _ in bridges:
        up, right, down, left = real[cell]
        crossings += cell, up, cell, right, cell, down, cell, left
        is_seen[cell] = is_seen[down] = is_seen[right] = 0
        for first, second in ((up, down), (left, right)):
            seconds[first] = second
            for other in around[second]:
                changed = list(around[other])
                changed[changed.index(second)] = first
                around[other] = tuple(changed)
            around[first] = tuple(filter(cell.__ne__, around[first] + around[second]))
    links = SPANNING[algorithm](around, list(compress(cells, is_seen)), stream)
    are_neighbours = map(contains, map(real.__getitem__, links[::2]), links[1::2])
    for at in compress(count(0, 2), map(not_, are_neighbours)):
        one, other = links[at : at + 2]
        near, far = seconds.get(one, one), seconds.get(other, other)
        if far in real[one]:
            links[at + 1] = far
        else:
            links[at : at + 2] = near, other if other in real[near] else far
    return links + crossings


def _open_dead_ends(mesh: Mesh, openings: bytearray, percent: int, stream: Stream) -> None:
    dead_ends = [cell for cell, mark in enumerate(openings.translate(_IS_DEAD_END)) if mark]
    stream.shuffle(dead_ends)
    wanted = -(-len(dead_ends) * percent // 100)
    for cell, word in zip(dead_ends, stream.words(len(dead_ends)), strict=True):
        if wanted <= 0:
            break
        if not _IS_DEAD_END[openings[cell]]:
            continue
        way_out = mesh.sides[cell][openings[cell].bit_length() - 1]
        if closed := [other for other in mesh.around[cell] if other != way_out]:
            other = closed[word % len(closed)]
            wanted -= 1 + _IS_DEAD_END[openings[other]]
            _open(mesh, openings, [cell, other])
