import re

import pytest
from playwright.sync_api import expect

from tests.browser.minesweeper.board_page import (
    cell,
    drawn,
    expect_cell,
    hold_requests,
    serious_faults,
)

LAB = "/minesweeper/lab/"
EXAMPLE = [".*..", "....", "....", "...."]


def edit(page, rows):
    page.goto(f"{LAB}?board={drawn(rows)}")
    expect(page.locator("[data-cell]")).to_have_count(len("".join(rows)))
    return page


def expect_3bv(page, standard, cylinder, torus):
    text = f"3BV: Standard {standard}; Cylinder {cylinder}; Torus {torus}."
    expect(page.locator("[data-announcer]")).to_have_text(text)


def assert_usable(page):
    assert serious_faults(page) == []
    assert page.evaluate("document.querySelector('main').scrollWidth") == 360


def test_placing_and_removing_a_mine_updates_3bv_the_colours_and_the_link(open_page):
    page = edit(open_page(), ["...."] * 4)
    cell(page, 1, 0).click()
    expect_3bv(page, 2, 1, 1)
    expect_cell(page, 0, 0, "1, isolated")
    expect_cell(page, 1, 1, "1, opening A")
    expect(page).to_have_url(re.compile(drawn(EXAMPLE)))
    page.keyboard.press("Space")
    expect_3bv(page, 1, 1, 1)


def test_edits_made_while_the_server_is_slow_are_all_kept(open_page):
    page = edit(open_page(), ["...."] * 4)
    release = hold_requests(page, f"**{LAB}")
    for x in range(3):
        cell(page, x, 0).click()
    with page.expect_response(f"**{LAB}"):
        release()
    cell(page, 3, 0).click()
    expect(page).to_have_url(re.compile(drawn(["****", *["...."] * 3])))
    expect(page.get_by_role("gridcell", name="mine")).to_have_count(4)


@pytest.mark.parametrize("status", [None, 429, 502], ids=["offline", "refused", "broken"])
def test_a_failed_request_takes_the_old_3bv_away_until_it_is_tried_again(open_page, status):
    page = edit(open_page(), ["...."] * 4)
    expect_3bv(page, 1, 1, 1)

    def fail(route):
        return route.fulfill(status=status, body="No") if status else route.abort()

    page.route(f"**{LAB}", fail, times=1)
    cell(page, 1, 0).click()

    expect(page.locator("[data-announcer]")).to_contain_text("could not be worked out")
    expect(page.locator("#analysis").locator("table, a")).to_have_count(0)
    expect_cell(page, 1, 0, "mine")
    expect_cell(page, 0, 0, "safe")
    page.get_by_role("button", name="Try again").click()
    expect_3bv(page, 2, 1, 1)


def test_a_paste_with_spaces_for_zeros_keeps_its_size_and_says_how_it_was_read(open_page):
    page = edit(open_page(), ["."])

    page.get_by_label("The board as text").fill("Mine\n1*1 \n111 \n    \n    \n")

    expect_3bv(page, 2, 1, 1)
    notes = page.get_by_role("list", name="How the text was read").get_by_role("listitem")
    expect(notes).to_contain_text(["were left out: 1.", "read as safe cells"])


def test_a_board_is_pasted_resized_and_played(open_page):
    page = edit(open_page(), ["."])
    page.get_by_label("The board as text").fill(".*..\n..")
    expect(page.locator("#analysis")).to_contain_text("Row 2 has 2 cells")
    page.get_by_label("The board as text").fill("0 1 0\n0 0 0\n0 0 0\n0 0 0")
    expect(page.get_by_role("gridcell")).to_have_count(12)
    page.get_by_label("Width").fill("4")
    page.keyboard.press("Tab")
    expect_3bv(page, 2, 1, 1)
    page.get_by_role("link", name="Play", exact=True).click()
    expect(page).to_have_url(re.compile(f"/play/{drawn(EXAMPLE)}/"))


def test_the_largest_board_is_edited_and_comes_back_from_its_link(open_page):
    page = edit(open_page(), ["." * 60] * 60)
    page.locator("[data-cell='1']").click()
    expect_3bv(page, 2, 1, 1)
    page.reload()
    expect_3bv(page, 2, 1, 1)


def test_a_mosaic_is_solved_kept_across_a_reload_and_printed_with_its_key(open_page):
    page = edit(open_page(), EXAMPLE)
    page.get_by_role("button", name="Open as a Mosaic").click()
    expect(page.locator("[data-state]")).to_contain_text("still to meet")
    cell(page, 1, 0).click()
    expect(page.locator("[data-state]")).to_contain_text("Solved")
    page.reload()
    cell(page, 3, 3).click()
    expect_cell(page, 1, 0, re.compile("filled"))
    expect(page.locator("[data-state]")).to_contain_text("still to meet")
    page.get_by_label("Add a solution page").check()
    page.get_by_role("button", name="Download PDF").click()
    with page.expect_download() as download:
        page.get_by_role("dialog").get_by_role("button", name="Continue").click()
    assert download.value.path().read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_lab_fits_a_phone_and_has_no_serious_accessibility_fault(open_page, scheme):
    page = open_page(phone=True, color_scheme=scheme)
    for path in ["histogram/", ""]:
        page.goto(LAB + path)
        assert_usable(page)
    page.get_by_role("button", name="Open as a Mosaic").click()
    expect(page.locator("[data-state]")).to_contain_text("still to meet")
    assert_usable(page)
