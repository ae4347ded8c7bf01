"""A whole lesson in Bulgarian, on a real server: from the pasted list to the grid."""

import re
from datetime import datetime, timedelta
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tests.browser.maze_page import HUMAN_PACE_MS
from tests.system.harness import Site
from tests.system.harness.solving import way_through
from tests.system.journeys import ok

CLASS_LIST = "№\tФамилия\tИме\n1\tИванова\tМария\n2\tПетров\tГеорги\n3\tЯнева\tЯна"
IN_SOFIA = {"locale": "bg-BG", "timezone_id": "Europe/Sofia"}
TABLET = {"viewport": {"width": 768, "height": 1024}, "has_touch": True, "is_mobile": True}
TIME = r"\d:\d\d,\d\d"


@pytest.fixture
def site():
    with Site(WEB_PROCESSES="1") as site:
        site.run("migrate")
        site.web()
        yield site
        assert "Traceback" not in site.logs, site.logs


def choose_a_small_maze(page):
    page.get_by_text("Още настройки").click()
    for side in ("width", "height"):
        page.locator(f"[name={side}]").fill("5")


def scan(tablet, card):
    tablet.goto(urlsplit(card.get_attribute("data-link")).path)
    tablet.locator("#its-me").tap()
    expect(tablet.get_by_role("heading", name="2. Б клас")).to_be_visible()


def tap_the_way(tablet, runs, most=None):
    """`runs` is the route that gives the pupil their puzzle."""
    expect(tablet.locator("[data-game] canvas").first).to_be_visible()
    token = next(each["value"] for each in tablet.context.cookies() if each["name"] == "csrftoken")
    run = tablet.request.post(f"/api/v1{runs}", headers={"X-CSRFToken": token}).json()
    for move in way_through(run["puzzle"])[:most]:
        tablet.locator(f"[data-way={move}]").tap()
        tablet.wait_for_timeout(HUMAN_PACE_MS)


def play(tablet, most=None):
    tap_the_way(tablet, f"{urlsplit(tablet.url).path}runs/", most)


def test_a_class_goes_from_its_list_to_its_results(site, open_page):
    account = site.sign_up("uchitelka")
    teacher = open_page(base_url=site.url, **IN_SOFIA)
    teacher.context.add_cookies(
        [
            {"name": each.name, "value": each.value, "url": site.url}
            for each in account.session.cookies
        ]
    )
    teacher.goto("/schools/")
    teacher.get_by_role("link", name="Създай клас").click()
    teacher.get_by_label("Име на класа").fill("2. Б клас")
    teacher.keyboard.press("Enter")
    teacher.locator("textarea[name=names]").fill(CLASS_LIST)
    teacher.locator("#read-list").click()
    teacher.locator("#add-pupils").click()
    cards = teacher.locator(".login-card")
    group = ok(account.get("groups/"))["results"][0]["id"]
    marias, georgis = (open_page(base_url=site.url, **IN_SOFIA, **TABLET) for _ in range(2))
    for tablet, name in ((marias, "Мария"), (georgis, "Георги")):
        scan(tablet, cards.filter(has_text=name))

    desk = teacher.context.new_page()
    desk.goto(f"/groups/{group}/")
    desk.get_by_role("link", name="Състезание на живо").click()
    desk.get_by_label("Аз ще избера настройките").check()
    choose_a_small_maze(desk)
    desk.locator("[name=rounds]").select_option("1")
    desk.get_by_label("Учениците виждат само своя резултат и подиума").check()
    desk.locator("button.large").click()
    for tablet in (marias, georgis):
        tablet.get_by_role("button", name="Влез в състезанието").tap()
    expect(desk.locator(".absent li:visible")).to_have_text(["Яна Янева"])
    desk.locator("[data-post=start]:visible").click()
    for tablet in (marias, georgis):
        play(tablet)
    expect(georgis.locator(".podium bdi")).to_contain_text(["Мария", "Георги"])

    desk.goto(f"/groups/{group}/")
    desk.get_by_role("link", name="Дай задача").click()
    desk.get_by_label("Аз ще избера настройките").check()
    choose_a_small_maze(desk)
    desk.get_by_role("button", name="Дай задачата").click()
    expect(desk.get_by_text("Готови: 0 от 3")).to_be_visible()
    [task] = ok(account.get(f"groups/{group}/tasks/"))["results"]
    due = datetime.fromisoformat(task["due"]).astimezone(ZoneInfo("Europe/Sofia"))
    assert f"{due:%H:%M}" == "23:59"
    assert timedelta(hours=22) < due - datetime.now(due.tzinfo) < timedelta(hours=50)

    marias.get_by_role("link", name="Към моя клас").tap()
    marias.locator(".now").tap()
    marias.wait_for_url("**/challenges/*/")
    play(marias, most=2)
    # A camera opens the next card in a new tab, and the old one must not go on under her name.
    yanas = marias.context.new_page()
    scan(yanas, cards.filter(has_text="Яна"))
    yanas.close()
    expect(marias.locator("#account-menu summary")).to_have_text("Яна Янева")
    marias.locator(".now").tap()
    marias.wait_for_url("**/challenges/*/")
    play(marias)
    expect(marias.locator(".result").get_by_role("link", name="Към моя клас")).to_be_visible()
    marias.locator("#not-me").tap()
    expect(marias.get_by_label("Номер за вход")).to_be_visible()

    desk.goto(f"/groups/{group}/")
    desk.get_by_role("link", name="Резултати").click()
    for name, cells in {
        "Мария": ["Играе", TIME],
        "Георги": ["Незапочнато", TIME],
        "Яна": [TIME, "Незапочнато"],
    }.items():
        row = desk.locator(".grid tr", has_text=name)
        expect(row.locator(".cell")).to_have_text([re.compile(each) for each in cells])
    with desk.expect_download() as download:
        desk.get_by_role("button", name="CSV").click()
    assert download.value.path().read_text("utf-8-sig").startswith("Име;На живо: Лабиринт")
