import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from minesweeper.engine.bbbv import score
from minesweeper.engine.board import Board
from minesweeper.engine.codes import DrawnCode
from minesweeper.engine.game import Minefield
from minesweeper.engine.grid import Topology
from minesweeper.engine.kind import MinesweeperKind
from puzzles.engine.errors import IllegalMoveError
from puzzles.engine.kind import Outcome
from puzzles.engine.replay import replay
from tests.minesweeper.by_the_book import boards, counts_of, mines_of

KIND = MinesweeperKind()
EXAMPLE = [".*..", "....", "....", "...."]


def play(*moves, rows=EXAMPLE, topology=Topology.STANDARD):
    board = Board.from_rows(rows, topology)
    return replay(KIND, Minefield(board, board.grid.cell(0, 2)), [(0, move) for move in moves])


def seen(game):
    return KIND.view(game.puzzle, game.state)["cells"]


def test_opening_a_zero_opens_its_whole_opening():
    game = play("open 3,3")
    assert seen(game) == ["??10", "1110", "0000", "0000"]
    assert game.outcome is Outcome.PLAYING
    assert KIND.progress(game.puzzle, game.state) == 14 / 15


def test_opening_every_safe_cell_wins_without_flags():
    assert play("open 3,3", "open 0,0").outcome is Outcome.WON


def test_an_opening_runs_round_a_wrapped_edge():
    assert play("open 3,3", topology=Topology.CYLINDER).outcome is Outcome.WON


def test_a_loss_shows_every_mine_and_names_the_wrong_flags():
    game = play("flag 2,2", "flag 0,1", "open 1,1", rows=["**.", "...", "..*"])
    assert seen(game) == ["???", "F3?", "??F"]
    assert "wrong_flags" not in KIND.view(game.puzzle, game.state)

    game.play(0, "open 0,0")

    assert (game.outcome, seen(game)) == (Outcome.LOST, ["X*?", "F3?", "??F"])
    assert KIND.view(game.puzzle, game.state)["wrong_flags"] == [[0, 1]]


def test_a_flag_toggles_and_guards_its_cell():
    assert seen(play("flag 1,0", "open 1,0"))[0] == "?F??"
    assert seen(play("flag 1,0", "flag 1,0"))[0] == "????"


def test_an_opening_sweeps_away_a_wrong_flag():
    assert seen(play("flag 3,0", "open 3,3"))[0] == "??10"


def test_a_chord_with_the_right_flags_opens_the_other_neighbours():
    assert play("open 3,3", "flag 1,0", "chord 0,1").outcome is Outcome.WON


def test_a_chord_with_a_wrong_flag_loses():
    game = play("open 3,3", "flag 0,0", "chord 0,1")
    assert (game.outcome, seen(game)[0]) == (Outcome.LOST, "FX10")


@pytest.mark.parametrize("flags", [[], ["flag 0,0", "flag 1,0"]])
def test_a_chord_with_the_wrong_number_of_flags_does_nothing(flags):
    assert seen(play("open 3,3", *flags, "chord 0,1")) == seen(play("open 3,3", *flags))


def test_a_chord_on_a_covered_cell_tells_nothing():
    assert seen(play("chord 3,3")) == ["????"] * 4


def test_a_chord_reaches_round_a_wrapped_edge():
    rows = ["....*", ".....", "....."]
    game = play("open 0,0", "flag 4,0", "chord 0,0", rows=rows, topology=Topology.CYLINDER)
    assert seen(game)[1][4] == "1"


@pytest.mark.parametrize("move", ["open 3,3", "flag 3,3", "chord 3,3"])
def test_a_click_on_an_open_cell_is_counted_but_changes_nothing(move):
    game = play("open 3,3", move)
    assert (seen(game), game.state.clicks) == (seen(play("open 3,3")), 2)


@pytest.mark.parametrize(
    "move", ["", "open", "dig 1,1", "open 4,0", "open 0,4", "open -1,0", "open ١,1", "open 1,1\n"]
)
def test_junk_is_refused_and_leaves_the_game_as_it_was(move):
    game = play()
    with pytest.raises(IllegalMoveError):
        KIND.apply(game.puzzle, game.state, move)
    assert game.state == KIND.start(game.puzzle)


def test_the_measures_follow_from_3bv_time_and_clicks():
    game = play("open 3,3", "flag 1,0", "open 3,3", "chord 0,1")
    measures = KIND.measure(game.puzzle, game.state, 800)
    assert measures == {"bbbv": 2, "bbbv_per_second": 2.5, "clicks": 4, "efficiency": 50}


def test_chording_can_lift_efficiency_above_100():
    game = play("open 0,0", "flag 1,1", "chord 0,0", "chord 1,0", "chord 0,1", "chord 2,1",
                rows=["...", ".*.", "..."])  # fmt: skip
    assert game.outcome is Outcome.WON
    assert KIND.measure(game.puzzle, game.state, 1000)["efficiency"] == pytest.approx(800 / 6)


def test_a_stored_game_goes_on_where_it_was_and_does_not_grow():
    game = play("open 3,3", *["flag 1,0"] * 1001)
    stored = json.dumps(KIND.dump_state(game.state))
    assert KIND.load_state(game.puzzle, json.loads(stored)) == game.state
    assert len(stored) < 80


@settings(max_examples=100, derandomize=True, deadline=None)
@given(boards().filter(lambda board: board.safe))
def test_any_board_is_won_in_exactly_3bv_left_clicks(board):
    field = KIND.generate(str(DrawnCode(board)))
    moves = KIND.winning_moves(field)
    assert replay(KIND, field, [(0, move) for move in moves]).outcome is Outcome.WON
    assert len(moves) == score(board).bbbv


@settings(max_examples=100, derandomize=True, deadline=None)
@given(boards(max_side=6).filter(lambda board: board.safe), st.data())
def test_a_view_is_true_and_tells_of_mines_only_after_a_loss(board, data):
    counts, mines = counts_of(board), mines_of(board)
    clicks = st.tuples(st.sampled_from(["open", "flag", "chord"]), st.sampled_from(list(counts)))
    game = play(rows=board.rows(), topology=board.topology)
    for action, (x, y) in data.draw(st.lists(clicks, max_size=12)):
        if game.outcome is Outcome.PLAYING:
            game.play(0, f"{action} {x},{y}")

    view, lost = KIND.view(game.puzzle, game.state), game.outcome is Outcome.LOST

    shown = {(x, y): view["cells"][y][x] for x, y in counts}
    for place, mark in shown.items():
        assert mark in (("*XF" if lost else "?F") if place in mines else f"?F{counts[place]}")
    wrong = [list(place) for place, mark in shown.items() if mark == "F" and place not in mines]
    assert view.get("wrong_flags") == (wrong if lost else None)
