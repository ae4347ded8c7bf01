import re

from playwright.sync_api import expect

from tests.browser.maze_page import expect_at, open_maze, result_of, route, walk
from tests.conftest import PASSWORD
from tests.playing import MAZE


def sign_up(page, name):
    page.locator("[name=username]").fill(name)
    for field in ("password1", "password2"):
        page.locator(f"[name={field}]").fill(PASSWORD)
    page.keyboard.press("Enter")
    expect(page.locator("header")).to_contain_text(name)


def test_one_player_ranks_and_another_who_looked_is_told_why_not(open_page, ben):
    honest = open_page()
    honest.goto("/accounts/signup/")
    sign_up(honest, "honest")
    walk(open_maze(honest), route())
    expect(result_of(honest)).to_contain_text("Rank 1 of 1")
    expect(honest.locator("#board")).to_contain_text("honest")
    expect(honest.locator("[data-announcer]")).to_contain_text("Finished in")

    curious = open_maze(open_page(ben))
    curious.get_by_role("button", name="Show solution").click()
    expect(curious.get_by_role("dialog")).to_contain_text("will not rank")
    with curious.expect_response("**/solution/"):
        curious.get_by_role("dialog").get_by_role("button", name="Show solution").click()
    walk(curious, route())

    expect(result_of(curious)).to_contain_text("not ranked because you were shown the solution")
    expect(curious.locator("#board")).not_to_contain_text("ben")


def test_thinking_better_of_the_solution_costs_nothing(open_page, ada):
    page = open_maze(open_page(ada))
    page.get_by_role("button", name="Show solution").click()
    page.get_by_role("button", name="Cancel").click()

    walk(page, route())

    expect(result_of(page)).to_contain_text("Rank 1 of 1")


def test_a_guest_signs_up_after_finishing_and_is_ranked(open_page):
    page = open_maze(open_page())
    walk(page, route())

    page.get_by_role("link", name="Sign up to claim it").click()
    sign_up(page, "newcomer")

    expect(page).to_have_url(f"/play/{MAZE}/")
    expect(page.locator("#board")).to_contain_text("My rank: 1 of 1")


def test_back_to_start_resets_the_dot_and_timer_and_try_again_does_too(open_page, ada):
    page = open_maze(open_page(ada))
    timer = page.get_by_role("timer")
    walk(page, route()[:3])
    expect(timer).not_to_have_text("0:00.00")

    for button in ("Back to start", "Try again"):
        with page.expect_response("**/api/v1/runs/"):
            page.get_by_role("button", name=button).click()
        expect_at(page, 0, 0)
        expect(timer).to_have_text("0:00.00")
        walk(page, route())
        expect(result_of(page)).to_contain_text(f"Moves {len(route())}")

    assert ada.runs.filter(status="ranked").count() == 2


def test_the_address_and_back_button_follow_the_maze(open_page):
    page = open_page()
    page.goto("/new/maze/")
    expect(page).to_have_url(re.compile("/play/b15x15-"))
    first = page.locator(".puzzle-code").inner_text()

    page.get_by_text("More options").click()
    page.get_by_label("Width").fill("7")
    page.get_by_label("Algorithm").select_option("prim")
    page.get_by_role("button", name="New maze").click()
    expect(page).to_have_url(re.compile("/play/p7x15-"))
    expect(page).to_have_title(re.compile("p7x15-"))
    page.go_back()

    expect(page.locator(".puzzle-code")).to_have_text(first)
    expect_at(page, 0, 0)


def test_a_loaded_code_is_playable_at_once_and_a_wrong_one_is_kept(open_page, ada):
    page = open_maze(open_page(ada), "k5x5-first")
    box = page.get_by_label("Code or link")
    box.fill("b6x99-test")
    box.press("Enter")
    expect(page.locator("#code-problem")).to_contain_text(re.compile("height", re.IGNORECASE))
    expect(box).to_have_value("b6x99-test")

    box.fill(" B6×6 – TEST.")
    with page.expect_response("**/api/v1/runs/"):
        box.press("Enter")
    walk(page, route())

    expect(result_of(page)).to_contain_text("Rank 1 of 1")


def test_copy_link_works_on_plain_http(open_page, live_server):
    page = open_page()
    page.add_init_script("delete Navigator.prototype.clipboard")
    open_maze(page).get_by_role("button", name="Copy link").click()
    expect(page.locator("#alerts")).to_have_text("Copied.")

    page.get_by_label("Code or link").press("ControlOrMeta+v")

    expect(page.get_by_label("Code or link")).to_have_value(f"{live_server.url}/play/{MAZE}/")


def test_a_saved_maze_is_in_my_mazes(open_page, ada):
    page = open_maze(open_page(ada))
    page.get_by_role("button", name="Save to my mazes").click()
    expect(page.get_by_role("button", name="Saved to my mazes")).to_be_visible()

    page.goto("/my/puzzles/")

    expect(page.get_by_role("link", name=MAZE)).to_be_visible()


def test_the_board_refreshes_itself(open_page, ada):
    watcher = open_page()
    watcher.clock.install()
    open_maze(watcher)
    player = open_maze(open_page(ada))
    walk(player, route())
    expect(result_of(player)).to_contain_text("Rank 1")

    watcher.clock.fast_forward(10_000)

    expect(watcher.locator("#board")).to_contain_text("ada")
