"""Real double clicks, with scripts and without."""

import re
import threading
import time

import pytest
from django.core.signals import request_started
from playwright.sync_api import expect

from accounts.models import Player
from leaderboard.models import Challenge
from printing.models import PrintOrder
from tests.conftest import PASSWORD

#: The server holds its answer meanwhile, so a double click's second half finds the same page.
CLICKING = threading.Lock()
NEW_PASSWORD = "over the far hedge"

either_way = pytest.mark.parametrize("scripts", [True, False], ids=["scripts", "no scripts"])


@pytest.fixture
def posts():
    """The path of each form that reaches the server, which is slow to answer them."""
    paths = []

    def lag(environ, **_):
        if environ["REQUEST_METHOD"] == "POST" and "preview" not in environ["PATH_INFO"]:
            paths.append(environ["PATH_INFO"])
            if CLICKING.acquire(timeout=5):
                CLICKING.release()

    request_started.connect(lag)
    yield paths
    request_started.disconnect(lag)


def double_click(page, name, *, counts=(1, 2)):
    """Playwright's own double click is too quick for the first half to be sent."""
    button = page.get_by_role("main").get_by_role("button", name=name, exact=True)
    button.scroll_into_view_if_needed()
    box, mouse = button.bounding_box(), page.context.new_cdp_session(page)
    at = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2, "button": "left"}
    with CLICKING:
        for count in counts:
            for kind in ("mousePressed", "mouseReleased"):
                mouse.send("Input.dispatchMouseEvent", {"type": kind, "clickCount": count, **at})
            time.sleep(0.1)


def fill(page, **fields):
    for name, value in fields.items():
        page.locator(f"main [name={name}]").fill(value)


def expect_signed_in(page, name):
    expect(page.locator("#account-menu > summary")).to_contain_text(name)


@either_way
def test_sign_up_change_password_and_sign_in(open_page, posts, scripts):
    page = open_page(java_script_enabled=scripts)
    page.goto("/accounts/signup/?next=/fair-play/")
    fill(page, username="cleo", password1=PASSWORD, password2=PASSWORD)
    double_click(page, "Sign up")
    expect_signed_in(page, "cleo")

    page.goto("/accounts/password/change/")
    fill(page, oldpassword=PASSWORD, password1=NEW_PASSWORD, password2=NEW_PASSWORD)
    double_click(page, "Change password")
    expect(page.locator("#alerts")).to_contain_text("password")
    expect_signed_in(page, "cleo")

    page.context.clear_cookies()
    page.goto("/accounts/login/?next=/fair-play/")
    fill(page, login="cleo", password=NEW_PASSWORD)
    double_click(page, "Sign in")
    expect_signed_in(page, "cleo")
    assert Player.objects.count() == 1
    assert (len(posts) == 3) == scripts, "only scripts can stop a second click in the browser"


@either_way
@pytest.mark.parametrize("counts", [(1, 2), (1, 1)], ids=["double click", "two taps"])
def test_an_order_and_a_challenge_are_made_once(open_page, ada, posts, scripts, counts):
    page = open_page(ada, java_script_enabled=scripts)
    page.goto("/print/")
    double_click(page, "Place the order", counts=counts)
    page.get_by_role("button", name="Cancel").click()
    expect(page.get_by_role("button", name="Order again")).to_be_visible()
    assert PrintOrder.objects.count() == 1

    double_click(page, "Order again", counts=counts)
    expect(page.get_by_role("progressbar")).to_be_visible()
    assert PrintOrder.objects.count() == 2

    page.goto("/challenges/new/?kind=maze")
    double_click(page, "Create challenge", counts=counts)
    expect(page).to_have_url(re.compile("/share/$"))
    assert Challenge.objects.count() == 1


@either_way
def test_a_reload_after_make_token_makes_no_other(open_page, ada, posts, scripts):
    page = open_page(ada, java_script_enabled=scripts)
    page.goto("/accounts/tokens/")
    fill(page, name="script")
    double_click(page, "Make token")
    expect(page.get_by_label("Your new token")).to_be_visible()
    page.reload()
    assert ada.api_tokens.count() == 1

    fill(page, name="script")
    page.get_by_role("button", name="Make token").click()
    expect(page.get_by_role("button", name="Revoke script")).to_have_count(2)


def test_a_double_click_does_not_undo_itself_when_the_answer_is_quick(open_page, ada):
    page = open_page(ada)
    page.goto("/play/b4x4-a/")
    button = page.locator("#save-button")
    button.click()
    expect(button).to_have_attribute("aria-pressed", "true")
    sent = []
    page.on("request", lambda request: sent.append(request.url))
    double_click(page, "✓ Saved to my mazes", counts=[2])
    page.wait_for_timeout(100)
    assert [url for url in sent if url.endswith("/save/")] == []


def test_pressing_again_after_a_lost_answer_places_no_second_order(open_page, ada):
    page = open_page(ada)
    page.goto("/print/")

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    page.route("**/print/", lose_the_answer, times=1)
    page.get_by_role("button", name="Place the order").click()
    expect(page.locator("#alerts")).to_contain_text("could not be reached")
    page.wait_for_timeout(1000)
    page.get_by_role("button", name="Place the order").click()
    expect(page.get_by_role("progressbar")).to_be_visible()
    assert PrintOrder.objects.count() == 1


def test_going_back_and_pressing_again_is_a_new_press(open_page, ada):
    page = open_page(ada)
    page.goto("/challenges/new/?kind=maze")
    for _ in range(2):
        page.get_by_role("button", name="Create challenge").click()
        expect(page).to_have_url(re.compile("/share/$"))
        page.go_back()
    assert Challenge.objects.count() == 2
