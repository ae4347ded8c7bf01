"""Where a maze on any grid starts and ends."""

from dataclasses import dataclass
from weakref import WeakKeyDictionary

from mazes.engine.graph import End, Ways, distances_from
from mazes.engine.grids.base import UNIT, Spot
from mazes.engine.mesh import Mesh

CORNERS, FARTHEST, CENTRE = "corners", "farthest", "centre"

#: Sixteen directions, each a `UNIT` long. Up and down come first, so doors there win a tie.
_COMPASS = [
    (0, -1000), (0, 1000), (-1000, 0), (1000, 0),
    *(
        (across * x, down * y)
        for x, y in ((383, 924), (707, 707), (924, 383))
        for down in (-1, 1)
        for across in (-1, 1)
    ),
]  # fmt: skip
#: In some direction, a step out of a door goes this much farther than any cell does.
_LEAST_LEAD = 250 * UNIT


@dataclass(frozen=True)
class _Places:
    #: The cells that stand out from the shape, so that a door there opens onto clear paper.
    outermost: dict[End, Spot]
    centre: End


_PLACES: WeakKeyDictionary[Mesh, _Places] = WeakKeyDictionary()


def choose_ends(mesh: Mesh, ways: Ways, style: str) -> tuple[End, End]:
    places = _places(mesh)
    spots = places.outermost
    if style == CENTRE:
        return _farthest(list(spots), ways, places.centre), places.centre
    first = min(spots, key=lambda end: sum(spots[end]))
    if style == CORNERS:
        # Along a thin slope the top left and bottom right lie side by side.
        return first, max(_far_from(places, first), key=lambda end: sum(spots[end]))
    goal = _farthest(_far_from(places, first), ways, first)
    return _farthest(_far_from(places, goal), ways, goal), goal


def centre_of(mesh: Mesh) -> int:
    return _places(mesh).centre.cell


def _farthest(ends: list[End], ways: Ways, other: End) -> End:
    distances = distances_from(ways, other.cell)
    return max(ends, key=lambda end: distances[end.cell])


def _far_from(places: _Places, end: End) -> list[End]:
    """Those at least three fifths as far away, as the crow flies, as any is."""
    spots = places.outermost
    gaps = {other: _gap(spot, spots[end]) for other, spot in spots.items()}
    widest = max(gaps.values())
    return [other for other, gap in gaps.items() if 25 * gap >= 9 * widest]


def _gap(one: Spot, other: Spot) -> int:
    return (one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2


def _places(mesh: Mesh) -> _Places:
    if mesh not in _PLACES:
        spots = [mesh.spot(cell) for cell in range(len(mesh))]
        xs, ys = zip(*spots, strict=True)
        middle = sum(xs) // len(xs), sum(ys) // len(ys)
        centre = min(range(len(spots)), key=lambda cell: _gap(spots[cell], middle))
        _PLACES[mesh] = _Places(_outermost(mesh, spots), End(centre))
    return _PLACES[mesh]


def _outermost(mesh: Mesh, spots: list[Spot]) -> dict[End, Spot]:
    """In order of their cells, each with the door that leads farthest out, so not into a hole."""
    best: dict[int, tuple[int, int]] = {}
    doors = [
        (cell, index, mesh.grid.beyond(mesh.tiles[cell], mesh.side(cell, index)))
        for cell, index in mesh.rim
    ]
    for across, down in _COMPASS:
        outermost = max(spots[cell][0] * across + spots[cell][1] * down for cell, _ in mesh.rim)
        for cell, index, (x, y) in doors:
            lead = x * across + y * down - outermost
            if lead > best.get(cell, (_LEAST_LEAD,))[0]:
                best[cell] = lead, index
    return {End(cell, best[cell][1]): spots[cell] for cell in sorted(best)}
