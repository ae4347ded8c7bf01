import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection
from django.test import Client

from accounts import groups, invitations
from accounts.models import Player
from accounts.signin.adapter import AccountAdapter
from mazesite.settings import accounts as site_settings
from tests.accounts.conftest import sign_in, sign_up, who
from tests.conftest import PASSWORD

NEW = {"password1": "round and round the garden", "password2": "round and round the garden"}


def test_a_player_signs_up_out_and_in_and_returns_to_where_they_were(browser_of):
    client = browser_of()
    assert sign_up(client, "Ada", next="/friends/").url == "/friends/"
    assert who(client) == "Ada"
    client.post("/accounts/logout/")
    assert who(client) is None
    assert sign_in(client, "ada", next="/groups/").url == "/groups/"
    assert who(client) == "Ada"


def test_every_way_between_the_forms_keeps_the_destination(browser_of):
    for page, link in [("login", "signup"), ("signup", "login"), ("login", "password/reset")]:
        html = browser_of().get(f"/accounts/{page}/?next=/friends/").text
        assert f'href="/accounts/{link}/?next=%2Ffriends%2F"' in html
        assert 'name="next" value="/friends/"' in html


def test_a_destination_on_another_site_is_ignored(ada, browser_of):
    assert sign_in(browser_of(), "ada", next="https://elsewhere.example/").url == "/"


def test_the_sites_own_hasher_stores_argon2id(browser_of, settings):
    settings.PASSWORD_HASHERS = site_settings.PASSWORD_HASHERS
    sign_up(browser_of(), "ada")
    assert Player.objects.get().password.startswith("argon2$argon2id$v=19$m=19456,t=2,p=1$")
    assert sign_in(browser_of(), "ada").status_code == 302


def test_a_weak_password_is_refused_and_the_name_is_kept(browser_of):
    page = sign_up(browser_of(), "ada", password1="password", password2="password").text
    assert "too common" in page
    assert 'value="ada"' in page


def test_an_address_too_long_to_store_is_refused(browser_of):
    assert "at most 254" in sign_up(browser_of(), "ada", email="a" * 250 + "@home.example").text


def test_a_class_behind_one_address_signs_up_and_in_within_a_minute(browser_of):
    for name in (f"pupil{number:02}" for number in range(1, 41)):
        assert sign_up(browser_of(), name, email="teacher@school.example").status_code == 302
        assert sign_in(browser_of(), name, "a slip of the finger").status_code == 200
        assert sign_in(browser_of(), name).status_code == 302


def test_two_who_race_for_one_name_make_one_account(transactional_db, monkeypatch):
    both_validated = threading.Barrier(2, timeout=60)

    def new_user(adapter, request):
        both_validated.wait()
        return Player()

    def attempt(name):
        try:
            return sign_up(Client(), name).status_code
        finally:
            connection.close()

    monkeypatch.setattr(AccountAdapter, "new_user", new_user)
    with ThreadPoolExecutor(2) as pool:
        assert sorted(pool.map(attempt, ["ada", "ADA"])) == [200, 302]
    assert Player.objects.count() == 1


def test_changing_the_password_signs_out_other_devices(ada, browser_of):
    here, elsewhere = browser_of(ada), browser_of(ada)
    wrong = here.post("/accounts/password/change/", {"oldpassword": "a guess", **NEW})
    assert "not your current password" in wrong.text
    here.post("/accounts/password/change/", {"oldpassword": PASSWORD, **NEW})
    assert (who(here), who(elsewhere)) == ("ada", None)
    assert sign_in(elsewhere, "ada", NEW["password1"]).status_code == 302


def test_a_suspended_player_is_told_so(make_player, browser_of):
    make_player("mal", is_active=False)
    client = browser_of()
    assert "suspended" in client.get(sign_in(client, "MAL").url).text
    assert who(client) is None


def test_me_answers_a_guest_and_sets_the_csrf_cookie(client_for):
    response = client_for().get("/api/v1/me/")
    assert response.json() == {
        "player": None,
        "email": None,
        "unread": 0,
        "invitation": None,
        "language": "en",
    }
    assert response.cookies["csrftoken"].value


class TestAClosedSite:
    @pytest.fixture(autouse=True)
    def _closed(self, settings):
        settings.INVITE_ONLY = True

    @pytest.mark.parametrize("destination", ["", "/friends/", "/invite/f00/", "/join/f00/", "//["])
    def test_refuses_sign_up_without_an_invitation(self, browser_of, destination):
        response = sign_up(browser_of(), "eve", next=destination)
        assert response.status_code == 403
        assert "by invitation" in response.text
        assert not Player.objects.exists()

    def test_admits_the_holder_of_a_friends_or_a_groups_link(self, ada, browser_of):
        for name, host in [("ben", ada), ("cat", groups.create(ada, "5B"))]:
            client = browser_of()
            sign_up(client, name, next=invitations.link_of(host))
            assert who(client) == name

    def test_refuses_a_link_that_was_replaced(self, ada, browser_of):
        old = invitations.link_of(ada)
        invitations.renew(ada)
        assert sign_up(browser_of(), "eve", next=old).status_code == 403
