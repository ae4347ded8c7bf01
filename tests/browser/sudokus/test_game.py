import re

import pytest
from playwright.sync_api import expect

from leaderboard.models import Run
from sudokus.engine.codes import Typed
from sudokus.engine.grid import without
from tests.sudokus.samples import HAND_GRID

#: r1c1, r1c2, r1c9 and r9c9 are empty, and want 7, 6, 2 and 6.
GIVENS = without(HAND_GRID, [0, 1, 8, 80])
CLASH = re.compile(r"\bclash\b")


def cell(page, index):
    return page.get_by_role("gridcell").nth(index)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


@pytest.fixture
def start(open_page, ada):
    def begin(**device):
        page = open_page(ada, **device)
        page.goto(f"/play/{Typed(GIVENS)}/")
        button(page, "Start").click()
        expect(cell(page, 2)).to_have_text("8")
        return page

    return begin


def test_a_puzzle_solved_by_keyboard_ranks_with_its_undo_as_a_move(start):
    page = start()
    press(page, "3", "Control+z", "7", "ArrowRight", "6", "ArrowRight", "1", "Backspace")
    press(page, "ArrowLeft", "ArrowLeft", "ArrowLeft", "2", "ArrowUp", "6")
    expect(page.locator(".result")).to_contain_text("Replay-checked and ranked")
    moves = [move for _, move in Run.objects.get().log]
    assert moves == ["0,0=3", "0,0=", "0,0=7", "1,0=6", "8,0=2", "8,8=6"]


def test_a_puzzle_is_whole_on_a_phone_and_solved_by_touch(start):
    page = start(phone=True)
    for part in (page.get_by_role("grid"), button(page, "9"), button(page, "Undo")):
        expect(part).to_be_in_viewport(ratio=1)
    for index in (0, 1, 8, 80):
        cell(page, index).tap()
        button(page, HAND_GRID[index]).tap()
    expect(page.locator(".result")).to_contain_text("Replay-checked and ranked")


def test_clashes_and_like_digits_are_highlighted(start):
    page = start()
    press(page, "8")
    expect(cell(page, 0)).to_have_class(CLASH)
    expect(cell(page, 2)).to_have_accessible_name(re.compile("clashes with row 1, column 1"))
    expect(page.locator(".like")).to_have_count(10)
    button(page, "Erase").click()
    expect(page.locator(".clash")).to_have_count(0)


def test_digits_marks_and_undo_survive_a_reload(start):
    page = start()
    press(page, "Shift+Digit6", "p", "7", "p", "ArrowRight", "6")
    expect(cell(page, 0)).to_have_text("7")
    page.reload()
    expect(cell(page, 1)).to_have_text("6")
    expect(cell(page, 0)).to_have_accessible_name("Empty, pencilled 7, row 1, column 1")
    button(page, "Undo").click()
    expect(cell(page, 1)).to_have_text("")
    expect(cell(page, 0)).to_have_accessible_name("Empty, pencilled 6 7, row 1, column 1")
    assert Run.objects.count() == 1


def test_a_hint_asks_first_explains_itself_and_makes_the_run_assisted(start):
    page = start()
    press(page, "7", "ArrowRight", "6", "ArrowLeft", "ArrowLeft", "2", "h")
    button(page, "Show hint").click()
    expect(page.get_by_role("region", name="Hint")).to_contain_text(
        "Hidden single. In box 9, r9c9 is the only place for 6."
    )
    button(page, "Write the 6").click()
    expect(page.locator(".result")).to_contain_text("not ranked")
    assert Run.objects.get().status == "assisted"


def test_the_solution_fills_the_cells_that_are_empty_or_wrong(start):
    page = start()
    press(page, "7", "ArrowRight", "5")
    button(page, "Show solution").click()
    page.get_by_role("dialog").get_by_role("button", name="Show solution").click()
    expect(page.locator(".shown")).to_have_text(["6", "2", "6"])


def test_asking_for_a_share_drops_the_level(open_page):
    page = open_page()
    page.goto("/play/sudoku1-easy-a/")
    page.get_by_text("More options").click()
    page.get_by_label("Share removed (%)").fill("70")
    button(page, "New Sudoku").click()
    expect(page).to_have_url(re.compile("/play/sudoku1-70-"))


def test_a_finished_run_is_replayed_digit_by_digit(start):
    page = start()
    press(page, "7", "ArrowRight", "6", "ArrowLeft", "ArrowLeft", "2", "ArrowUp", "6")
    expect(page.locator(".result")).to_contain_text("Replay-checked and ranked")
    page.goto(f"/runs/{Run.objects.get().pk}/")
    expect(page.get_by_role("gridcell")).to_have_text(list(HAND_GRID))
    expect(button(page, "Undo")).to_be_hidden()
    page.get_by_role("slider").press("Home")
    expect(cell(page, 80)).to_have_text("")


def test_the_daily_is_played_without_hints(open_page, ada):
    page = open_page(ada)
    page.goto("/daily/sudoku/")
    button(page, "Start").click()
    expect(button(page, "Undo")).to_be_visible()
    expect(button(page, "Hint")).to_be_hidden()
