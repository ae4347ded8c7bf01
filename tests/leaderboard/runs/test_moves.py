"""Moves that the server answers one by one, shown on Minesweeper."""

import pytest

from leaderboard.models import Run, SentMove
from leaderboard.runs import moves
from puzzles import catalogue
from puzzles.engine.errors import RefusalError
from puzzles.models import Reveal
from tests.playing import winning_log

KIND, OPTIONS = catalogue.read_request({"kind": "minesweeper"}, None)
CODE = KIND.make_code(OPTIONS, "test")
LOG = winning_log(CODE, gap_ms=500)


def step_on_a_mine(at_ms):
    board = KIND.generate(CODE)
    rows = KIND.solution(board, KIND.start(board))
    y = next(y for y, row in enumerate(rows) if "*" in row)
    return [at_ms, f"open {rows[y].index('*')},{y}"]


@pytest.fixture
def me(as_player, ada):
    return as_player(ada)


@pytest.fixture
def run(me):
    return me.start(CODE)


@pytest.fixture
def send(me, run):
    return lambda first, moves: me.post(f"runs/{run}/moves/", **{"from": first, "moves": moves})


def test_repeated_and_reordered_requests_do_no_harm(me, run, send):
    assert send(2, LOG[2:3]).json()["code"] == "moves_missing"
    seen = send(0, LOG[:3]).json()

    assert send(0, LOG[:2]).json() == send(2, LOG[2:3]).json() == seen
    assert send(1, LOG[1:4]).json()["received"] == 4
    assert me.finish(run, LOG)["status"] == "ranked"
    assert not SentMove.objects.exists()


def test_a_move_cannot_be_taken_back(me, run, send):
    send(0, [LOG[0], [1, "flag 0,0"], [2, "flag 0,0"]])

    assert send(1, LOG[1:2]).json()["code"] == "log_mismatch"
    assert me.post(f"runs/{run}/finish/", moves=LOG).json()["code"] == "log_mismatch"


def test_a_finish_cannot_leave_out_the_losing_move(me, run, send):
    send(0, [LOG[0], step_on_a_mine(1)])

    assert me.post(f"runs/{run}/finish/", moves=LOG[:1]).json()["code"] == "log_mismatch"


def test_a_refused_finish_cannot_be_used_to_probe_for_mines(me, run):
    probe = [LOG[0], step_on_a_mine(1), [2, "junk"]]

    assert me.post(f"runs/{run}/finish/", moves=probe).status_code == 400
    assert me.post(f"runs/{run}/finish/", moves=LOG).json()["code"] == "log_mismatch"


def test_legal_moves_stand_when_a_later_one_is_refused(send):
    refused = send(0, [LOG[0], [1, "junk"]]).json()

    assert (refused["code"], refused["received"]) == ("illegal_move", 1)


def test_a_loss_is_unranked_and_a_reveal_and_later_clicks_are_ignored(me, run, send):
    log = [LOG[0], step_on_a_mine(1)]

    seen = send(0, [*log, *LOG[1:3]]).json()

    assert (seen["outcome"], seen["received"]) == ("lost", 2)
    assert send(4, LOG[3:4]).json() == seen
    assert Reveal.objects.get().way == "loss"
    assert me.finish(run, log)["reason"] == "The game was lost."
    assert send(2, LOG[1:2]).status_code == 409


def test_coming_back_gives_the_moves_and_view_so_far(me, send):
    seen = send(0, LOG[:2]).json()

    resumed = me.post("runs/", code=CODE).json()

    assert (resumed["moves"], resumed["puzzle"]) == (LOG[:2], seen["puzzle"])


def test_a_late_move_does_no_more_work_than_an_early_one(send, django_assert_max_num_queries):
    with django_assert_max_num_queries(20) as early:
        send(0, LOG[:1])
    early_queries, early_state = len(early), len(str(Run.objects.get().state))
    send(1, [[1, "flag 0,0"]] * 2000)

    with django_assert_max_num_queries(early_queries):
        assert send(2001, LOG[1:2]).status_code == 200
    assert len(str(Run.objects.get().state)) < 2 * early_state


def test_a_maze_in_daylight_takes_its_moves_only_at_the_finish(me):
    refused = me.post(f"runs/{me.open()}/moves/", **{"from": 0, "moves": []})

    assert "all at once" in refused.json()["detail"]


def patched(view, changes):
    view = {**view, **changes["fields"]}
    for name, patches in changes["cells"].items():
        view[name] = rows = list(view[name])
        for x, y, text in patches:
            rows[y] = rows[y][:x] + text + rows[y][x + len(text) :]
    return view


def test_changes_lead_to_the_same_view_as_the_whole(me, run, send):
    view = me.post("runs/", code=CODE).json()["puzzle"]

    for first, entry in enumerate(LOG):
        answer = me.post(f"runs/{run}/moves/", moves=[entry], delta=True, **{"from": first}).json()
        view = patched(view, answer["changes"])

        assert "puzzle" not in answer
        assert view == send(first, [entry]).json()["puzzle"]


def test_a_client_that_missed_an_answer_gets_the_whole_view(me, run, send):
    send(0, LOG[:1])

    answer = me.post(f"runs/{run}/moves/", moves=LOG[:2], delta=True, **{"from": 0}).json()

    assert answer == send(2, []).json()


def test_a_long_game_is_kept_in_few_rows_and_comes_back_whole(me, run, send):
    log = [[at_ms, "flag 0,0"] for at_ms in range(1000)]
    for first, last in [(0, 1), (1, 64), (64, 65), (65, 900), (850, 990), (990, 1000)]:
        assert send(first, log[first:last]).json()["received"] == last

    assert me.post("runs/", code=CODE).json()["moves"] == log
    assert SentMove.objects.count() == 3
    assert send(70, [[70, "flag 1,1"]]).json()["code"] == "log_mismatch"


def test_a_move_that_is_overtaken_by_another_tabs_is_not_made_as_well(run, send):
    read_earlier = Run.objects.get()
    send(0, LOG[:1])

    with pytest.raises(RefusalError, match="differ"):
        moves.send_moves(read_earlier, catalogue.find(CODE), 0, [(0, "flag 0,0")])
