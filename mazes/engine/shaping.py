"""Choosing a grid's cells by an outline, so that they make one piece."""

from collections.abc import Iterator, Sequence
from math import isqrt

from i18n.messages import phrase
from mazes.engine.grids import GRIDS
from mazes.engine.grids.base import UNIT
from mazes.engine.mesh import Layout, Mesh
from mazes.engine.outlines import Outline
from puzzles.engine.caches import SizedCache
from puzzles.engine.errors import GenerationError

LEAST_SIDE, MOST_SIDE = 4, 200
LEAST_CELLS = 12
#: An outline is recognised when it covers about this many cells each way.
USUAL_SIDE = 25

#: Letters need this many cells from top to bottom, however long the word.
LEAST_DEPTH = 14
#: A tile is sampled at nine points, this far apart.
_SAMPLES = (-UNIT // 3 + 1, 0, UNIT // 3)
#: A part is a speck if it has fewer cells than this, or under a hundredth of the largest part's.
_LEAST_PART, _SPECK_RATIO = 3, 100
#: In bytes.
_LAYOUTS = SizedCache[Layout](4_000_000)


def size_for(
    grid: str,
    outline: Outline,
    width: int | None = None,
    height: int | None = None,
    side: int = USUAL_SIDE,
) -> tuple[int, int]:
    """The size that suits an outline's proportions, keeping whichever of the two is given."""
    return size_in_proportion(grid, outline.proportions, width, height, side)


def size_in_proportion(
    grid: str,
    proportions: tuple[int, int],
    width: int | None,
    height: int | None,
    side: int,
    depth: int = LEAST_DEPTH,
) -> tuple[int, int]:
    """With neither width nor height, it has the area of a square with that `side`."""
    (across, down), (column, row) = proportions, GRIDS[grid].pitch
    if width:
        breadth = width * column
    elif height:
        breadth = height * row * across // down
    else:
        least = min(side, depth) * UNIT * max(across, down) // down
        breadth = max(isqrt((side * UNIT) ** 2 * across // down), least)
        breadth = min(breadth, MOST_SIDE * column, MOST_SIDE * row * across // down)
    return width or _count(breadth, column), height or _count(breadth * down // across, row)


def _count(length: int, pitch: int) -> int:
    return min(MOST_SIDE, max(LEAST_SIDE, (length + pitch // 2) // pitch))


def layout_for(
    grid: str, width: int, height: int, outline: Outline | None = None, *, blunt: bool = False
) -> Layout:
    """The cells that an outline becomes. If `blunt`, none is left with only one neighbour."""
    whole = Layout(grid, width, height)
    if outline is None and not blunt:
        return whole
    size = width * height + (len(outline.pixels) if outline else 0) + 1000
    return _LAYOUTS.get(
        (whole, outline, blunt), lambda: _shaped(whole, outline, blunt), lambda _: size
    )


def _shaped(whole: Layout, outline: Outline | None, blunt: bool) -> Layout:
    mesh = whole.mesh
    chosen = bytearray(b"\1" * len(mesh))
    if outline:
        parts = list(_parts(mesh.around, _sampled(mesh, outline.cropped())))
        least = max(_LEAST_PART * _SPECK_RATIO, max(map(len, parts), default=0))
        chosen = _joined(mesh.around, [part for part in parts if len(part) * _SPECK_RATIO >= least])
    if blunt:
        _trim_spikes(mesh.around, chosen)
    if chosen.count(1) < LEAST_CELLS:
        raise GenerationError(
            phrase("This shape is too thin for a maze of this size. Make the maze bigger."),
            field="width",
        )
    return Layout(whole.grid, whole.width, whole.height, bytes(chosen) if 0 in chosen else b"")


def _sampled(mesh: Mesh, outline: Outline) -> bytearray:
    """The outline is made as large as fits, in the middle. A tile counts if most of it is in."""
    if not outline.pixels:
        return bytearray(len(mesh))
    corners = [mesh.side(*each)[0] for each in mesh.rim]
    across, down = max(x for x, _ in corners), max(y for _, y in corners)
    is_wide = outline.width * down >= outline.height * across
    pixels, length = (outline.width, across) if is_wide else (outline.height, down)

    def samples(place: int, extent: int, count: int) -> list[int]:
        found = (
            ((2 * (place + offset) - extent) * pixels + count * length) // (2 * length)
            for offset in _SAMPLES
        )
        return [each for each in found if 0 <= each < count]

    spots = [mesh.spot(cell) for cell in range(len(mesh))]
    columns = {x: samples(x, across, outline.width) for x in {x for x, _ in spots}}
    rows = {
        y: [outline.row(each) for each in samples(y, down, outline.height)]
        for y in {y for _, y in spots}
    }
    half = len(_SAMPLES) ** 2 // 2
    return bytearray(
        sum([row[at] for row in rows[y] for at in columns[x]]) > half for x, y in spots
    )


def _parts(around: Sequence[Sequence[int]], left: bytearray) -> Iterator[list[int]]:
    first = -1
    while (first := left.find(1, first + 1)) >= 0:
        part, left[first] = [first], 0
        for tile in part:
            for other in around[tile]:
                if left[other]:
                    left[other] = 0
                    part.append(other)
        yield part


def _joined(around: Sequence[Sequence[int]], parts: list[list[int]]) -> bytearray:
    """All parts spread at once. Where two meet is a corridor, and the shortest needed are kept."""
    chosen = bytearray(len(around))
    owners = {tile: number for number, part in enumerate(parts) for tile in part}
    for tile in owners:
        chosen[tile] = 1
    if len(parts) < 2:
        return chosen
    came_from, meetings = _spread(around, owners)
    leaders = list(range(len(parts)))
    for _, *ends in sorted(meetings):
        one, other = (_leader(leaders, owners[end]) for end in ends)
        if one != other:
            leaders[other] = one
            for end in ends:
                tile = end
                while not chosen[tile]:
                    chosen[tile], tile = 1, came_from[tile]
    return chosen


def _spread(
    around: Sequence[Sequence[int]], owners: dict[int, int]
) -> tuple[dict[int, int], list[tuple[int, int, int]]]:
    """Give every tile an owner. Returns the way back from each, and where owners meet."""
    queue, came_from, depths, meetings = sorted(owners), {}, dict.fromkeys(owners, 0), []
    for tile in queue:
        for other in around[tile]:
            if other not in owners:
                owners[other], came_from[other] = owners[tile], tile
                depths[other] = depths[tile] + 1
                queue.append(other)
            elif owners[other] != owners[tile]:
                meetings.append((depths[tile] + depths[other], min(tile, other), max(tile, other)))
    return came_from, meetings


def _leader(leaders: list[int], part: int) -> int:
    while leaders[part] != part:
        leaders[part] = part = leaders[leaders[part]]
    return part


def _trim_spikes(around: Sequence[Sequence[int]], chosen: bytearray) -> None:
    """A cell with one neighbour would stay a dead end, whichever walls were opened."""
    doubtful = list(range(len(around)))
    for tile in doubtful:
        if chosen[tile] and len(near := [each for each in around[tile] if chosen[each]]) < 2:
            chosen[tile] = 0
            doubtful += near
