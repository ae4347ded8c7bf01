import re

import pytest
from playwright.sync_api import expect

from leaderboard.models import Run
from minesweeper.engine.kind import MinesweeperKind
from tests.browser.minesweeper.board_page import (
    cell,
    drawn,
    expect_cell,
    hold_requests,
    serious_faults,
    start,
)

KIND = MinesweeperKind()
RING = drawn(["...", ".*.", "..."])
EXAMPLE = drawn([".*..", "....", "....", "...."])


def moves():
    return [move for _, move in Run.objects.get().log]


def places(code):
    return [map(int, move[5:].split(",")) for move in KIND.winning_moves(KIND.generate(code))]


def test_a_win_shows_its_time_3bv_speed_and_efficiency(open_page, ada):
    page = start(open_page(ada), RING)
    cell(page, 0, 0).click()
    cell(page, 1, 1).click(button="right")
    expect(page.locator("[data-mines-left]")).to_have_text("0")
    cell(page, 0, 0).click()
    cell(page, 1, 0).click(button="middle")
    cell(page, 0, 1).hover()
    for change in (page.mouse.down, page.mouse.up):
        change(button="left")
        change(button="right")
    cell(page, 2, 2).click()
    figures = re.compile(r"3BV 8\s+3BV/s \d+\.\d\d\s+Clicks 6\s+Efficiency 133%")
    expect(page.locator(".result")).to_contain_text(figures)
    assert moves() == ["open 0,0", "flag 1,1", "chord 0,0", "chord 1,0", "chord 0,1", "open 2,2"]


def test_a_game_is_played_by_keyboard_alone_without_scrolling(open_page, ada):
    page = start(open_page(ada), EXAMPLE)
    for key in ["Space", "ArrowLeft", "a", "f", "ArrowDown"]:
        page.keyboard.press(key)
    expect_cell(page, 1, 1, "1")
    assert page.evaluate("scrollY") == 0
    page.keyboard.press("Enter")
    expect(page.locator(".result")).to_contain_text("3BV 2")
    assert moves() == ["open 3,0", "flag 1,0", "chord 1,1"]


def test_on_a_phone_a_tap_opens_and_a_hold_or_flag_mode_flags(open_page, ada):
    page = open_page(ada, phone=True)
    # With time stopped, a slow machine cannot turn a tap into a hold.
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    start(page, EXAMPLE)
    cell(page, 3, 3).tap()
    expect_cell(page, 1, 1, "1")
    box, touch = cell(page, 0, 0).bounding_box(), page.context.new_cdp_session(page)
    finger = {"x": box["x"] + 10, "y": box["y"] + 10}
    touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
    page.clock.run_for(400)
    expect_cell(page, 0, 0, "flag")
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    page.get_by_role("button", name="Flag mode").tap()
    for place in [(0, 0), (1, 0), (1, 1)]:
        cell(page, *place).tap()
    page.clock.resume()
    expect(page.locator(".result")).to_contain_text("3BV 2")
    assert moves() == ["open 3,3", "flag 0,0", "flag 0,0", "flag 1,0", "chord 1,1"]


def test_an_expert_board_scrolls_inside_a_phone_with_its_first_cell_in_view(open_page, ada):
    page = start(open_page(ada, phone=True), "minesweeper1-30x16-99-torus-a")
    expect(page.get_by_role("gridcell", name="safe first cell")).to_be_in_viewport(ratio=0.9)
    expect(page.get_by_text("Scroll the board")).to_be_visible()
    assert page.evaluate("document.querySelector('main').scrollWidth") == 360


def test_clicks_made_while_the_server_is_slow_are_all_kept(open_page, ada):
    code, page = "minesweeper1-9x9-10-a", open_page(ada)
    release = hold_requests(page, "**/moves/")
    start(page, code)
    for place in places(code):
        cell(page, *place).click()
    expect(page.get_by_role("gridcell", name="opening")).to_have_count(len(places(code)))
    release()
    expect(page.locator(".result")).to_contain_text("Efficiency 100%")
    assert moves() == KIND.winning_moves(KIND.generate(code))


def test_a_loss_shows_every_mine_and_crosses_the_wrong_flags_in_its_replay_too(open_page, ada):
    page = start(open_page(ada), drawn([".*.*", "....", "....", "*..."]))
    cell(page, 0, 0).click(button="right")
    cell(page, 3, 0).click(button="right")
    cell(page, 1, 0).click()
    expect(page.locator(".result")).to_contain_text("lost")
    ending = {(0, 0): "wrong flag", (1, 0): "the mine that was hit", (3, 0): "flag", (0, 3): "mine"}
    for place, name in ending.items():
        expect_cell(page, *place, name)

    page.goto(f"/runs/{Run.objects.get().pk}/")
    page.get_by_label("Position").press("End")
    for place, name in ending.items():
        expect_cell(page, *place, name)
    page.get_by_label("Position").press("Home")
    expect(page.get_by_role("gridcell", name="mine")).to_have_count(0)


def test_a_reload_takes_the_game_up_where_it_was(open_page, ada):
    page = start(open_page(ada), EXAMPLE)
    cell(page, 1, 0).click(button="right")
    cell(page, 3, 3).click()
    expect_cell(page, 1, 1, "1")
    page.reload()
    expect_cell(page, 1, 0, "flag")
    cell(page, 0, 0).click()
    expect(page.locator(".result")).to_contain_text("Clicks 3")


@pytest.mark.parametrize(("topology", "copies"), [("standard", 0), ("cylinder", 6), ("torus", 18)])
def test_wrapped_edges_have_faint_copies_of_the_far_edge(open_page, ada, topology, copies):
    page = start(open_page(ada), drawn(["....", ".*..", "...."], topology))
    expect(page.locator(".cell.copy")).to_have_count(copies)


def test_a_click_on_a_copy_is_a_click_on_its_cell(open_page, ada):
    page = start(open_page(ada), drawn(["....", "....", "...*"], "torus"))
    corner = page.locator(".cell.copy").first
    corner.click(button="right")
    expect_cell(page, 3, 2, "flag")
    expect(corner).to_have_attribute("data-look", "flag")


def test_a_preset_fills_in_the_form_for_a_new_board(open_page):
    page = open_page()
    page.goto("/new/minesweeper/")
    page.get_by_role("button", name="Expert").click()
    page.get_by_label("No guessing").check()
    page.get_by_role("button", name="New Minesweeper board").click()
    expect(page).to_have_url(re.compile("/play/minesweeper1-30x16-99-noguess-"))
    expect(page.get_by_role("button", name="Expert")).to_have_attribute("aria-pressed", "true")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_game_has_no_serious_accessibility_fault(open_page, ada, scheme):
    code = "minesweeper1-9x9-10-torus-a"
    page = start(open_page(ada, color_scheme=scheme), code)
    cell(page, *places(code)[0]).click()
    expect(page.get_by_role("gridcell", name="1").first).to_be_visible()
    assert serious_faults(page) == []
