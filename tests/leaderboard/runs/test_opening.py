from datetime import timedelta

import pytest

from leaderboard.cleanup import remove_abandoned_runs
from leaderboard.models import Run
from leaderboard.runs import opening
from puzzles.models import Reveal
from tests.playing import MAZE, winning_log

SUDOKU = "sudoku1-easy-test"


@pytest.fixture
def room_for_three(monkeypatch):
    monkeypatch.setattr(opening, "MAX_OPEN_RUNS", 3)


def open_ids():
    return set(Run.objects.filter(status="open").values_list("pk", flat=True))


@pytest.mark.usefixtures("room_for_three")
def test_at_the_limit_the_oldest_unstarted_run_is_dropped(as_player, ada):
    me = as_player(ada)
    started, _oldest_unstarted, *later = me.start(), me.open(), me.open(), me.open()

    assert open_ids() == {started, *later}


@pytest.mark.usefixtures("room_for_three")
def test_a_player_whose_runs_are_all_started_is_not_locked_out(as_player, ada):
    me = as_player(ada)
    attempt, _oldest_started, *later = me.open(SUDOKU), me.start(), me.start(), me.start()

    assert open_ids() == {attempt, *later}


def test_coming_back_resumes_a_first_attempt_with_its_clock_running(as_player, ada, clock):
    me = as_player(ada)
    run = me.open(SUDOKU)
    clock.shift(90)

    resumed = me.post("runs/", code=SUDOKU).json()

    assert (resumed["id"], resumed["elapsed_ms"]) == (run, 90_000)


def test_thinking_is_on_the_clock_in_a_first_attempt(as_player, ada, clock):
    me = as_player(ada)
    run = me.open(SUDOKU)
    clock.shift(300)
    me.post(f"runs/{run}/start/")

    result = me.finish(run, winning_log(SUDOKU, gap_ms=1000), after_s=100)

    assert (result["status"], result["time_ms"]) == ("ranked", 399_000)


def test_a_second_attempt_does_not_rank(as_player, ada):
    me = as_player(ada)

    first, second = me.play(SUDOKU, gap_ms=2000), me.play(SUDOKU, gap_ms=1000)

    assert (first["status"], second["status"]) == ("ranked", "unranked")
    assert "first attempt" in second["reason"]
    assert me.board(SUDOKU)["me"]["time_ms"] == first["time_ms"]


def test_giving_up_does_not_give_the_attempt_back(as_player, ada):
    me = as_player(ada)

    assert me.client.delete(f"/api/v1/runs/{me.open(SUDOKU)}/").status_code == 204

    assert me.play(SUDOKU, gap_ms=1000)["status"] == "unranked"
    assert me.get("runs/").json()["count"] == 1


def test_giving_up_cannot_erase_a_finished_run(as_player, ada):
    me = as_player(ada)

    me.client.delete(f"/api/v1/runs/{me.play()['id']}/")

    assert me.names_on_board() == ["ada"]


def test_clean_up_spares_a_run_whose_finish_may_yet_come(as_player, ada, clock):
    me = as_player(ada)
    _too_old = me.start()
    clock.shift(timedelta(days=2))
    never_started, started = me.open(), me.start()
    clock.shift(timedelta(days=29))
    me.client.force_login(ada)

    assert remove_abandoned_runs() == 1
    assert me.finish(never_started, winning_log())["status"] == "ranked"
    assert open_ids() == {started}


def test_clean_up_gives_back_no_attempt_and_forgets_no_reveal(as_player, ada, clock):
    me = as_player(ada)
    me.open(SUDOKU)
    me.post(f"runs/{me.start()}/solution/")
    clock.shift(timedelta(days=31))

    assert remove_abandoned_runs() == 2

    me = as_player(ada)
    assert me.play(SUDOKU, gap_ms=1000)["status"] == "unranked"
    assert me.play(MAZE)["status"] == "assisted"
    assert Reveal.objects.count() == 1
