"""Moves, traces, fog and mice on any grid."""

import copy
import json
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mazes.engine.mice import MICE, STEP_LIMIT
from mazes.engine.trials import run_trials
from puzzles.engine.errors import IllegalMoveError
from puzzles.engine.replay import Game, replay, replay_to_end
from puzzles.engine.svg import to_svg
from tests.mazes.engine.graphs import graph_mazes, linked, made, view_of
from tests.mazes.engine.strategies import KIND, mazes

FOG = KIND.in_fog()


def least_ms(game):
    return KIND.least_ms(game.puzzle, KIND.timed_inputs(game.state, game.inputs))


def as_runs(maze):
    steps = zip(maze.route, KIND.winning_moves(maze), strict=False)
    return [f"{move}+" for cell, move in steps if not maze.is_corridor(cell)]


@given(graph_mazes())
def test_steps_and_runs_both_win_in_the_shortest_path(maze):
    for moves in (KIND.winning_moves(maze), as_runs(maze)):
        game = replay_to_end(KIND, maze, [(0, move) for move in moves])
        assert game.state.steps == len(maze.route) - 1
        assert game.length_ms == 10 * game.state.steps


@pytest.mark.parametrize("move", ["@0", "@99999", "@01", "@1++", "@1+~", "@-1", "@", "R", "@١"])
def test_an_illegal_move_changes_nothing(move):
    maze = made(grid="hex")
    state = KIND.start(maze)
    with pytest.raises(IllegalMoveError):
        KIND.apply(maze, state, move)
    assert state == KIND.start(maze)


@given(graph_mazes() | mazes())
def test_the_quickest_trace_is_not_too_fast_and_gains_nothing_over_runs(maze):
    trace = replay_to_end(KIND, maze, [(0, f"{move}~") for move in KIND.winning_moves(maze)])
    keys = replay_to_end(KIND, maze, [(40 * n, move) for n, move in enumerate(as_runs(maze))])
    assert least_ms(trace) == least_ms(keys) <= keys.length_ms <= trace.length_ms


@given(graph_mazes() | mazes(), st.randoms())
def test_mixing_steps_and_a_trace_never_lowers_the_least_time(maze, chance):
    mixed = [(0, move + chance.choice(["", "~"])) for move in KIND.winning_moves(maze)]
    runs = [(0, move) for move in as_runs(maze)]
    assert least_ms(replay(KIND, maze, mixed)) >= least_ms(replay(KIND, maze, runs))


@given(graph_mazes(), st.randoms())
def test_in_fog_the_changes_add_up_to_the_view(maze, chance):
    game, near = Game.begin(FOG, maze), linked(view_of(maze)["graph"])
    held = game.view
    for _ in range(12):
        before = copy.copy(game.state)
        onward = chance.choice(sorted(near[game.state.position]))
        FOG.apply(maze, game.state, f"@{onward}{chance.choice('+~')}")
        added = FOG.changes(maze, before, game.state)["added"]
        held["lit"] += added["lit"]
        held["graph"]["links"] += added["graph.links"]
        kept = FOG.load_state(maze, json.loads(json.dumps(FOG.dump_state(game.state))))
        assert kept == game.state
    lit = {cell for cell, _, _ in held["lit"]}
    assert sorted(held["lit"]) == game.view["lit"]
    assert sorted(held["graph"]["links"]) == sorted(game.view["graph"]["links"])
    assert all(linked(held["graph"])[cell] == near[cell] for cell in lit)
    assert all(lit & set(link) for link in held["graph"]["links"])


@pytest.mark.parametrize("options", [{"grid": "hex", "loops": 100}, {"bridges": True}])
def test_fog_hides_most_of_a_maze_in_its_view_and_its_picture(options):
    maze = made(width=30, height=30, **options)
    view = Game.begin(FOG, maze).view
    assert (view["walls"], view["bridges"]) == ("", [])
    assert len(view["lit"]) < len(maze) / 4
    assert to_svg(FOG.draw(maze)).count("M") < to_svg(KIND.draw(maze)).count("M") / 3


@given(graph_mazes())
def test_mice_keep_to_the_passages(maze):
    near = linked(view_of(maze)["graph"])
    for name in ("random", "wall-follower", "tremaux"):
        path = MICE[name].run(maze, "a")
        assert all(b == a or b in near[a] for a, b in set(pairwise(path)))
        assert path[-1] == maze.exit or len(path) == STEP_LIMIT + 1
    assert len(MICE["tremaux"].run(maze, "a")) < 2 * len(near)
    assert MICE["breadth-first"].run(maze, "a")[-1] == maze.exit


@given(graph_mazes(loops=[0]))
def test_a_wall_follower_always_gets_out_of_a_perfect_maze(maze):
    assert run_trials(maze, MICE["wall-follower"], "a", 2).arrived == 2


def test_a_wall_follower_gives_up_on_a_goal_that_loops_surround():
    trials = run_trials(made(loops=100, ends="centre"), MICE["wall-follower"], "a", 3)
    assert (trials.gave_up, trials.least) == (3, STEP_LIMIT)
