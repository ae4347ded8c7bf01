import re

from playwright.sync_api import expect

from tests.browser.maze_page import expect_at, open_maze, result_of, route, walk
from tests.browser.races.racing import (
    button,
    expect_accessible,
    expect_order,
    finish_maze,
    link,
    standings,
)
from tests.conftest import PASSWORD

SHARE_SHEET = "navigator.share = async (shared) => { window.shared = shared; }"


def test_a_stranger_races_a_shared_link_and_signs_up_to_claim_the_run(open_page, ada):
    sender = open_page(ada)
    sender.add_init_script(SHARE_SHEET)
    finish_maze(open_maze(sender), route())
    button(sender, "Challenge a friend").click()
    expect(sender.get_by_role("img", name="QR code of the link")).to_be_visible()
    expect_accessible(sender)
    button(sender, "Share…").click()
    url = sender.evaluate("window.shared.url")
    expect(sender.get_by_label("Link to the challenge")).to_have_value(url)
    link(sender, "Go to the challenge").click()

    friend = open_page(phone=True)
    with friend.expect_response("**/runs/"):
        friend.goto(url)
    expect(friend.get_by_role("heading", level=1)).to_contain_text("Can you beat ada’s time")
    bar = friend.get_by_role("progressbar", name="How far ada had got")
    expect(bar).to_have_js_property("value", 0)
    expect(friend.locator(".maze-pad")).to_be_in_viewport(ratio=1)
    expect_accessible(friend)
    walk(friend, route()[:1])
    expect(bar).to_have_js_property("value", 1)
    walk(friend, route()[1:])
    link(friend, "Sign up to claim it").click()
    friend.locator("[name=username]").fill("cy")
    for field in "password1", "password2":
        friend.locator(f"[name={field}]").fill(PASSWORD)
    friend.keyboard.press("Enter")
    expect(friend).to_have_url(url)
    expect_order(friend, "ada", "cy")
    expect_order(sender, "ada", "cy")

    button(friend, "Rematch").click()
    expect(friend).not_to_have_url(url)
    expect(standings(friend)).to_contain_text(re.compile(r"Not begun\s+ada, cy"))


def test_a_guest_sends_a_time_and_trying_again_still_counts_in_the_challenge(open_page, ben):
    guest = open_maze(open_page())
    walk(guest, route())
    button(guest, "Challenge a friend").click()
    friend = open_page(ben)
    with friend.expect_response("**/runs/"):
        friend.goto(guest.get_by_label("Link to the challenge").input_value())
    walk(friend, route()[:2])
    with friend.expect_response("**/challenges/*/runs/"):
        friend.locator("[data-action=restart]").click()
    expect_at(friend, 0, 0)
    expect(friend.get_by_role("progressbar", name="How far Guest had got")).to_have_count(1)
    finish_maze(friend, route())
    expect_order(friend, "ben")
    expect(result_of(friend).get_by_role("link", name="Standings")).to_be_visible()
