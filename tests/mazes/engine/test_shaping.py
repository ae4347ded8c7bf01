import pytest

from mazes.engine.matrix import to_matrix
from mazes.engine.mesh import Layout
from mazes.engine.outlines import MOST_KEPT_PIXELS, Outline
from mazes.engine.shaping import layout_for, size_for
from puzzles.engine.errors import GenerationError
from tests.mazes.engine.graphs import made, steps_from

RING_BAR_AND_SPECK = Outline.from_rows(
    [
        "#####...###",
        "#...#...###",
        "#...#.#.###",
        "#...#...###",
        "#####...###",
    ]
)


def test_parts_are_joined_by_a_short_corridor_specks_go_and_holes_stay():
    layout = layout_for("square", 11, 5, RING_BAR_AND_SPECK)
    assert Outline(11, 5, layout.chosen).rows == [
        "###########",
        "#...#...###",
        "#...#...###",
        "#...#...###",
        "#####...###",
    ]


@pytest.mark.parametrize("grid", ["square", "hex", "triangle"])
@pytest.mark.parametrize("width", [22, 47])
def test_an_outline_keeps_its_proportions_in_one_piece_on_any_grid(grid, width):
    mesh = layout_for(grid, width, 60, RING_BAR_AND_SPECK).mesh
    across, down = mesh.size
    assert len(steps_from([set(near) for near in mesh.around], 0)) == len(mesh)
    assert down == pytest.approx(across * 5 / 11, abs=1.5)


def test_a_full_outline_is_the_whole_grid():
    assert layout_for("square", 8, 4, Outline.from_rows(["##"])) == Layout("square", 8, 4)


@pytest.mark.parametrize("rows", [["..."], ["#" * 90], ["#" + "." * 50 + "#"]])
def test_an_outline_that_leaves_too_few_cells_is_refused(rows):
    with pytest.raises(GenerationError, match="too thin"):
        layout_for("square", 8, 8, Outline.from_rows(rows))


def test_a_missing_side_follows_from_the_proportions():
    word = Outline.from_rows(["#" * 40] * 10)
    assert size_for("square", word, width=100) == (100, 25)
    assert size_for("triangle", word, height=10) == (69, 10)
    assert size_for("square", word) == (56, 14)
    assert size_for("square", Outline.from_rows(["#" * 400] * 10)) == (200, 5)


def test_what_is_kept_is_no_finer_than_the_largest_maze():
    kept = Outline.from_rows(["." * 700] + ["#" * 300 + "." * 100 + "#" * 300] * 350).as_kept()
    assert MOST_KEPT_PIXELS * 0.98 < len(kept.pixels) <= MOST_KEPT_PIXELS
    assert kept.pixels.count(1) / len(kept.pixels) == pytest.approx(6 / 7, abs=0.01)
    assert Outline.load(kept.dump()) == kept


def test_a_door_never_opens_into_a_hole():
    maze = made(
        750, grid="triangle", shape="mushroom", width=17, height=13, algorithm="kruskal", loops=50
    )
    matrix = to_matrix(maze)
    assert any([*matrix[0], *matrix[-1], *(row[0] for row in matrix), *(row[-1] for row in matrix)])
