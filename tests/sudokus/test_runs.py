"""Sudoku through the shared runs and boards."""

from datetime import timedelta

import pytest
from django.db.models import F

from leaderboard.models import Run
from sudokus.engine.codes import Typed
from tests.sudokus.samples import CODE, KIND, PUZZLE

pytestmark = pytest.mark.django_db


def open_run(client, code=CODE):
    return client.post("/api/v1/runs/", {"code": code}).json()["id"]


def finish(client, run_id, puzzle=PUZZLE, gap_ms=1000):
    """Win a run that was opened two minutes ago."""
    Run.objects.filter(pk=run_id).update(opened_at=F("opened_at") - timedelta(minutes=2))
    log = [[index * gap_ms, move] for index, move in enumerate(KIND.winning_moves(puzzle))]
    return client.post(f"/api/v1/runs/{run_id}/finish/", {"moves": log}).json()


def test_a_new_puzzle_shows_its_givens_and_level_but_not_its_solution(client_for):
    body = {"kind": "sudoku", "removed": 70, "method": "permutation"}
    puzzle = client_for().post("/api/v1/puzzles/", body).json()
    assert set(puzzle) == {"code", "kind", "givens", "level", "grid"}
    assert puzzle["givens"].count(".") == 57
    assert puzzle["grid"] == puzzle["givens"]


def test_thinking_is_on_the_clock(client_for, ada):
    client = client_for(ada)
    result = finish(client, open_run(client))
    assert result["status"] == "ranked"
    assert result["time_ms"] >= 119_000


def test_a_second_attempt_does_not_rank_even_under_a_typed_code(client_for, ada):
    client = client_for(ada)
    finish(client, open_run(client))
    Run.objects.update(opened_at=F("opened_at") - timedelta(hours=1))
    assert finish(client, open_run(client, str(Typed(PUZZLE.givens))))["status"] == "unranked"


def test_digits_typed_faster_than_fingers_move_are_held(client_for, ada):
    client = client_for(ada)
    assert finish(client, open_run(client), gap_ms=10)["status"] == "held"


def test_a_hint_follows_the_moves_so_far_and_is_a_reveal(client_for, ada):
    client = client_for(ada)
    run_id = open_run(client)
    *made, last = KIND.winning_moves(PUZZLE)
    answer = client.post(f"/api/v1/runs/{run_id}/hint/", {"moves": [[0, move] for move in made]})
    assert answer.json()["hint"]["move"] == last
    assert finish(client, run_id)["status"] == "assisted"


def test_solving_the_grid_makes_a_run_under_way_assisted(client_for, ada):
    client = client_for(ada)
    run_id = open_run(client)
    client.post("/api/v1/sudoku/analysis/", {"grid": PUZZLE.givens})
    assert finish(client, run_id)["status"] == "assisted"
