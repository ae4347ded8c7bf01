"""A loss shows the mines, unless others have yet to play the board."""

import pytest

from leaderboard.models import Run
from minesweeper.engine.grid import first
from puzzles import catalogue
from tests import challenging


def lose(who, run, **fields):
    board = catalogue.from_stored(Run.objects.get(pk=run).puzzle).content.board
    flag, hit = (board.grid.place(first(cells)) for cells in (board.safe, board.mines))
    log = [[0, "flag {},{}".format(*flag)], [500, "open {},{}".format(*hit)]]
    return log, who.post(f"runs/{run}/moves/", **{"from": 0}, moves=log, **fields)


def shows_mines(answer):
    assert "X" in answer.text
    return ["*" in answer.text, "wrong_flags" in answer.text]


@pytest.mark.parametrize("delta", [False, True])
def test_a_sealed_challenge_keeps_its_mines_until_it_is_over(as_ada, delta):
    challenge = challenging.create(as_ada, mode="sealed", kind="minesweeper", preset="expert")
    run = challenging.enter(as_ada, challenge)
    log, answer = lose(as_ada, run, delta=delta)
    assert shows_mines(answer) == [False, False]
    assert shows_mines(as_ada.post(f"challenges/{challenge}/runs/")) == [False, False]

    as_ada.finish(run, log)
    as_ada.post(f"challenges/{challenge}/close/")
    assert shows_mines(as_ada.post(f"runs/{run}/replay/")) == [True, True]


def test_a_league_game_shows_them_at_once(as_ada):
    leagues = as_ada.get("leagues/").json()["results"]
    league = next(each["name"] for each in leagues if each["kind"] == "minesweeper")
    run = as_ada.post(f"leagues/minesweeper/{league}/runs/").json()["id"]
    assert shows_mines(lose(as_ada, run)[1]) == [True, True]
