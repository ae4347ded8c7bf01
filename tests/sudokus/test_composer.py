import pytest

from sudokus.composer import work
from sudokus.engine.filling import SHIFTED
from sudokus.engine.logic import grade
from sudokus.engine.search import find_solutions
from tests.sudokus.samples import HAND_GRID, HAND_STEPS

pytestmark = pytest.mark.django_db

PAGE = "/sudoku/compose/"


def clicked(*actions, steps="", **fields):
    desk = work({"steps": steps})
    for action in actions:
        desk = work({"steps": str(desk.composition), "picked": desk.picked, "do": action, **fields})
    return desk


def test_two_clicks_make_each_swap_of_the_worked_example():
    clicks = [step[:-2] + number for step in HAND_STEPS.split() for number in step[-2:]]
    assert clicked(*clicks).composition.solution == HAND_GRID


def test_a_pick_can_be_dropped_or_changed():
    assert clicked("row1", "row1").picked == ""
    assert clicked("row1", "column2").picked == "column2"


def test_rows_of_different_bands_are_not_swapped_and_the_pick_is_kept():
    desk = clicked("row3", "row4")
    assert "different bands" in desk.problem
    assert (desk.composition.solution, desk.picked) == (SHIFTED, "row3")


def test_undo_and_starting_again():
    assert clicked("band1", "band2", "undo", steps=HAND_STEPS).composition.solution == HAND_GRID
    assert clicked("restart", "undo", steps=HAND_STEPS).composition.solution == SHIFTED


@pytest.mark.parametrize(("amount", "left"), [("30", 57), ("70", 24)])
def test_removing_a_share_leaves_this_grid_as_the_one_solution(amount, left):
    givens = clicked("remove", steps=HAND_STEPS, amount=amount).composition.givens
    assert 81 - givens.count(".") == left
    assert find_solutions(givens) == [HAND_GRID]


def test_digits_can_be_removed_for_a_level():
    desk = clicked("remove", amount="hard", symmetry="rotational")
    assert grade(desk.composition.givens).level.word == "hard"


def test_symmetry_that_cannot_be_met_says_what_to_change():
    assert "at most 65%" in clicked("remove", amount="70", symmetry="mirror").problem


def test_the_page_shows_every_row_column_and_box_checked(client):
    assert client.get(PAGE).text.count("sums to 45. Its digits are all different.") == 27


def test_the_page_says_when_one_solution_becomes_several(client):
    first_row, second_row = (" ".join(f"cell{row * 9 + n}" for n in range(9)) for row in (0, 1))
    assert "One solution." in client.get(PAGE, {"steps": first_row}).text
    assert "Several solutions." in client.get(PAGE, {"steps": f"{first_row} {second_row}"}).text


def test_each_step_is_kept_in_the_address(client):
    query = {"steps": "band13", "picked": "row1", "do": "row2"}
    response = client.get(PAGE, query, headers={"HX-Request": "true"})
    assert response["HX-Replace-Url"] == f"{PAGE}?steps=band13+row12"
    assert "<html" not in response.text


@pytest.mark.parametrize(
    "query",
    [
        {"steps": "<script>\x00"},
        {"do": "row1", "picked": "rowx"},
        {"do": "remove", "amount": "9" * 5000},
        {"do": "remove", "amount": "²"},
        {"do": "remove", "symmetry": "\x00"},
    ],
)
def test_a_mangled_address_gets_the_page_and_a_reason(client, query):
    response = client.get(PAGE, query)
    assert response.status_code == 200
    assert 'class="notice error"' in response.text
