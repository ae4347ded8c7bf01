"""Mazes on any grid, read only from the JSON that the API sends."""

from hypothesis import strategies as st

from mazes.engine.generators.spanning import SPANNING
from mazes.engine.grids import GRIDS
from tests.mazes.engine.strategies import KIND, seeds


def code_of(seed="a", **options):
    return KIND.make_code(KIND.read_options(options), str(seed))


def made(seed="a", **options):
    return KIND.generate(code_of(seed, **options))


def view_of(maze):
    return KIND.view(maze, KIND.start(maze))


def linked(graph):
    near = [set() for _ in graph["cells"]]
    for one, other in graph["links"]:
        near[one].add(other)
        near[other].add(one)
    return near


def steps_from(near, start):
    steps, queue = {start: 0}, [start]
    for cell in queue:
        for other in near[cell]:
            if other not in steps:
                steps[other] = steps[cell] + 1
                queue.append(other)
    return steps


@st.composite
def graph_codes(draw, loops=(0, 0, 30, 100)):
    grid = draw(st.sampled_from(list(GRIDS)))
    shape = draw(st.sampled_from(["rectangle", "heart"] if grid != "circle" else ["rectangle"]))
    sides = st.sampled_from([4, 5, 9, 14] if shape == "rectangle" else [12, 15])
    options = {
        "grid": grid,
        "shape": shape,
        "width": draw(sides),
        "height": draw(sides),
        "algorithm": draw(st.sampled_from(list(SPANNING))),
        "loops": draw(st.sampled_from(loops)),
        "bridges": grid == "square" and draw(st.booleans()),
        "ends": draw(st.sampled_from(["corners", "farthest", "centre"])),
    }
    code = code_of(draw(seeds), **options)
    return code if code.startswith("maze2") else code_of(**options | {"ends": "farthest"})


def graph_mazes(**choices):
    return graph_codes(**choices).map(KIND.generate)
