import re

import pytest
from django.core.exceptions import ValidationError
from django.http import Http404

from accounts import circles, friends, groups
from accounts.models import PlayerGroup


@pytest.fixture
def club(ada, ben):
    group = groups.create(ada, "Chess club")
    groups.join(ben, group)
    return group


def test_a_group_is_started_and_joined_by_its_link(ada, ben, client_for):
    made = client_for(ada).post("/api/v1/groups/", {"name": " Class \n 5B "}).json()
    key = made["invitation"].split("/")[-2]
    for _ in range(2):
        joined = client_for(ben).post(f"/api/v1/group-invitations/{key}/").json()
    assert joined == made | {"name": "Class 5B", "owner": "ada", "size": 2, "invitation": None}
    assert circles.scopes(ben) == [("friends", "Friends"), (made["scope"], "Class 5B")]
    assert set(circles.members(ben, made["scope"])) == {ada, ben}


def test_only_the_owner_sees_the_link(club, ada, ben, browser_of):
    assert club.invitation_key in browser_of(ada).get(club.get_absolute_url()).text
    assert club.invitation_key not in browser_of(ben).get(club.get_absolute_url()).text


@pytest.mark.parametrize(
    ("method", "route", "success"),
    [("put", "", 200), ("delete", "", 204), ("post", "invitation/", 200)],
)
def test_only_the_owner_changes_a_group(club, ada, ben, cat, client_for, method, route, success):
    url = f"/api/v1/groups/{club.pk}/{route}"
    answers = [getattr(client_for(who), method)(url, {"name": "Go"}) for who in (cat, ben, ada)]
    assert [answer.status_code for answer in answers] == [404, 403, success]


def test_a_stranger_sees_nothing_of_a_group(club, cat, client_for):
    for url in f"/groups/{club.pk}/", f"/api/v1/groups/{club.pk}/members/":
        assert client_for(cat).get(url).status_code == 404
    with pytest.raises(Http404):
        circles.members(cat, club.scope)


@pytest.mark.parametrize("scope", ["", "all", "group:", "group:x", "group:٣", "group:" + "9" * 99])
def test_an_unknown_scope_is_invalid(ada, scope):
    with pytest.raises(ValidationError, match="Use “friends”"):
        circles.members(ada, scope)


def test_a_member_may_leave_and_the_owner_may_remove(club, ada, ben, cat, client_for):
    groups.join(cat, club)

    def remove(who, name):
        return client_for(who).delete(f"/api/v1/groups/{club.pk}/members/{name}/").status_code

    assert (remove(ben, "cat"), remove(ada, "ada")) == (403, 400)
    assert (remove(ben, "ben"), remove(ada, "cat")) == (204, 204)
    assert list(groups.members_of(club)) == [ada]


def test_someone_whom_the_owner_blocked_cannot_join(club, ada, cat):
    friends.block(ada, cat)
    with pytest.raises(ValidationError, match="cannot join"):
        groups.join(cat, club)


def test_the_limits_say_what_to_do_and_leave_nothing_half_made(club, ada, cat, monkeypatch):
    monkeypatch.setattr(groups, "MAX_MEMBERS", 2)
    monkeypatch.setattr(groups, "MAX_GROUPS", 1)
    with pytest.raises(ValidationError, match="is full"):
        groups.join(cat, club)
    with pytest.raises(ValidationError, match="Leave one first"):
        groups.create(ada, "Go club")
    assert PlayerGroup.objects.get() == club


@pytest.mark.parametrize("name", ["", "\u200b", "a\0", "a\x07", "x" * 61, None])
def test_a_name_that_cannot_be_shown_is_refused(ada, client_for, name):
    assert "name" in client_for(ada).post("/api/v1/groups/", {"name": name}).json()["fields"]


def test_the_owner_runs_a_group_from_its_page(club, ada, cat, browser_of):
    client, url, old = browser_of(ada), club.get_absolute_url(), f"/join/{club.invitation_key}/"
    assert "&lt;b&gt;Go" in client.post(url, {"name": "<b>Go"}, follow=True).text
    assert "ben is no longer in" in client.post(f"{url}remove/", {"name": "ben"}, follow=True).text
    client.post(f"{url}link/")
    assert browser_of(cat).post(old).status_code == 404
    assert "You are in no group" in client.post(f"{url}delete/", follow=True).text


def test_a_method_that_a_group_lacks_is_refused(club, ada, client_for):
    for method in "OPTIONS", "PATCH":
        assert client_for(ada).generic(method, f"/api/v1/groups/{club.pk}/").status_code == 405


def test_the_challenge_buttons_lead_to_a_form_with_the_rivals_chosen(club, ada, ben, browser_of):
    friends.accept_invitation(ben, ada)
    client = browser_of(ada)
    choices = {
        club.get_absolute_url(): f'value="{club.pk}" selected',
        "/friends/": 'name="invite" value="ben"',
    }
    for page, chosen in choices.items():
        link = re.search(r'href="(/challenges/new/[^"]*)"', client.get(page).text)[1]
        assert chosen in client.get(link).text
