"""Sudoku through the shared runs, boards and challenges."""

import pytest

from sudokus.engine.codes import Typed
from tests.challenging import begin, create, enter, look, names, refusal, win
from tests.playing import winning_log
from tests.sudokus.samples import CODE, PUZZLE


def test_a_new_puzzle_shows_its_givens_and_level_but_not_its_solution(as_ada):
    puzzle = as_ada.post("puzzles/", kind="sudoku", removed=70, method="permutation").json()
    assert set(puzzle) == {"code", "kind", "givens", "level", "grid"}
    assert puzzle["givens"].count(".") == 57
    assert puzzle["grid"] == puzzle["givens"]


def test_thinking_is_on_the_clock(as_ada):
    result = as_ada.finish(as_ada.open(CODE), winning_log(CODE), after_s=120)
    assert result["status"] == "ranked"
    assert result["time_ms"] >= 119_000


def test_a_second_attempt_does_not_rank_even_under_a_typed_code(as_ada):
    assert as_ada.play(CODE)["status"] == "ranked"
    assert as_ada.play(str(Typed(PUZZLE.givens)))["status"] == "unranked"


def test_digits_typed_faster_than_fingers_move_are_held(as_ada):
    assert as_ada.play(CODE, gap_ms=10)["status"] == "held"


def test_a_hint_follows_the_moves_so_far_and_is_a_reveal(as_ada):
    run, log = as_ada.open(CODE), winning_log(CODE)
    assert as_ada.post(f"runs/{run}/hint/", moves=log[:-1]).json()["hint"]["move"] == log[-1][1]
    assert as_ada.finish(run, log)["status"] == "assisted"


def test_solving_the_grid_makes_a_run_under_way_assisted(as_ada):
    run = as_ada.open(CODE)
    as_ada.post("sudoku/analysis/", grid=PUZZLE.givens)
    assert win(as_ada, run)["status"] == "assisted"


@pytest.fixture
def sealed(as_ada):
    return create(as_ada, mode="sealed", kind="sudoku", level="easy")


def test_solving_a_sealed_grid_makes_that_run_assisted_and_no_other(as_ada, as_player, ben, sealed):
    opened = as_ada.post(f"challenges/{sealed}/runs/").json()
    found = as_ada.post("sudoku/analysis/", grid=opened["puzzle"]["givens"]).json()
    assert found["code"].startswith("sudoku1-grid-")
    assert win(as_ada, opened["id"])["status"] == "assisted"
    as_ben = as_player(ben)
    assert win(as_ben, enter(as_ben, sealed))["status"] == "ranked"
    assert names(look(as_ada, sealed)) == ["ben"]


def test_a_typed_code_for_a_sealed_grid_is_no_way_round_the_reveal(as_ada, sealed):
    opened = as_ada.post(f"challenges/{sealed}/runs/").json()
    as_ada.post(f"puzzles/{Typed(opened['puzzle']['givens'])}/solution/")
    assert win(as_ada, opened["id"])["status"] == "assisted"


def test_the_daily_gives_no_hints(as_ada):
    run = begin(as_ada, "daily/sudoku/runs/")
    assert refusal(as_ada.post(f"runs/{run}/hint/", moves=[])) == (409, "sealed")
    assert win(as_ada, run)["status"] == "ranked"


def test_the_hand_method_cannot_be_sealed(as_ada):
    response = as_ada.post("challenges/", mode="sealed", kind="sudoku", method="permutation")
    assert (response.status_code, list(response.json()["fields"])) == (400, ["method"])
