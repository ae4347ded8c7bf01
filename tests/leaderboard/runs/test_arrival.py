"""A time runs between the moments that the front door notes, however long a request then waits."""

from datetime import timedelta

import pytest
from django.utils import timezone

from leaderboard.models import Run
from puzzles import catalogue
from tests import challenging
from tests.playing import winning_log

LOG = winning_log()
SUDOKU = catalogue.new_puzzle(*catalogue.read_request({"kind": "sudoku"}, None)).code
MINES = catalogue.new_puzzle(*catalogue.read_request({"kind": "minesweeper"}, None)).code


def post(me, path, stamps, **fields):
    environ = {f"mazesite.{name}": when for name, when in stamps.items()}
    return me.client.post(f"/api/v1/{path}", fields, **environ)


def after_a_wait(me, path, **fields):
    stamps = {"arrived_at": timezone.now()}
    me.clock.shift(20)
    return post(me, path, stamps, **fields)


def test_a_finish_that_waits_for_a_thread_loses_no_time(as_ada, clock):
    run = as_ada.start()
    clock.shift(LOG[-1][0] / 1000)

    result = after_a_wait(as_ada, f"runs/{run}/finish/", moves=LOG).json()

    assert (result["time_ms"], result["server_ms"]) == (result["log_ms"], LOG[-1][0])


def test_a_start_that_waits_for_a_thread_gains_no_time(as_ada):
    run = as_ada.open()
    after_a_wait(as_ada, f"runs/{run}/start/")

    assert as_ada.finish(run, LOG, after_s=0)["server_ms"] == 20_000


def test_a_start_that_is_overtaken_by_its_finish_still_counts(as_ada, clock):
    run = as_ada.open()
    clock.shift(60)
    first_move = {"arrived_at": timezone.now()}
    assert as_ada.finish(run, LOG)["time_ms"] > 60_000

    post(as_ada, f"runs/{run}/start/", first_move)

    result = as_ada.finish(run, LOG)
    assert as_ada.board()["me"]["time_ms"] == result["time_ms"] == result["log_ms"]
    assert result["reason"] == "Replay-checked and ranked."


def test_a_start_sent_after_the_finish_changes_nothing(as_ada, clock):
    run = as_ada.open()
    result = as_ada.finish(run, LOG, after_s=60)
    clock.shift(1)

    assert as_ada.post(f"runs/{run}/start/").status_code == 204
    assert as_ada.finish(run, LOG) == result


def test_an_attempts_clock_starts_when_its_puzzle_is_sent_and_never_again(as_ada, clock):
    sent_at = timezone.now() + timedelta(seconds=7)
    opened = post(as_ada, "runs/", {"sent_at": sent_at}, code=SUDOKU).json()
    clock.shift(10)

    resumed = post(as_ada, "runs/", {"sent_at": timezone.now()}, code=SUDOKU).json()

    assert (opened["elapsed_ms"], resumed["elapsed_ms"]) == (0, 3000)
    assert Run.objects.get().opened_at == sent_at


def test_a_game_whose_moves_are_answered_ends_when_its_last_move_arrives(as_ada, clock):
    run, log = as_ada.open(MINES), winning_log(MINES, gap_ms=500)
    clock.shift(100)
    after_a_wait(as_ada, f"runs/{run}/moves/", moves=log, **{"from": 0})

    assert as_ada.finish(run, log, after_s=5)["server_ms"] == 100_000


@pytest.mark.parametrize("name", ["mazesite.arrived_at", "Mazesite-Arrived-At", "X-Request-Start"])
def test_no_header_sets_the_time(as_ada, clock, name):
    run, claimed = as_ada.start(), timezone.now().isoformat()
    clock.shift(30)

    answer = as_ada.client.post(
        f"/api/v1/runs/{run}/finish/", {"moves": LOG}, headers={name: claimed}
    )

    assert answer.json()["server_ms"] == 30_000


def test_a_game_in_fog_that_was_won_before_the_seal_lifted_ranks(as_ada):
    challenge = challenging.create_sealed(as_ada, mode="fog")
    run = challenging.enter(as_ada, challenge)
    log = winning_log(Run.objects.get(pk=run).puzzle.code, 200)
    as_ada.clock.shift(30)
    assert as_ada.post(f"runs/{run}/moves/", **{"from": 0}, moves=log).json()["outcome"] == "won"
    as_ada.clock.shift(1)
    assert as_ada.post(f"challenges/{challenge}/close/", wait=False).json()["status"] == "over"

    assert as_ada.finish(run, log, after_s=1)["status"] == "ranked"
    assert as_ada.get(f"challenges/{challenge}/").json()["winner"]["run"] == run
