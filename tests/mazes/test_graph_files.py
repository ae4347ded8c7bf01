"""Every grid as a matrix, a picture and a printed page, read back."""

import io
import math
import re

import pypdfium2
import pytest
from hypothesis import given
from PIL import Image, ImageOps, ImageStat

from mazes.engine.artwork import PAIRS
from mazes.engine.grids import GRIDS
from mazes.engine.kind import MazeKind
from mazes.engine.looks import WALL_STYLES, Looks
from mazes.engine.matrix import to_matrix
from mazes.engine.raster import Raster
from mazes.formats import FORMATS
from puzzles.engine.shapes import Paths
from puzzles.engine.svg import path_data
from puzzles.pictures import to_png
from tests.mazes.engine.graphs import graph_mazes, made, steps_from, view_of
from tests.mazes.engine.strategies import KIND

CODES = [
    "maze2-square14x14k-heart-a",
    "maze2-square9x9b-bridges-a",
    "maze2-hex9x9p-loops40-a",
    "maze2-triangle13x8w-a",
    "maze2-circle15h-a",
]


def links_read_from(ink, view, pixel):
    """The neighbours between whose centres a pencil could go without touching ink."""
    cells = view["graph"]["cells"]
    mesh = KIND.generate(view["code"]).layout.mesh
    found = set()
    for cell, beyond in enumerate(mesh.sides):
        for index, other in enumerate(beyond):
            if other > cell:
                (x, y), ends = mesh.gate(cell, index), (cells[cell], cells[other])
                way = [
                    (x + (u - x) * n / 40, y + (v - y) * n / 40) for u, v in ends for n in range(40)
                ]
                if not any(ink.getpixel(pixel(point)) for point in way):
                    found.add((cell, other))
    return found


@pytest.mark.django_db
@pytest.mark.parametrize("walls", WALL_STYLES)
@pytest.mark.parametrize("code", CODES)
def test_the_walls_of_a_printed_page_are_the_mazes(client_for, code, walls):
    client = client_for()
    view = client.get(f"/api/v1/puzzles/{code}/").json()
    pdf = client.post(f"/api/v1/puzzles/{code}/pdf/", {"walls": walls}).getvalue()
    with pypdfium2.PdfDocument(pdf) as document:
        page = document[0].render(scale=2).to_pil().convert("L")
    ink = page.point(lambda grey: 255 * (grey < 128))
    # The maze is the tallest band of ink, under its caption.
    bands = re.finditer(b"\1+", bytes(ink.getprojection()[1]))
    top, bottom = max((band.span() for band in bands), key=lambda span: span[1] - span[0])
    left, _, right, _ = ink.crop((0, top, ink.width, bottom)).getbbox()
    inset = 0.15 if view["bridges"] else 0
    pen = WALL_STYLES[walls].width * (0.07 / 0.12 if view["bridges"] else 1)
    across, down = view["size"]
    scale = (right - left) / (across - 2 * inset + pen)

    def pixel(point):
        x, y = point[0] - across / 2, point[1] - down / 2
        return int((left + right) / 2 + x * scale), int((top + bottom) / 2 + y * scale)

    graph, unders = view["graph"], {under for _, under in view["bridges"]}
    marked = {graph["entrance"], graph["exit"]}
    expected = {tuple(link) for link in graph["links"] if not (marked | unders) & set(link)}
    assert {
        link for link in links_read_from(ink, view, pixel) if not marked & set(link)
    } == expected


def passages_in(matrix):
    squares = {(x, y) for y, row in enumerate(matrix) for x, each in enumerate(row) if each}
    return {(x, y): {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)} & squares for x, y in squares}


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.parametrize("seed", range(3))
def test_a_matrix_has_the_mazes_passages_and_no_others(grid, seed):
    maze = made(seed, grid=grid, level="easy", ends="farthest")
    matrix, raster = to_matrix(maze), Raster(maze)
    near, (x, y) = passages_in(matrix), raster.of(maze.exit)
    edge = [(u, v) for u, v in near if u in (0, len(matrix[0]) - 1) or v in (0, len(matrix) - 1)]
    reached = steps_from(near, edge[0])
    assert matrix[y][x] == 2
    assert {raster.of(cell) for cell in range(len(maze))} <= reached.keys() == near.keys()
    # With a cell of the route walled up, nothing leads to the goal.
    blocked = maze.layout.mesh.centres[maze.route[len(maze.route) // 2]]
    scale = (len(matrix[0]) - 1) / maze.layout.mesh.size[0]
    plug = {at for at in near if math.dist(at, [each * scale for each in blocked]) < 1.3 * scale}
    assert (x, y) not in steps_from({at: near[at] - plug for at in near}, edge[0])


def test_a_matrix_marks_each_bridge():
    maze = KIND.generate("maze2-square9x9b-bridges-a")
    assert sum(row.count(3) for row in to_matrix(maze, solved=True)) == len(maze.bridges) > 0


@given(graph_mazes())
def test_walls_written_quickly_are_the_walls(maze):
    for shape in KIND.draw(maze).shapes:
        if isinstance(shape, Paths):
            assert path_data(shape) == path_data(Paths(list(shape.lines), shape.width))
    assert ("A" in view_of(maze)["walls"]) == (maze.layout.grid == "circle")


def inked(png):
    return ImageOps.invert(Image.open(io.BytesIO(png)))


@pytest.mark.parametrize(
    ("pair", "code"), list(zip(PAIRS, [*CODES, "b9x9-a", "c9x9-a", *CODES], strict=False))
)
def test_pictures_get_room_of_their_own_within_the_drawing(pair, code):
    maze = KIND.generate(code)
    plain, drawing = KIND.draw(maze), MazeKind(Looks(pictures=pair)).draw(maze)
    ink = inked(to_png(drawing, longest_side=900)).point(lambda grey: 255 * (grey > 128))
    assert drawing.width * drawing.height > plain.width * plain.height
    assert len(drawing.shapes) > len(PAIRS[pair].start) + len(PAIRS[pair].goal)
    left, top, right, bottom = ink.getbbox()
    assert min(left, top, ink.width - right, ink.height - bottom) > 0


def test_a_light_cheese_maze_takes_under_half_the_ink():
    maze = KIND.generate("c20x20-a")
    dark, light = (FORMATS["png"].write("", maze, False, Looks(light=on)) for on in (False, True))
    assert ImageStat.Stat(inked(light)).mean[0] < ImageStat.Stat(inked(dark)).mean[0] * 0.4
