import json
import time
from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.db.models import F
from playwright.sync_api import expect

from accounts.models import Guest
from leaderboard.models import Run
from tests.browser.maze_page import expect_after, expect_at, open_maze, result_of, route, walk
from tests.conftest import PASSWORD
from tests.playing import MAZE, winning_log

FINISH = "**/finish/"


def finished():
    return list(Run.objects.exclude(status="open").values_list("status", flat=True))


def test_a_finish_whose_answer_is_lost_is_sent_again_and_stored_once(open_page, ada):
    page = open_maze(open_page(ada))

    def lose_the_answer(request):
        request.fetch()
        request.abort()

    page.route(FINISH, lose_the_answer, times=2)
    walk(page, route())

    expect(result_of(page)).to_contain_text("Rank 1 of 1")
    assert finished() == ["ranked"]


def test_a_finish_survives_a_reload(open_page, ada):
    page = open_maze(open_page(ada))
    page.context.set_offline(True)
    walk(page, route())
    expect(result_of(page)).to_contain_text("Your run is kept")
    page.goto("about:blank")
    page.context.set_offline(False)
    assert finished() == []

    page.goto(f"/play/{MAZE}/")

    expect(page.locator("#board")).to_contain_text("My rank: 1 of 1")
    assert finished() == ["ranked"]


def test_a_finish_survives_an_expired_sign_in(open_page, ada):
    page = open_maze(open_page(ada))
    with page.expect_response("**/start/"):
        walk(page, route()[:2])
    Session.objects.all().delete()
    walk(page, route()[2:])

    result_of(page).get_by_role("link", name="Sign in").click()
    page.locator("[name=login]").fill("ada")
    page.locator("[name=password]").fill(PASSWORD)
    page.keyboard.press("Enter")

    expect(page.locator("#board")).to_contain_text("My rank: 1 of 1")
    assert finished() == ["ranked"]


def test_play_waits_for_no_request_and_a_late_opening_is_not_held_against_it(open_page, ada):
    page, waiting = open_page(ada), []
    page.route("**/api/v1/runs/", lambda request: waiting.append(request))
    page.goto(f"/play/{MAZE}/")
    expect_at(page, 0, 0)

    walk(page, route()[:-1])
    expect_after(page, route()[:-1])
    page.wait_for_timeout(1500)
    walk(page, route()[-1:])
    waiting[0].continue_()

    expect(result_of(page)).to_contain_text("Rank 1 of 1")


def test_a_page_that_outlived_its_run_opens_another(open_page, ada):
    page = open_maze(open_page(ada))
    Run.objects.all().delete()

    with page.expect_response("**/api/v1/runs/"):
        walk(page, route()[:1])
    walk(page, route()[1:])

    expect(result_of(page)).to_contain_text("Rank 1 of 1")


def test_a_finish_whose_run_never_opened_survives_reloads_and_is_not_held(open_page, ada):
    page = open_page(ada)
    page.route("**/api/v1/runs/", lambda request: request.abort())
    page.goto(f"/play/{MAZE}/")
    expect_at(page, 0, 0)
    walk(page, route()[:-1])
    page.wait_for_timeout(3000)
    page.context.set_offline(True)
    walk(page, route()[-1:])
    expect(result_of(page)).to_contain_text("You are offline")
    page.goto("about:blank")
    page.context.set_offline(False)
    page.unroute("**/api/v1/runs/")

    page.goto("/fair-play/")
    page.wait_for_function("() => !Object.values(localStorage).join().includes('openedAt\":null')")
    page.goto(f"/play/{MAZE}/")

    expect(page.locator("#board")).to_contain_text("My rank: 1 of 1")
    assert finished() == ["ranked"]


def test_a_lapsed_sign_in_does_not_put_the_sign_in_page_into_the_board(open_page, ada):
    page = open_maze(open_page(ada))
    Session.objects.all().delete()

    page.get_by_role("button", name="Friends").click()

    expect(page.locator("#alerts")).to_contain_text("no longer signed in")
    expect(page.locator("#board")).to_contain_text("Leaderboard")


def lapse():
    Guest.objects.update(last_active=F("last_active") - timedelta(minutes=31))


def drop_runs():
    Run.objects.all().delete()


@pytest.mark.parametrize("meanwhile", [lapse, drop_runs])
def test_a_run_played_wholly_offline_is_stored_once_by_two_tabs(open_page, meanwhile):
    page = open_maze(open_page())
    page.context.set_offline(True)
    walk(page, route())
    expect(result_of(page)).to_contain_text("You are offline. Your run is kept")
    meanwhile()

    page.context.set_offline(False)
    page.context.new_page().goto("/fair-play/")

    expect(result_of(page)).to_contain_text("Sign up to claim it")
    page.wait_for_function("() => !Object.keys(localStorage).join().includes('finish:')")
    assert finished() == ["unranked"]


def test_a_finish_that_version_1_kept_unopened_is_stored_once(open_page, ada):
    page = open_page(ada)
    page.goto("/fair-play/")
    where = {"openPath": "runs/", "code": MAZE}
    finish = {"moves": winning_log(), "where": where, "player": str(ada.pk)}
    kept = json.dumps({"value": finish, "at": time.time() * 1000})

    for _ in range(2):  # As if a second tab had read it before the first had sent it.
        page.evaluate("kept => localStorage.setItem('mazesite:finish:unopened-1', kept)", kept)
        page.reload()
        expect(page.locator("#alerts")).to_contain_text("Your earlier run")

    assert finished() == ["ranked"]


def ask_for_solution(page):
    page.get_by_role("button", name="Show solution").click()
    page.get_by_role("dialog").get_by_role("button", name="Show solution").click()


@pytest.mark.parametrize("meanwhile", [lapse, drop_runs])
def test_show_solution_works_on_a_page_that_was_left_open(open_page, meanwhile):
    page = open_maze(open_page())
    meanwhile()

    ask_for_solution(page)

    expect(page.locator("[data-announcer]")).to_have_text("The solution is shown.")


def test_a_solution_that_could_not_be_shown_offline_costs_nothing(open_page, ada):
    page = open_maze(open_page(ada))
    page.context.set_offline(True)
    walk(page, route()[:2])

    ask_for_solution(page)
    expect(page.locator("#alerts")).to_contain_text("could not be reached")
    page.context.set_offline(False)
    walk(page, route()[2:])

    expect(result_of(page)).to_contain_text("Rank 1 of 1")


def test_the_timer_counts_the_time_that_a_phone_slept(open_page):
    page = open_maze(open_page())
    walk(page, route()[:1])

    page.evaluate("() => { const { now } = Date; Date.now = () => now() + 600_000; }")

    expect(page.get_by_role("timer")).to_contain_text("10:")
