from collections import Counter
from itertools import pairwise

import pytest
from hypothesis import given

from mazes.engine.mice import MICE, STEP_LIMIT
from mazes.engine.trials import run_trials
from tests.mazes.engine.strategies import KIND, SMALL, mazes, seeds


@pytest.mark.parametrize("name", ["wall-follower", "tremaux"])
@given(maze=mazes(), seed=seeds)
def test_a_methodical_mouse_arrives_and_walks_no_passage_more_than_twice(name, maze, seed):
    path = MICE[name].run(maze, seed)
    assert (path[0], path.index(maze.exit)) == (maze.entrance, len(path) - 1)
    assert all(after in maze.neighbours(before) for before, after in pairwise(path))
    assert max(Counter(map(frozenset, pairwise(path))).values()) <= 2


def test_the_wall_follower_keeps_to_the_left_or_to_the_right():
    paths = {tuple(MICE["wall-follower"].run(SMALL, str(seed))) for seed in range(10)}
    assert paths == {
        (0, 1, 2, 3, 7, 3, 2, 1, 5, 6, 10, 11, 15),
        (0, 4, 8, 9, 8, 4, 0, 1, 5, 6, 10, 11, 15),
    }


def test_the_random_mouse_tries_four_directions_and_stays_put_at_walls():
    paths = [MICE["random"].run(SMALL, "a", trial) for trial in range(100)]
    assert all(path[-1] == SMALL.exit for path in paths)
    from_corner = Counter(
        after for path in paths for before, after in pairwise(path) if before == 0
    )
    shares = {cell: count / from_corner.total() for cell, count in from_corner.items()}
    assert shares == pytest.approx({0: 0.5, 1: 0.25, 4: 0.25}, abs=0.04)


def test_the_random_mouse_gives_up_at_its_limit():
    trials = run_trials(KIND.generate("b60x60-a"), MICE["random"], "a", 2)
    assert (trials.steps, trials.gave_up) == ((STEP_LIMIT, STEP_LIMIT), 2)


@given(mazes())
def test_breadth_first_search_reaches_each_cell_once_and_nearer_ones_first(maze):
    order = MICE["breadth-first"].run(maze, "a")
    depths = {maze.entrance: 0}
    for cell in order[1:]:
        (parent,) = (other for other in maze.neighbours(cell) if other in depths)
        depths[cell] = depths[parent] + 1
    assert list(depths) == order
    assert list(depths.values()) == sorted(depths.values())
    assert (order[-1], depths[maze.exit]) == (maze.exit, len(maze.route) - 1)


def test_trials_differ_from_each_other_and_repeat_with_their_seed():
    maze, mouse = KIND.generate("k12x12-a"), MICE["tremaux"]
    trials = run_trials(maze, mouse, "a")
    assert trials == run_trials(maze, mouse, "a") != run_trials(maze, mouse, "b")
    assert trials.least < trials.median < trials.most
    assert trials.steps[2] == len(mouse.run(maze, "a", trial=3)) - 1
