"""Whole games in real browsers, on a real server with its streams."""

import pytest
from playwright.sync_api import expect

from tests.browser.maze_page import walk
from tests.system.harness import Site
from tests.system.harness.solving import way_through
from tests.system.journeys import ok
from tests.system.rooms import SMALL_MAZE

SLOW_LINK = {"offline": False, "latency": 300, "downloadThroughput": 1e5, "uploadThroughput": 5e4}


@pytest.fixture(scope="module")
def site():
    with Site(WEB_PROCESSES="1") as site:
        site.run("migrate")
        site.web()
        yield site
        assert "Traceback" not in site.logs, site.logs


@pytest.fixture
def visit(site, open_page):
    def page_of(visitor=None, **options):
        page = open_page(base_url=site.url, **options)
        cookies = visitor.session.cookies if visitor else []
        page.context.add_cookies(
            [{"name": each.name, "value": each.value, "url": site.url} for each in cookies]
        )
        return page

    return page_of


def join(page, room, nickname):
    page.goto(f"/rooms/{room['id']}/")
    page.get_by_label("Your nickname").fill(nickname)
    page.get_by_role("button", name="Join").click()
    expect(page.get_by_role("heading", name="You are in!")).to_be_visible()
    return page


def way_for(page, room):
    expect(page.locator("[data-game] canvas").first).to_be_visible()
    token = next(each["value"] for each in page.context.cookies() if each["name"] == "csrftoken")
    run = page.request.post(f"/api/v1/rooms/{room['id']}/runs/", headers={"X-CSRFToken": token})
    return way_through(run.json()["puzzle"])


def press(page, name):
    page.get_by_role("button", name=name).locator("visible=true").first.click()


def test_a_host_and_three_racers_play_a_whole_game(site, visit):
    ada = site.sign_up("ada")
    room = ok(ada.post("rooms/", **SMALL_MAZE, rounds=2))
    screen = visit(ada)
    screen.goto(f"/rooms/{room['id']}/screen/")
    quick = join(visit(phone=True), room, "Quick Bo")
    slow = join(visit(phone=True), room, "Мария")
    slow.context.new_cdp_session(slow).send("Network.emulateNetworkConditions", SLOW_LINK)
    # As behind a proxy that holds streams back: only a request that ends is answered.
    held_back = visit()
    held_back.route(lambda url: url.endswith("/events/"), lambda route: None)
    join(held_back, room, "Cy")
    expect(screen.locator(".names bdi")).to_have_text(["Cy", "Мария", "Quick Bo"])

    screen.get_by_label("Show the puzzle").check()
    press(screen, "Start the race")
    way = way_for(quick, room)
    walk(quick, way[:3])
    expect(screen.locator(".lanes .lane-name").first).to_have_text("Quick Bo")
    expect(screen.locator("[data-part=live-picture] .dot")).to_have_count(3)
    for _ in range(2):
        quick.reload()
        way_for(quick, room)
    walk(quick, way[3:])
    expect(quick.get_by_text("You finished in").first).to_be_visible()
    for page in (slow, held_back):
        walk(page, way_for(page, room))
    for page in (screen, quick, slow, held_back):
        expect(page.locator(".podium bdi")).to_have_text(["Quick Bo", "Мария", "Cy"])

    press(screen, "Next round")
    walk(slow, way_for(slow, room)[:2])
    expect(screen.locator(".lanes .lane-name").first).to_have_text("Мария")
    press(screen, "End the round")
    screen.locator("#confirm [value=yes]").click()
    expect(held_back.get_by_role("heading", name="Final results")).to_be_visible()
    expect(quick.locator(".points b")).to_have_text(["5", "3", "1"])
    press(screen, "Watch the replay")
    screen.locator("#confirm [value=yes]").click()
    expect(screen.locator("[data-part=replay-picture] .dot")).to_have_count(1)


def test_seven_tabs_do_not_freeze_the_site_and_an_invitation_needs_no_reload(site, visit):
    host, ben = site.sign_up("cleo"), site.sign_up("ben")
    room = ok(host.post("rooms/", **SMALL_MAZE))
    first = visit(ben)
    tabs = [first, *(first.context.new_page() for _ in range(6))]
    for tab in tabs:
        with tab.expect_response("**/api/v1/events/"):
            tab.goto("/join/")
    ok(host.post(f"rooms/{room['id']}/invite/", invite=["ben"]))
    expect(tabs[-1].locator("#account-menu > summary .badge")).to_contain_text("1")
    tabs[-1].get_by_role("link", name="cleo invited you to a live race").click()
    press(tabs[-1], "Join")
    for tab in tabs:
        with tab.expect_response("**/rooms/*/events/"):
            tab.goto(f"/rooms/{room['id']}/")
    ok(site.guest().post("rooms/join/", pin=room["pin"], nickname="Late"))
    for tab in (tabs[0], tabs[-1]):
        expect(tab.locator(".names bdi")).to_have_text(["Late", "ben"])
