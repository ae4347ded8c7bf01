"""A run that was played offline is stored once, whenever its browser comes back."""

from datetime import timedelta

import pytest

from leaderboard.models import Run
from tests.playing import MAZE, winning_log

ID = "abcdefghjk23456789ab"
LOG = winning_log()


def test_opening_a_named_run_twice_opens_one(as_ada):
    answers = [as_ada.post("runs/", code=MAZE, id=ID) for _ in range(2)]

    assert [(each.status_code, each.json()["id"]) for each in answers] == [(201, ID)] * 2
    assert Run.objects.count() == 1


def test_a_named_run_that_is_over_is_not_opened_again(as_ada):
    as_ada.post("runs/", code=MAZE, id=ID)
    as_ada.finish(ID, LOG)

    assert as_ada.post("runs/", code=MAZE, id=ID).json()["code"] == "run_over"


def test_nobody_can_take_a_players_run_or_reuse_its_id(as_ada, as_player, ben):
    as_ada.post("runs/", code=MAZE, id=ID)

    for who, code in [(as_player(ben), MAZE), (as_player(), MAZE), (as_ada, "b6x6-other")]:
        assert who.post("runs/", code=code, id=ID).json()["code"] == "id_taken"


@pytest.mark.parametrize("bad", ["", "short", ID.upper(), f"{ID}x", f"{ID[:-1]}/", 7, None])
def test_an_id_has_one_form(as_ada, bad):
    assert as_ada.post("runs/", code=MAZE, id=bad).status_code == 400


@pytest.mark.parametrize("away", [timedelta(minutes=31), timedelta(days=29)])
def test_a_guest_who_could_send_no_start_can_still_finish(as_player, clock, away):
    guest = as_player()
    run = guest.open()
    clock.shift(away)

    result = guest.finish(run, LOG)

    assert result == guest.finish(run, LOG)
    assert [each["id"] for each in guest.get("runs/").json()["results"]] == [run]


def test_a_guests_run_follows_its_id_and_brings_its_reveal(as_player, as_ada):
    guest = as_player()
    guest.post(f"puzzles/{MAZE}/solution/")
    run = guest.open()

    assert as_ada.post("runs/", code=MAZE, id=run).status_code == 201
    assert as_ada.finish(run, LOG)["status"] == "assisted"


@pytest.mark.parametrize("finished", [False, True])
def test_show_solution_works_on_a_page_left_for_an_hour_and_counts(as_player, clock, finished):
    guest = as_player()
    run = guest.play()["id"] if finished else guest.open()
    clock.shift(3600)

    assert guest.post(f"runs/{run}/solution/").json()["solution"][0] == [0, 0]
    assert guest.play()["status"] == "assisted"
