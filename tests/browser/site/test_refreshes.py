"""Parts of a page that fetch themselves again. The page's clock moves only when a test says."""

import pytest
from playwright.sync_api import expect

from printing.models import PrintOrder
from tests.browser.conftest import PATIENCE_MS
from tests.playing import MAZE

SET_HIDDEN = """hidden => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
COUNT_REQUESTS = """
  window.asked = window.answered = 0;
  document.addEventListener("htmx:beforeSend", () => window.asked++);
  document.addEventListener("htmx:beforeOnLoad", () => window.answered++);
"""


def open_stopped(page, address):
    page.add_init_script(COUNT_REQUESTS)
    page.clock.install(time=0)
    page.goto(address, wait_until="networkidle")
    page.clock.pause_at(3600)
    let_pass(page, 0.5)
    return page


def wait_until(page, is_so):
    """Playwright's own waiting runs on the page's clock."""
    for _ in range(PATIENCE_MS // 10):
        if is_so():
            return
        page.wait_for_timeout(10)
    pytest.fail("The page never got there.")


def let_pass(page, seconds):
    """Returns how many requests htmx made meanwhile, once they are answered."""
    before = page.evaluate("window.asked")
    for ms in (seconds * 1000, 50):
        page.clock.run_for(int(ms))
        wait_until(page, lambda: page.evaluate("window.answered === window.asked"))
    return page.evaluate("window.asked") - before


def release(page, held):
    wait_until(page, lambda: held)
    held[0].continue_()


@pytest.fixture
def card(open_page, client_for, ada):
    """A page with the card of an order that waits for a worker."""
    order = client_for(ada).post("/api/v1/print-orders/", {"count": 1}).json()
    return open_stopped(open_page(ada), f"/print/orders/{order['id']}/")


def change_the_order(warning="Look out."):
    PrintOrder.objects.update(warnings=[warning])


def test_a_refresh_that_would_reload_does_not_cut_off_a_sent_form(card):
    refreshes, forms = [], []
    card.route(card.url, lambda route: refreshes.append(route))
    card.route("**/cancel/", lambda route: forms.append(route))
    card.clock.run_for(1000)
    wait_until(card, lambda: refreshes)
    card.get_by_role("button", name="Cancel").click(no_wait_after=True)
    wait_until(card, lambda: forms)

    refreshes[0].fulfill(headers={"HX-Refresh": "true"})
    card.wait_for_timeout(300)
    forms[0].fulfill(content_type="text/html", body="<h1>The answer</h1>")

    expect(card.get_by_role("heading", name="The answer")).to_be_visible()
    assert not any(route.request.is_navigation_request() for route in refreshes)


@pytest.mark.parametrize("device", ["mouse", "keyboard"])
def test_a_slow_press_on_cancel_outlasts_the_refreshes(card, device):
    cancel = card.get_by_role("button", name="Cancel")
    cancel.hover()
    cancel.focus()
    hand, key = (card.mouse, []) if device == "mouse" else (card.keyboard, ["Space"])
    hand.down(*key)
    change_the_order()
    let_pass(card, 3)
    hand.up(*key)
    expect(card.get_by_role("button", name="Order again")).to_be_visible()


def test_an_answer_that_arrives_during_a_press_waits_for_its_end(card):
    change_the_order()
    held = []
    card.route("**/print/orders/*/", lambda route: held.append(route), times=1)
    card.clock.run_for(1000)
    card.get_by_role("heading", level=2).hover()
    card.mouse.down()
    release(card, held)
    let_pass(card, 0)
    assert card.get_by_text("Look out.").count() == 0
    card.mouse.up()
    let_pass(card, 0.6)
    expect(card.get_by_text("Look out.")).to_be_visible()


def test_an_unchanged_answer_replaces_nothing(card):
    cancel = card.get_by_role("button", name="Cancel").element_handle()
    assert let_pass(card, 1) == 1
    assert cancel.evaluate("button => button.isConnected")


def test_the_focus_stays_on_its_control_or_else_in_the_card(card):
    cancel = card.get_by_role("button", name="Cancel")
    cancel.focus()
    change_the_order()
    let_pass(card, 1)
    expect(card.get_by_text("Look out.")).to_be_visible()
    expect(cancel).to_be_focused()

    PrintOrder.objects.update(status="cancelled")
    let_pass(card, 1)
    card.keyboard.press("Tab")
    expect(card.get_by_role("button", name="Render again")).to_be_focused()


def test_a_hidden_tab_asks_nothing_and_catches_up_when_shown(open_page, as_ada):
    page = open_stopped(open_page(), f"/play/{MAZE}/")
    page.evaluate(SET_HIDDEN, True)
    as_ada.play()
    assert let_pass(page, 60) == 0
    page.evaluate(SET_HIDDEN, False)
    expect(page.locator("#board")).to_contain_text("ada")


def test_a_refresh_does_not_cut_off_the_choice_of_a_scope(open_page, ada):
    page, held = open_stopped(open_page(ada), f"/play/{MAZE}/"), []
    page.route("**/board/?scope=friends*", lambda route: held.append(route), times=1)
    friends = page.locator("#board").get_by_role("button", name="Friends")
    friends.click()
    page.clock.run_for(25_000)
    release(page, held)
    expect(friends).to_have_attribute("aria-current", "true")


def test_a_running_countdown_does_not_count_as_a_change(open_page, ada):
    page = open_stopped(open_page(ada), "/daily/maze/")
    panel = page.locator("#standings").element_handle()
    expect(page.locator("#standings [data-left-ms]")).to_be_visible()
    assert let_pass(page, 10) == 1
    assert panel.evaluate("panel => panel.isConnected")
