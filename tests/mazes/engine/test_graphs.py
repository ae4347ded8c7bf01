import json
import math
from collections import Counter
from itertools import pairwise

import pytest
from hypothesis import given

from mazes.engine.generators.spanning import SPANNING, wilson
from mazes.engine.grids import GRIDS
from mazes.engine.maze import Maze
from mazes.engine.mesh import Layout
from mazes.engine.outlines import Outline
from mazes.engine.silhouettes import SILHOUETTES
from mazes.engine.stats import stats_of
from puzzles.engine.errors import GenerationError
from puzzles.engine.stream import Stream
from tests.mazes.engine.graphs import graph_mazes, linked, made, steps_from, view_of
from tests.mazes.engine.strategies import KIND

SHAPED_GRIDS = [name for name, grid in GRIDS.items() if grid.takes_outlines]


def assert_perfect(maze):
    graph = view_of(maze)["graph"]
    assert len(steps_from(linked(graph), 0)) == len(graph["cells"]) == len(graph["links"]) + 1


@given(graph_mazes(loops=[0]))
def test_a_maze_without_loops_is_perfect(maze):
    assert_perfect(maze)


@pytest.mark.parametrize("grid", SHAPED_GRIDS)
def test_every_silhouette_is_perfect_with_every_algorithm(grid):
    for shape in SILHOUETTES:
        for algorithm in SPANNING:
            assert_perfect(made(grid=grid, shape=shape, algorithm=algorithm, level="easy"))


@pytest.mark.parametrize("algorithm", ["eller", "division"])
def test_the_algorithms_that_need_rows_go_past_sixty(algorithm):
    assert_perfect(made(algorithm=algorithm, width=200, height=5))


@given(graph_mazes())
def test_links_join_cells_that_lie_side_by_side_once_each(maze):
    graph = view_of(maze)["graph"]
    assert len({frozenset(link) for link in graph["links"]}) == len(graph["links"])
    assert all(
        0.7 < math.dist(graph["cells"][one], graph["cells"][other]) < 1.51
        for one, other in graph["links"]
    )


@given(graph_mazes())
def test_the_solution_and_statistics_agree_with_the_graph(maze):
    graph, stats = view_of(maze)["graph"], stats_of(maze)
    near, ends = linked(graph), {graph["entrance"], graph["exit"]}
    steps, route = steps_from(near, graph["exit"]), KIND.solution(maze, KIND.start(maze))
    assert len(steps) == len(near)
    assert [steps[cell] for cell in route] == list(range(stats.shortest_path, -1, -1))
    assert all(after in near[before] for before, after in pairwise(route))
    assert stats.dead_ends == sum(len(near[cell]) == 1 for cell in steps.keys() - ends)
    assert stats.forks == sum(bool(near[cell] - set(route)) for cell in route[:-1])
    assert stats.wrong_depth <= len(near) - len(route)


@pytest.mark.parametrize("seed", range(5))
def test_a_perfect_maze_scores_as_it_would_under_a_code_of_the_first_form(seed):
    maze = made(seed, algorithm="kruskal", width=61, height=9)
    twin = Maze("kruskal", 61, 9, maze.entrance, maze.exit, maze.openings)
    assert stats_of(maze) == stats_of(twin)


@pytest.mark.parametrize("grid", GRIDS)
def test_loops_open_that_share_of_the_dead_ends(grid):
    def mean(loops):
        size = {"grid": grid, "width": 24, "height": 24, "algorithm": "prim", "ends": "farthest"}
        return sum(stats_of(made(seed, loops=loops, **size)).dead_ends for seed in range(8)) / 8

    assert mean(40) / mean(0) == pytest.approx(0.6, abs=0.04)


@given(graph_mazes(loops=[100]))
def test_all_loops_leave_no_dead_end(maze):
    assert min(map(len, linked(view_of(maze)["graph"]))) >= 2


@pytest.mark.parametrize("algorithm", SPANNING)
@pytest.mark.parametrize("loops", [0, 100])
def test_a_bridge_is_two_straight_passages_that_cross_and_do_not_meet(algorithm, loops):
    view = view_of(made(algorithm=algorithm, bridges=True, loops=loops))
    cells, near = view["graph"]["cells"], linked(view["graph"])
    assert len(view["bridges"]) >= 8
    for over, under in view["bridges"]:
        assert cells[over] == cells[under]
        spans = [[cells[other] for other in near[cell]] for cell in (over, under)]
        offsets = {(abs(x - u), abs(y - v)) for (x, y), (u, v) in spans}
        assert offsets == {(2, 0), (0, 2)}


def test_a_shape_too_thin_for_a_bridge_says_so():
    with pytest.raises(GenerationError, match="no room for a bridge"):
        KIND.generate(
            "maze2-square30x4b-ownabcdefghijkl-bridges-a", Outline.from_rows(["#" * 15]).dump()
        )


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.parametrize("ends", ["farthest", "centre"])
@pytest.mark.parametrize("side", [4, 6, 12])
def test_no_route_is_trivial(grid, ends, side):
    for seed in range(10):
        maze = made(seed, grid=grid, ends=ends, width=side, height=side, algorithm="prim")
        assert stats_of(maze).shortest_path >= math.isqrt(len(maze))
        assert stats_of(maze).forks >= 1


@pytest.mark.parametrize("grid", GRIDS)
def test_ends_are_far_apart_on_the_outline_or_in_the_centre(grid):
    for seed in range(5):
        far, central = (view_of(made(seed, grid=grid, ends=at)) for at in ("farthest", "centre"))
        cells, graph = far["graph"]["cells"], far["graph"]
        assert math.dist(cells[graph["entrance"]], cells[graph["exit"]]) > min(far["size"]) / 2
        assert all(far["doors"])
        middle = [side / 2 for side in central["size"]]
        assert math.dist(cells[central["graph"]["exit"]], middle) < 0.8
        assert central["doors"][1] is None


@given(graph_mazes())
def test_a_stored_maze_is_the_same_maze(maze):
    assert KIND.load(json.loads(json.dumps(KIND.dump(maze)))) == maze


def test_wilson_makes_every_tree_equally_often():
    # Four hexagons in a diamond have eight spanning trees, and cells with two and three ways.
    around, stream = Layout("hex", 2, 2).mesh.around, Stream("fairness")
    trees = (wilson(around, range(4), stream) for _ in range(4000))
    counts = Counter(frozenset(map(frozenset, zip(t[::2], t[1::2], strict=True))) for t in trees)
    assert len(counts) == 8
    assert all(430 < count < 570 for count in counts.values())


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.parametrize("level", ["easy", "hard"])
def test_contests_are_common_on_every_grid(grid, level):
    mazes = [made(seed, grid=grid, level=level, loops=10) for seed in range(10)]
    assert sum(map(KIND.is_contest, mazes)) >= 5
