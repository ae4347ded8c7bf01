"""What Continue lists, and for whom."""

import pytest

from puzzles import catalogue
from tests import challenging
from tests.conftest import PASSWORD
from tests.playing import MAZE, winning_log

KIND, OPTIONS = catalogue.read_request({"kind": "sudoku"}, None)
SUDOKU = KIND.make_code(OPTIONS, "draft")
LOG = winning_log(SUDOKU, gap_ms=1000)
PAUSE_S = 31 * 60


def listed(who):
    return [game["id"] for game in who.get("me/games/").json()["results"]]


@pytest.fixture
def guest(as_player):
    return as_player()


@pytest.fixture
def run(guest):
    run = guest.open(SUDOKU)
    guest.clock.shift(10)
    assert guest.post(f"runs/{run}/draft/", moves=LOG[:5]).status_code == 200
    return run


def test_a_guests_game_outlasts_visits_that_do_not_continue_it(guest, run):
    for _ in range(3):
        guest.clock.shift(PAUSE_S)
        guest.open(MAZE)  # As the home page does by itself.
        assert listed(guest) == [run]
    assert len(guest.post(f"runs/{run}/draft/", moves=LOG[5:6]).json()["moves"]) == 6


def test_a_lapsed_guests_game_can_be_continued_after_signing_in(guest, run, ada):
    guest.clock.shift(PAUSE_S)
    fields = {"login": "ada", "password": PASSWORD}
    guest.client.post("/accounts/login/", fields, format="multipart")
    assert (listed(guest), ada.runs.count()) == ([run], 0)

    assert guest.post("runs/", code=SUDOKU, id=run).json()["draft"]["moves"]
    assert ada.runs.get().pk == run


def test_another_browser_can_neither_see_nor_take_a_guests_game(guest, run, as_ada):
    assert as_ada.post("runs/", code=SUDOKU, id=run).status_code == 409
    guest.clock.shift(PAUSE_S)
    assert listed(as_ada) == []
    assert as_ada.post(f"runs/{run}/draft/").status_code == 404


def test_a_cancelled_challenge_is_no_longer_offered(as_ada, as_player, ben):
    challenge, as_ben = challenging.create_sealed(as_ada), as_player(ben)
    run = challenging.enter(as_ben, challenge)
    assert listed(as_ben) == [run]
    assert as_ada.client.delete(f"/api/v1/challenges/{challenge}/").status_code == 204
    assert listed(as_ben) == []
