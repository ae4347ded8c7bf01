"""Steps that the tests of every mode share."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from leaderboard.challenges import creating
from leaderboard.models import Challenge
from puzzles import registry
from tests.browser.maze_page import expect_at, result_of, route, walk


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def standings(page):
    return page.locator("#standings")


def expect_order(page, *names):
    expect(standings(page).locator("tbody bdi")).to_have_text(list(names))


def expect_accessible(page):
    found = Axe().run(page).response["violations"]
    assert [each["id"] for each in found if each["impact"] in ("serious", "critical")] == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def challenge_between(creator, invitee, mode, kind="maze", **options):
    kind = registry.site_named(kind).kind
    terms = creating.Terms([invitee])
    return creating.on_new_puzzle(creator, mode, kind, kind.read_options(options), terms)


def press_start(page):
    expect(button(page, "Start")).to_be_visible()
    page.wait_for_load_state()
    button(page, "Start").click()


def start_maze(page):
    """Press Start, and return the way through the maze of the newest challenge."""
    press_start(page)
    expect_at(page, 0, 0)
    return route(Challenge.objects.latest("created_at").puzzle.code)


def finish_maze(page, moves):
    walk(page, moves)
    expect(result_of(page)).to_contain_text("Replay-checked and ranked")
