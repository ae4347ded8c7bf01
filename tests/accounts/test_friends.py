import re
from concurrent.futures import ThreadPoolExecutor
from html import unescape

import pytest
from django.db import connection

from accounts import circles, friends, inbox, invitations
from accounts.models import FriendRequest, Friendship
from accounts.pages import friends as friends_page
from tests.accounts.conftest import paths_in, sign_up


def names(client, route):
    return [row["name"] for row in client.get(f"/api/v1/{route}/").json()["results"]]


def add(client, name):
    return client.post("/api/v1/friends/", {"name": name})


def test_a_request_waits_until_it_is_accepted(ada, ben, client_for):
    adas, bens = client_for(ada), client_for(ben)
    assert add(adas, " BEN ").json() == {"name": "ben", "relation": "request_sent"}
    assert names(adas, "friends") == []
    assert names(adas, "friend-requests/sent") == ["ben"]
    assert names(bens, "friend-requests/received") == ["ada"]
    assert add(bens, "ada").json()["relation"] == "friend"
    assert (names(adas, "friends"), names(bens, "friends")) == (["ben"], ["ada"])
    assert not FriendRequest.objects.exists()
    assert str(ben.notices.get()) == "ada wants to be your friend"
    assert str(ada.notices.get()) == "ben accepted your friend request"


def press(client, label):
    """The request that a button on the friends page would send, for sending later."""
    [change] = re.findall(rf'value="([\w-]+)" aria-label="{label}', client.get("/friends/").text)
    fields = {"change": change, "name": label.split()[-1]}
    return lambda: client.post("/friends/change/", fields, format="multipart", follow=True)


def test_accepting_a_request_that_was_just_cancelled_sends_none_back(ada, ben, client_for):
    friends.add(ada, ben)
    accept = press(client_for(ben), "Accept ada")
    friends.remove(ada, ben)
    assert "ada is not asking to be your friend any more" in accept().text
    assert client_for(ben).post("/api/v1/friends/ada/accept/").status_code == 400
    assert (FriendRequest.objects.count(), ada.notices.count()) == (0, 0)
    friends.add(ada, ben)
    for _ in range(2):
        assert "You and ada are friends" in accept().text


def test_cancelling_a_request_that_was_just_accepted_keeps_the_friend(ada, ben, client_for):
    friends.add(ada, ben)
    cancel = press(client_for(ada), "Cancel request to ben")
    friends.accept(ben, ada)
    assert "You and ben are friends" in cancel().text


def test_asking_twice_is_not_accepting(ada, ben):
    assert friends.add(ada, ben) == friends.add(ada, ben) == "request_sent"


def test_removing_ends_a_request_or_a_friendship_for_both(ada, ben, cat, client_for):
    friends.add(ben, ada)
    friends.accept_invitation(cat, ada)
    for name in "ben", "cat":
        assert client_for(ada).delete(f"/api/v1/friends/{name}/").status_code == 204
    assert friends.relation(ben, ada) == friends.relation(cat, ada) == "none"


@pytest.mark.parametrize(
    ("name", "advice"),
    [("ada", "your own name"), ("zed", "Nobody has"), ("", "blank"), (["ben"], "valid string")],
)
def test_a_wrong_name_is_explained(ada, client_for, name, advice):
    response = add(client_for(ada), name)
    assert response.status_code == 400
    assert advice in response.json()["fields"]["name"][0]


def test_a_block_ends_everything_and_holds_both_ways_until_lifted(ada, ben, client_for):
    adas, bens = client_for(ada), client_for(ben)
    friends.accept_invitation(ben, ada)
    assert adas.post("/api/v1/blocks/", {"name": "ben"}).json()["relation"] == "blocked"
    assert (names(adas, "blocks"), names(bens, "blocks")) == (["ben"], [])
    assert not Friendship.objects.exists()
    assert inbox.unread_count(ada) == 0
    assert "Unblock them first" in add(adas, "ben").json()["detail"]
    assert add(bens, "ada").status_code == 400
    assert bens.post(f"/api/v1/invitations/{ada.invitation_key}/").status_code == 400
    bens.delete("/api/v1/blocks/ada/")
    assert circles.is_blocked(ben, ada)
    adas.delete("/api/v1/blocks/ben/")
    assert add(bens, "ada").status_code == 200


def test_a_newcomer_follows_a_link_signs_up_and_accepts(ada, browser_of):
    [link], client = paths_in(invitations.link_of(ada)), browser_of()
    assert f"/accounts/signup/?next={link}" in client.get(link).text
    client.get(sign_up(client, "ben", next=link).url)
    assert not circles.friends_of(ada).exists()
    client.post(link)
    assert [friend.username for friend in circles.friends_of(ada)] == ["ben"]


def test_a_replaced_link_stops_working(ada, ben, client_for, browser_of):
    [old] = paths_in(invitations.link_of(ada))
    [new] = paths_in(client_for(ada).post("/api/v1/me/invitation/").json()["invitation"])
    assert browser_of(ben).post(old).status_code == 404
    assert browser_of(ben).post(new).url == "/friends/"


def test_the_friends_scope_is_me_and_my_friends_who_are_not_suspended(ada, ben, cat, make_player):
    mal = make_player("mal", is_active=False)
    friends.accept_invitation(ben, ada)
    friends.accept_invitation(mal, ada)
    friends.add(ada, cat)
    assert set(circles.members(ada, "friends")) == {ada, ben}


def test_the_limits_say_what_to_do(ada, ben, cat, client_for, monkeypatch):
    monkeypatch.setattr(friends, "MAX_OPEN_REQUESTS", 1)
    monkeypatch.setattr(friends, "MAX_FRIENDS", 1)
    friends.add(ada, ben)
    assert "Cancel some first" in add(client_for(ada), "cat").json()["detail"]
    friends.accept_invitation(cat, ada)
    assert "must remove one first" in add(client_for(ben), "ada").json()["detail"]
    assert friends.relation(ben, ada) == "request_received"


def test_two_who_add_each_other_at_once_become_friends(transactional_db, ada, ben):
    def attempt(pair):
        try:
            friends.add(*pair)
        finally:
            connection.close()

    with ThreadPoolExecutor(2) as pool:
        list(pool.map(attempt, [(ada, ben), (ben, ada)]))
    assert friends.relation(ada, ben) == friends.relation(ben, ada) == "friend"


def test_the_page_keeps_a_mistyped_name(ada, browser_of):
    page = browser_of(ada).post("/friends/", {"name": "bne"}).text
    assert "Nobody has that name" in page
    assert 'value="bne"' in page


def test_each_long_list_on_the_page_turns_by_itself(ada, make_player, client, monkeypatch):
    monkeypatch.setattr(friends_page, "PAGE_SIZE", 1)
    for name in ["ben", "cleo"]:
        friends.accept_invitation(make_player(name), ada)
    for name in ["dev", "eve"]:
        friends.add(make_player(name), ada)
    client.force_login(ada)

    def people_on(html):
        return set(re.findall(r'href="/players/(\w+)/"', html)) - {"ada"}

    first = client.get("/friends/").text
    links = map(unescape, re.findall(r'href="([^"]+)">Next<', first))
    assert people_on(first) == {"ben", "dev"}
    turned = [people_on(client.get(f"/friends/{link}").text) for link in links]
    assert turned == [{"ben", "eve"}, {"cleo", "dev"}]
