"""Minesweeper through the shared runs API."""

import json

import pytest

from leaderboard.models import Run
from minesweeper.engine.kind import MinesweeperKind
from tests.playing import Playing, winning_log

CODE = "minesweeper1-9x9-10-a"
FIELD = MinesweeperKind().generate(CODE)
MINE = "open {},{}".format(*FIELD.board.grid.place(FIELD.board.mines.bit_length() - 1))


@pytest.fixture
def game(client_for, ada, clock):
    return Playing(client_for(ada), clock)


def win(game, code=CODE):
    run, log = game.start(code), winning_log(code, gap_ms=500)
    for index, entry in enumerate(log):
        answer = game.post(f"runs/{run}/moves/", **{"from": index, "moves": [entry]})
        assert "*" not in json.dumps(answer.json())
    return game.finish(run, log)


def test_a_new_board_has_its_options_and_first_cell_but_no_mines(game):
    options = {"width": 30, "height": 16, "mines": 99, "topology": "torus", "no_guess": True}
    puzzle = game.post("puzzles/", kind="minesweeper", **options).json()
    assert puzzle.items() >= options.items()
    assert puzzle["cells"] == ["?" * 30] * 16
    x, y = puzzle["start"]
    assert game.post(f"puzzles/{puzzle['code']}/solution/").json()["solution"][y][x] == "."


def test_a_no_guess_board_that_cannot_be_made_is_a_clear_refusal(game):
    response = game.post("puzzles/", kind="minesweeper", mines=80, no_guess=True)
    assert (response.status_code, response.json()["code"]) == (400, "cannot_generate")


def test_a_first_win_ranks_with_its_measures_and_a_second_does_not(game):
    assert win(game)["status"] == "ranked"
    run = Run.objects.get()
    assert run.measures["efficiency"] == 100
    assert run.measures["bbbv_per_second"] == pytest.approx(
        run.measures["bbbv"] * 1000 / run.time_ms
    )
    assert win(game)["status"] == "unranked"


def test_a_loss_is_a_reveal(game):
    run = game.start(CODE)
    game.post(f"runs/{run}/moves/", **{"from": 0, "moves": [[0, MINE]]})
    assert game.finish(run, [[0, MINE]])["status"] == "unranked"
    assert win(game)["status"] == "assisted"


def test_a_board_from_the_editor_never_ranks(game):
    result = win(game, "minesweeper1-4x4-drawn-8000")
    assert (result["status"], result["rank"]) == ("unranked", None)
    assert "editor" in result["reason"]


@pytest.mark.parametrize("way", ["mosaic", "lab/copy"])
def test_opening_a_board_in_the_lab_is_a_reveal(game, way):
    assert game.client.post(f"/minesweeper/{way}/{CODE}/").status_code == 302
    assert win(game)["status"] == "assisted"


@pytest.mark.parametrize("way", ["mosaic", "lab/copy"])
def test_following_a_link_to_the_lab_is_not(game, way):
    game.client.get(f"/minesweeper/{way}/{CODE}/")
    assert win(game)["status"] == "ranked"


def test_printing_the_mosaic_is_a_reveal_even_without_its_key(game):
    assert game.post(f"puzzles/{CODE}/pdf/").status_code == 200
    assert win(game)["status"] == "assisted"
