from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mazes.engine.algorithms import BY_NAME
from mazes.engine.carving import record_carving
from mazes.engine.generators import kruskal, wilson
from mazes.engine.generators.grid import Grid
from mazes.engine.survey import survey
from puzzles.engine.stream import Stream
from tests.mazes.engine.strategies import KIND, LETTERS, seeds

MOVES = {1: (0, -1, 4), 2: (1, 0, 8), 4: (0, 1, 1), 8: (-1, 0, 2)}


def assert_is_a_tree(maze):
    """Every passage is open from both sides, and the open cells are joined without a loop."""
    ways = {tuple(maze.point(cell)): total for cell, total in enumerate(maze.cells) if total}
    links = {
        (x, y): [(x + dx, y + dy, back) for way, (dx, dy, back) in MOVES.items() if total & way]
        for (x, y), total in ways.items()
    }
    assert all(ways[x, y] & back for ends in links.values() for x, y, back in ends)
    assert sum(map(len, links.values())) == 2 * (len(ways) - 1)
    reached, waiting = set(), [next(iter(ways))]
    while waiting:
        reached.add(cell := waiting.pop())
        waiting += [(x, y) for x, y, _ in links[cell] if (x, y) not in reached]
    assert reached == set(ways)


@pytest.mark.parametrize("letter", LETTERS)
@given(width=st.integers(4, 20), height=st.integers(4, 20), seed=seeds)
def test_every_maze_is_perfect(letter, width, height, seed):
    maze = KIND.generate(f"{letter}{width}x{height}-{seed}")
    assert_is_a_tree(maze)
    assert (0 in maze.cells) == (letter == "c")


@pytest.mark.parametrize("letter", LETTERS)
@pytest.mark.parametrize("size", ["60x60", "4x60", "60x4"])
def test_the_extreme_sizes_are_perfect_too(letter, size):
    assert_is_a_tree(KIND.generate(f"{letter}{size}-edge"))


@pytest.mark.parametrize(
    ("algorithm", "percent"),
    [("backtracker", 10.1), ("prim", 35.5), ("kruskal", 30.5), ("wilson", 29.2)],
)
def test_dead_end_shares_match_those_of_mazelib(algorithm, percent):
    assert survey(algorithm, 60, 20).dead_end_percent == pytest.approx(percent, abs=0.4)


def test_a_backtrackers_solution_covers_about_a_quarter_of_the_grid():
    assert 20 < survey("backtracker", 30, 50).route_percent < 30


def unevenness(carve):
    """Chi-squared against equal odds for the 192 perfect mazes of 3×3."""
    counts = Counter()
    for seed in range(192 * 100):
        carve(grid := Grid(3, 3), Stream(str(seed)))
        counts[grid.without_border()] += 1
    assert len(counts) == 192
    return sum((count - 100) ** 2 / 100 for count in counts.values())


def test_wilson_makes_every_maze_equally_often_and_kruskal_does_not():
    exceeded_once_in_a_thousand = 257
    assert unevenness(wilson.carve) < exceeded_once_in_a_thousand < unevenness(kruskal.carve)


@pytest.mark.parametrize("algorithm", BY_NAME)
def test_a_recorded_carving_ends_in_a_perfect_maze(algorithm):
    carving = record_carving(algorithm, 12)
    cells = bytearray(carving.first.cells)
    assert any(cells) == (algorithm == "division")
    for cell, ways in carving.changes:
        cells[cell] = ways
    assert_is_a_tree(replace(carving.first, cells=bytes(cells)))
