"""A game under way follows its player to any tab or device."""

import json
import time
from datetime import timedelta

import pytest
from django.db.models import F
from playwright.sync_api import expect

from accounts.models import Guest
from leaderboard.models import Run
from tests.browser.sudokus.test_game import GIVENS, Typed, button, cell, press

ADDRESS = f"/play/{Typed(GIVENS)}/"


def begin(page):
    page.goto(ADDRESS)
    button(page, "Start").click()
    expect(cell(page, 2)).to_have_text("8")
    return page


def resume(page):
    page.goto(ADDRESS)
    expect(cell(page, 2)).to_have_text("8")
    return page


def enter(page, index, key):
    def carries_it(response):
        sent = response.request.post_data_json if response.url.endswith("/draft/") else {}
        marks = (sent.get("notes") or {}).get("marks")
        return bool(marks and marks[index] if "Shift" in key else sent.get("moves"))

    with page.expect_response(carries_it):
        cell(page, index).click()
        press(page, key)


def test_a_second_device_finds_the_game_and_finishes_it(open_page, ada):
    laptop, phone = begin(open_page(ada)), open_page(ada, phone=True)
    enter(laptop, 0, "7")
    enter(laptop, 80, "Shift+Digit4")

    phone.goto("/")
    phone.get_by_role("link", name="Continue").click()
    expect(cell(phone, 0)).to_have_text("7")
    expect(cell(phone, 80)).to_have_text("4")
    for index, digit in [(1, "6"), (8, "2"), (80, "6")]:
        cell(phone, index).tap()
        button(phone, digit).tap()

    expect(phone.locator(".result")).to_contain_text("Replay-checked and ranked")
    cell(laptop, 1).click()
    expect(laptop.locator(".result")).to_contain_text("Replay-checked and ranked")
    assert [move for _, move in Run.objects.get(won=True).log][:2] == ["0,0=7", "1,0=6"]


def test_an_entry_in_an_older_tab_wipes_nothing(open_page, ada):
    older = begin(open_page(ada))
    newer = resume(older.context.new_page())
    enter(newer, 0, "7")
    enter(newer, 8, "Shift+Digit2")

    enter(older, 1, "6")
    enter(older, 80, "Shift+Digit5")

    for page in (older, resume(newer)):
        for index, text in [(0, "7"), (1, "6"), (8, "2"), (80, "5")]:
            expect(cell(page, index)).to_have_text(text)


def test_entries_that_a_page_could_not_send_are_saved_by_the_next_page(open_page, ada):
    page = begin(open_page(ada))
    page.route("**/draft/", lambda route: route.abort())
    with page.expect_event("requestfailed"):
        press(page, "7")

    next_page = page.context.new_page()
    with next_page.expect_response("**/draft/"):
        resume(next_page)

    expect(cell(resume(open_page(ada)), 0)).to_have_text("7")


def test_a_game_that_version_1_kept_in_the_browser_goes_on(open_page, ada):
    page = begin(open_page(ada))
    run = Run.objects.get().pk
    kept = {
        f"log:{run}": {"log": [[0, "0,0=3"], [0, "0,0=7"]], "leadMs": 20.5},
        f"notes:{run}": {"marks": [0, 1 << 6] + [0] * 79},
    }
    for key, value in kept.items():
        item = [f"mazesite:{key}", json.dumps({"value": value, "at": time.time() * 1000})]
        page.evaluate("item => localStorage.setItem(...item)", item)

    with page.expect_response("**/draft/"):
        page.reload()

    for each in (page, resume(open_page(ada))):
        expect(cell(each, 0)).to_have_text("7")
        expect(cell(each, 1)).to_have_text("6")


@pytest.mark.usefixtures("transactional_db")
def test_a_guest_who_was_away_for_an_hour_chooses_to_continue(open_page):
    page = begin(open_page())
    enter(page, 0, "7")
    page.goto("about:blank")
    Guest.objects.update(last_active=F("last_active") - timedelta(hours=1))

    page.goto(ADDRESS)
    expect(button(page, "Start")).to_be_visible()
    page.get_by_role("link", name="Continue").click()

    expect(cell(page, 0)).to_have_text("7")
    expect(cell(resume(page), 0)).to_have_text("7")
