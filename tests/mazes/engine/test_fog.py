import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mazes.engine.walking import Walk, make_move
from puzzles.engine.errors import IllegalMoveError
from tests.mazes.engine.strategies import KIND, LETTERS, drawn, mazes

FOG = KIND.in_fog()


def shown(maze, state):
    digits = "".join(FOG.view(maze, state)["passages"])
    return {cell for cell, digit in enumerate(digits) if digit != "?"}


def ends_of(maze, starts, moves):
    ends = set()
    for walk, move in ((Walk(start), move) for start in starts for move in moves):
        try:
            make_move(maze, walk, move)
        except IllegalMoveError:
            continue
        ends.add(walk.position)
    return ends


@pytest.mark.parametrize("letter", LETTERS)
def test_the_first_view_of_thirty_by_thirty_shows_under_a_quarter(letter):
    for seed in range(20):
        maze = KIND.generate(f"{letter}30x30-{seed}")
        assert 8 < len(shown(maze, FOG.start(maze))) < 900 / 4


def test_it_does_so_even_if_the_maze_is_one_long_corridor():
    bends = ["6" + "a" * 28 + "9", "3" + "a" * 28 + "c"] * 14
    maze = drawn("2" + "a" * 28 + "c", *bends, "2" + "a" * 28 + "9")
    assert len(shown(maze, FOG.start(maze))) < 900 / 4


@given(mazes(), st.data())
def test_wherever_the_player_stands_the_next_moves_are_lit(maze, data):
    state, moves = FOG.start(maze), FOG.winning_moves(maze)
    for move in moves[: data.draw(st.integers(0, len(moves) - 1))]:
        FOG.apply(maze, state, move)
    for kinds, depth in (["U", "R", "D", "L"], 8), (["U+", "R+", "D+", "L+"], 3):
        reached = {state.position}
        for _ in range(depth):
            reached |= ends_of(maze, reached, kinds)
        assert reached <= shown(maze, state)


@given(mazes(most=12))
def test_light_stays_and_survives_being_stored_between_moves(maze):
    unbroken, state, before = FOG.start(maze), FOG.start(maze), set()
    for move in FOG.winning_moves(maze):
        state = FOG.load_state(maze, json.loads(json.dumps(FOG.dump_state(state))))
        FOG.apply(maze, state, move)
        FOG.apply(maze, unbroken, move)
        assert before <= (before := shown(maze, state))
    assert FOG.view(maze, state) == FOG.view(maze, unbroken)
    assert state.steps == unbroken.steps


@pytest.mark.parametrize("letter", LETTERS)
def test_neither_view_nor_picture_depends_on_what_is_hidden(letter):
    maze = KIND.generate(f"{letter}30x30-a")
    lit = shown(maze, FOG.start(maze))
    other = replace(
        maze, cells=bytes(ways if n in lit else 15 for n, ways in enumerate(maze.cells))
    )
    assert FOG.view(maze, FOG.start(maze))["fog"] is True
    assert FOG.draw(other) == FOG.draw(maze)
    assert FOG.view(other, FOG.start(other)) == FOG.view(maze, FOG.start(maze))


def test_the_solid_cells_beside_a_mouse_are_lit():
    maze = KIND.generate("c30x30r5-a")
    rows = FOG.view(maze, FOG.start(maze))["passages"]
    assert [row[0] for row in rows[4:7]] == ["0", "2", "0"]
