"""What counts as the same press, and what a repeat is told."""

import pickle
import re
from http.cookies import SimpleCookie

import pytest
from django.core.cache import cache
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from accounts import tokens
from accounts.models import Player
from mazesite.middleware import presses
from printing.models import PrintOrder
from tests.conftest import PASSWORD

pytestmark = pytest.mark.usefixtures("db", "clock")

NEW_PASSWORD = "over the far hedge"
SIGN_UP = {"username": "cleo", "password1": PASSWORD, "password2": PASSWORD}
CHANGE = {"oldpassword": PASSWORD, "password1": NEW_PASSWORD, "password2": NEW_PASSWORD}
ORDER = {"kind": "maze", "count": "1"}


class Page:
    """One drawing of a page, in a browser without scripts."""

    def __init__(self, address, player=None, browser=None):
        self.address, self.browser = address, browser or Client(enforce_csrf_checks=True)
        if player:
            self.browser.force_login(player)
        html = self.browser.get(address).text
        self.token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', html)[1]

    def send(self, fields, **more):
        return self.browser.post(
            self.address, {"csrfmiddlewaretoken": self.token, **fields}, **more
        )

    def send_and_drop_the_answer(self, fields):
        cookies = {name: morsel.value for name, morsel in self.browser.cookies.items()}
        self.send(fields)
        self.browser.cookies = SimpleCookie(cookies)


def secret_in(response):
    found = re.search(rf"{tokens.PREFIX}\w+", response.text)
    return found and found[0]


@pytest.mark.parametrize("first", [Page.send, Page.send_and_drop_the_answer])
@pytest.mark.parametrize(
    ("address", "fields", "name"),
    [
        ("/accounts/signup/", SIGN_UP, "cleo"),
        ("/accounts/login/", {"login": "ada", "password": PASSWORD}, "ada"),
        ("/accounts/password/change/", CHANGE, "ada"),
    ],
)
def test_the_second_answer_leaves_the_visitor_signed_in(ada, first, address, fields, name):
    page = Page(address, ada if fields is CHANGE else None)
    first(page, fields)
    assert page.send(fields).status_code == 302
    assert name in page.browser.get("/accounts/").text
    assert Page("/groups/", browser=page.browser).send({"name": "Class 4"}).status_code == 302


def test_a_double_click_on_make_token_shows_the_one_token(ada):
    page = Page("/accounts/tokens/", ada)
    page.send({"name": "script"})
    assert tokens.use(secret_in(page.send({"name": "script"}))) == ada.api_tokens.get()


@pytest.mark.parametrize("press_id", [{}, {"press-id": "1"}])
@pytest.mark.parametrize("seconds", [presses.SECONDS_FROM_PAGE + 1, 7 * 86_400])
def test_a_later_reload_makes_no_token_and_shows_no_secret(ada, clock, seconds, press_id):
    page = Page("/accounts/tokens/", ada)
    page.send({"name": "script", **press_id})
    forget_after(clock, seconds)
    reloaded = page.send({"name": "script", **press_id}, follow=True)
    assert "You have already sent that form" in reloaded.text
    assert (secret_in(reloaded), ada.api_tokens.count()) == (None, 1)


def forget_after(clock, seconds):
    """Redis keeps its own time, so what would have expired there is removed."""
    clock.shift(seconds)
    if redis := getattr(cache, "redis", None):
        server = redis._cache.get_client(write=True)
        for key in server.scan_iter("*press:*"):
            if server.ttl(key) <= seconds:
                server.delete(key)


def test_nothing_secret_can_be_read_in_the_cache(ada, monkeypatch):
    stored, put = [], cache.set

    def note(key, value, *more):
        stored.append(key.encode() + pickle.dumps(value))
        put(key, value, *more)

    monkeypatch.setattr(cache, "set", note)
    page = Page("/accounts/login/")
    page.send({"login": "ada", "password": PASSWORD})
    secret = secret_in(Page("/accounts/tokens/", browser=page.browser).send({"name": "script"}))
    cookies = [morsel.value for morsel in page.browser.cookies.values() if morsel.value]
    assert any(b"press:answer" in entry for entry in stored)
    for text in [PASSWORD, secret, "<!doctype", *cookies]:
        assert text.encode() not in b"".join(stored)


def test_whoever_sits_down_after_a_sign_out_gets_nothing_by_going_back(ada):
    page = Page("/accounts/tokens/", ada)
    page.send({"name": "script"})
    Page("/accounts/logout/", browser=page.browser).send({})
    assert secret_in(page.send({"name": "script"}, follow=True)) is None


def test_two_browsers_that_send_the_same_are_two_presses(ada, ben):
    for player in (ada, ben):
        Page("/print/", player).send({**ORDER, "press-id": "1"})
    assert PrintOrder.objects.count() == 2


def test_a_corrected_form_is_a_new_press():
    page = Page("/accounts/signup/")
    assert page.send({**SIGN_UP, "password2": "a slip"}).status_code == 200
    assert page.send(SIGN_UP).status_code == 302
    assert Player.objects.get().username == "cleo"


def test_a_refused_form_can_be_sent_again_as_it_is_once_the_cause_has_gone(ada, monkeypatch):
    monkeypatch.setattr(tokens, "MAX_TOKENS", 1)
    old, _ = tokens.create(ada, "old")
    page = Page("/accounts/tokens/", ada)
    assert "Revoke one first" in page.send({"name": "new"}).text
    old.delete()
    assert secret_in(page.send({"name": "new"}))


def test_going_back_to_send_a_changed_form_or_the_same_one_later_acts_again(ada, clock):
    page = Page("/print/", ada)
    page.send(ORDER)
    page.send({**ORDER, "count": "2"})
    forget_after(clock, presses.SECONDS_FROM_PAGE + 1)
    page.send({**ORDER, "count": "2"})
    assert PrintOrder.objects.count() == 3


def test_the_same_form_on_a_page_drawn_again_is_a_new_press(ada):
    first = Page("/print/", ada)
    first.send(ORDER)
    Page("/print/", browser=first.browser).send(ORDER)
    assert PrintOrder.objects.count() == 2


def test_an_upload_is_known_by_its_contents(ada):
    page = Page("/print/", ada)
    for code in ["b4x4-a", "b4x4-a", "b4x4-b"]:
        upload = SimpleUploadedFile("codes.txt", code.encode())
        page.send({"order-file": upload})
    assert sorted(order.codes for order in PrintOrder.objects.all()) == [["b4x4-a"], ["b4x4-b"]]


class TestAProgramThatSendsOnlyTheCookiesToken:
    @pytest.fixture
    def post(self, ada):
        browser = Page("/print/", ada).browser
        headers = {"X-CSRFToken": browser.cookies["csrftoken"].value}
        return lambda address, **fields: browser.post(address, fields, headers=headers)

    def test_is_caught_posting_twice_but_can_repeat_itself_soon(self, post, clock):
        assert post("/print/", **ORDER).url == post("/print/", **ORDER).url
        forget_after(clock, presses.SECONDS_FROM_PROGRAM + 1)
        post("/print/", **ORDER)
        assert PrintOrder.objects.count() == 2

    def test_can_undo_and_redo_at_once(self, post, client_for, ada):
        for saved in ["true", "false", "true"]:
            post("/play/b4x4-a/save/", saved=saved)
        assert client_for(ada).get("/api/v1/me/puzzles/").json()["count"] == 1

    def test_gets_a_new_maze_each_time(self, post):
        assert len({post("/new/maze/", width=5).url for _ in range(3)}) == 3


def test_a_repeat_that_cannot_wait_any_longer_says_so_and_does_nothing(ada, monkeypatch):
    page, repeats, create = Page("/accounts/tokens/", ada), [], tokens.create

    def create_slowly(*arguments):
        repeats.append(page.send({"name": "script"}))
        return create(*arguments)

    monkeypatch.setattr(tokens, "create", create_slowly)
    monkeypatch.setattr(presses, "WAIT_SECONDS", -1)
    page.send({"name": "script"})
    assert (repeats[0].status_code, ada.api_tokens.count()) == (409, 1)
    assert "still working on your first press" in repeats[0].text


def test_each_wrong_guess_at_a_password_counts_though_it_is_the_same(ada):
    page = Page("/accounts/login/")
    guesses = (page.send({"login": "ada", "password": "a guess"}) for _ in range(50))
    assert any(answer.status_code == 429 for answer in guesses)
