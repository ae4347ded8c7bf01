import pytest

from puzzles import catalogue, reveals
from puzzles.models import Reveal
from sudokus.engine.grid import without
from tests.sudokus.samples import CODE, HAND_GRID, PUZZLE, rows_of

pytestmark = pytest.mark.django_db

API = "/api/v1/sudoku/analysis/"
PAGE = "/sudoku/check/"
CLASHING = "5...5" + "." * 76


def test_a_puzzle_is_solved_graded_and_given_a_code_that_plays(client_for):
    client = client_for()
    found = client.post(API, {"grid": "\n".join(rows_of(PUZZLE.givens))}).json()
    assert (found["solutions"], found["solution"], found["level"]) == (1, PUZZLE.solution, "easy")
    puzzle = client.get(f"/api/v1/puzzles/{found['code'].upper()}/").json()
    assert (puzzle["code"], puzzle["givens"]) == (found["code"], PUZZLE.givens)


def test_several_solutions_give_nothing_away(client_for):
    found = client_for().post(API, {"grid": without(HAND_GRID, range(18))}).json()
    assert found["solutions"] == 2
    assert not {"solution", "level", "code"} & set(found)
    assert not Reveal.objects.exists()


def test_a_clash_is_named_by_its_cells(client_for):
    found = client_for().post(API, {"grid": CLASHING}).json()
    assert found["solutions"] == 0
    assert found["clashes"] == [{"unit": "row 1", "digit": 5, "cells": [[0, 0], [4, 0]]}]
    assert "r1c1 and r1c5" in found["detail"]


def test_a_full_grid_gets_no_code(client_for):
    found = client_for().post(API, {"grid": HAND_GRID}).json()
    assert (found["solutions"], "code" in found) == (1, False)


def test_a_spreadsheets_outer_empty_cells_reach_the_reader(client_for, client):
    givens = without(HAND_GRID, [*range(10), 80])
    text = "\r\n".join("\t".join(row).replace(".", "") for row in rows_of(givens))
    assert client_for().post(API, {"grid": text}).json()["givens"] == givens
    assert client.post(PAGE, {"grid": text}).context["analysis"].grid == givens


@pytest.mark.parametrize(
    "grid", ["", "123", "a" * 81, "\x00", "." * 6000, None, 5, [], {}, True], ids=range(10)
)
def test_what_is_no_grid_is_refused_by_its_field(client_for, grid):
    response = client_for().post(API, {"grid": grid})
    assert response.status_code == 400
    assert list(response.json()["fields"]) == ["grid"]


def test_solving_any_grid_with_a_puzzles_solution_reveals_that_puzzle(client_for, ada, ben):
    client_for(ada).post(API, {"grid": without(PUZZLE.solution, [7])})
    assert reveals.first_reveal(ada, catalogue.find(CODE))
    assert not reveals.first_reveal(ben, catalogue.find(CODE))


def test_the_page_gives_the_code_and_is_a_reveal_too(client, ada):
    client.force_login(ada)
    assert "/play/sudoku1-grid-" in client.post(PAGE, {"grid": PUZZLE.givens}).text
    assert reveals.first_reveal(ada, catalogue.find(CODE))


def test_a_link_to_the_page_solves_nothing(client):
    assert "sudoku1-grid-" not in client.get(PAGE, {"grid": PUZZLE.givens}).text
    assert not Reveal.objects.exists()


def test_the_page_marks_the_cells_that_clash(client):
    assert client.post(PAGE, {"grid": CLASHING}).text.count('class="given clash"') == 2


def test_the_page_keeps_text_that_it_cannot_read(client):
    response = client.post(PAGE, {"grid": "53..7<b>"})
    assert response.status_code == 400
    assert "53..7&lt;b&gt;</textarea>" in response.text
    assert "Line 1 has “&lt;”" in response.text


def test_the_api_and_the_page_say_what_was_read_and_left_out(client_for, client):
    text = "\n".join(["<b>No. 4521</b>", *rows_of(PUZZLE.givens), "=========="])

    assert client_for().post(API, {"grid": text}).json()["reading"] == {
        "lines": list(range(2, 11)),
        "skipped": [
            {"line": 1, "text": "<b>No. 4521</b>", "reason": "not_grid"},
            {"line": 11, "text": "==========", "reason": "rule"},
        ],
        "doubts": [],
    }
    page = client.post(PAGE, {"grid": text}).text
    assert "read from lines 2 to 10" in page
    assert "&lt;b&gt;No. 4521&lt;/b&gt;" in page
