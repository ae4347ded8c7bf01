import pytest
from hypothesis import given

from mazes.engine.stats import Stats, stats_of
from puzzles.engine.errors import IllegalMoveError
from puzzles.engine.replay import replay, replay_to_end
from tests.mazes.engine.strategies import KIND, LETTERS, SMALL, drawn, mazes


def after(moves, maze=SMALL):
    return replay(KIND, maze, [(0, move) for move in moves.split()])


@pytest.mark.parametrize(
    ("moves", "position", "steps"),
    [
        ("D", [0, 1], 1),
        ("D+", [1, 2], 3),
        ("R+", [1, 0], 1),
        ("D+ L+", [0, 0], 6),
        ("R D+", [3, 3], 6),
    ],
    ids=["a step", "to a dead end", "to a fork", "to the entrance", "to the exit"],
)
def test_a_move_ends_where_the_rules_say(moves, position, steps):
    game = after(moves)
    assert KIND.view(SMALL, game.state)["position"] == position
    assert KIND.measure(SMALL, game.state, 0) == {"steps": steps, "shortest_path": 6}
    assert game.length_ms == 10 * steps


@pytest.mark.parametrize("move", ["U", "L+", "r", "R++", "+", "", "RD", "R\n"])
def test_an_illegal_move_changes_nothing(move):
    state = KIND.start(SMALL)
    with pytest.raises(IllegalMoveError):
        KIND.apply(SMALL, state, move)
    assert state == KIND.start(SMALL)


def test_the_solution_starts_where_the_player_stands():
    solution = KIND.solution(SMALL, after("D").state)
    assert solution == [[0, 1], [0, 0], [1, 0], [1, 1], [2, 1], [2, 2], [3, 2], [3, 3]]


def test_progress_follows_the_steps_that_are_left():
    moves = ["D+", "", "R D R", "R D+"]
    assert [KIND.progress(SMALL, after(each).state) for each in moves] == [0, 0, 0.5, 1]


def test_the_first_five_inputs_may_take_no_time():
    assert [KIND.least_ms(SMALL, inputs) for inputs in (1, 5, 6, 30)] == [0, 0, 40, 1000]


def test_the_score_counts_the_route_its_forks_and_the_wrong_branches():
    # The three cells beyond the exit are a dead end, but nobody has to choose against them.
    assert stats_of(SMALL) == Stats(
        shortest_path=6, dead_ends=3, forks=2, wrong_depth=3 + 3, difficulty=6 + 2 * 2 + 6
    )


@given(mazes())
def test_a_stored_maze_is_won_by_its_shortest_path(maze):
    stored = KIND.load(KIND.dump(maze))
    game = replay_to_end(KIND, stored, [(0, move) for move in KIND.winning_moves(maze)])
    assert stored == maze
    assert game.inputs == stats_of(maze).shortest_path


def test_a_maze_without_choices_is_no_contest():
    assert not KIND.is_contest(drawn("2aac", "6aa9", "3aac", "2aa9"))


@pytest.mark.parametrize("letter", LETTERS)
@pytest.mark.parametrize("size", ["4x4", "8x4", "16x4", "4x60", "60x4", "15x15"])
def test_contests_are_common_at_every_size(letter, size):
    found = [KIND.is_contest(KIND.generate(f"{letter}{size}-{seed}")) for seed in range(30)]
    assert sum(found) >= 10
