import io
from dataclasses import replace
from itertools import pairwise

import pytest
from PIL import Image

from mazes.engine.drawing import draw_maze, walls
from mazes.formats import FORMATS
from puzzles.engine.svg import path_data
from tests.mazes.engine.strategies import KIND, LETTERS


def grey_levels(code, *, solved=False):
    """The maze, and a function from a point of its grid to the grey of its PNG there."""
    maze = KIND.generate(code)
    picture = Image.open(io.BytesIO(FORMATS["png"].write(code, maze, solved)))
    margin = draw_maze(maze).margin
    scale = picture.width / (maze.width + 2 * margin)
    return maze, lambda x, y: picture.getpixel(((x + margin) * scale, (y + margin) * scale))


@pytest.mark.parametrize("letter", LETTERS.replace("c", ""))
def test_the_walls_can_be_read_back_from_the_picture(letter):
    maze, grey = grey_levels(f"{letter}9x6-a")
    sides = {1: (0.5, 0), 2: (1, 0.5), 4: (0.5, 1), 8: (0, 0.5)}
    read = [
        sum(way for way, (dx, dy) in sides.items() if grey(x + dx, y + dy) == 255)
        for x, y in map(maze.point, range(54))
    ]
    read[0] -= 1  # The entrance is open above,
    read[-1] -= 4  # and the exit below.
    assert bytes(read) == maze.cells


def test_outer_corners_are_closed():
    _, grey = grey_levels("b9x6-a")
    assert grey(9.04, -0.04) == grey(-0.04, 6.04) == 0


def test_a_cheese_maze_has_solid_cells_and_a_figure_at_each_end():
    maze, grey = grey_levels("c12x9-a")
    for cell, ways in enumerate(maze.cells):
        x, y = maze.point(cell)
        figure = cell in (maze.entrance, maze.exit)
        assert grey(x + 0.5, y + 0.47) in (range(1, 255) if figure else [255 if ways else 0])


@pytest.mark.parametrize("code", ["k9x6-a", "c12x9-a"])
def test_the_solution_is_grey_and_drawn_only_when_asked_for(code):
    (maze, plain), (_, solved) = grey_levels(code), grey_levels(code, solved=True)
    for cell in maze.route[1:-1]:
        x, y = maze.point(cell)
        assert (plain(x + 0.5, y + 0.5), solved(x + 0.5, y + 0.5)) == (255, 120)


def test_a_drawing_lists_its_walls_and_writes_the_same_ones():
    maze = KIND.generate("k9x6-a")
    drawn, listed = KIND.draw(maze).shapes[0], walls(maze)
    assert (drawn.lines, len(drawn.lines), drawn.lines[3]) == (listed, len(listed), listed[3])
    assert path_data(drawn) == path_data(replace(drawn, lines=listed))
    assert drawn != KIND.draw(KIND.generate("k9x6-b")).shapes[0]


def test_a_straight_wall_is_one_segment():
    segments = walls(KIND.generate("d20x20-a"))
    for axis in (0, 1):
        along = [(a[axis], a[1 - axis], b[1 - axis]) for a, b in segments if a[axis] == b[axis]]
        assert all(one[0] != two[0] or one[2] < two[1] for one, two in pairwise(sorted(along)))
