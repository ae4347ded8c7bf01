from django.db import models

from accounts import circles, friends, groups, inbox, tokens
from accounts.models import Player
from leaderboard import moderation
from puzzles.models import StoredPuzzle
from tests.conftest import PASSWORD
from tests.play.players.conftest import rank


def test_deleting_takes_a_player_off_every_board_and_count(ada, ben, client_for):
    moderation.report(ben, rank(ada, "b5x5-one", 1000), "Too quick")
    rank(ben, "b5x5-one", 2000)
    friends.accept_invitation(ada, ben)
    groups.join(ada, groups.create(ben, "His"))
    groups.join(ben, groups.create(ada, "Hers"))
    _, secret = tokens.create(ada, "Script")
    here, elsewhere = client_for(ada), client_for(ada)

    assert here.post("/api/v1/me/deletion/", {"password": PASSWORD}).status_code == 204

    board = client_for().get("/api/v1/leaderboards/b5x5-one/").json()
    assert [(row["rank"], row["player"]) for row in board["results"]] == [(1, "ben")]
    assert board["count"] == 1
    assert [(group.name, group.size) for group in groups.groups_of(ben)] == [("His", 1)]
    assert not circles.friends_of(ben).exists()
    assert inbox.unread_count(ben) == 0
    assert tokens.use(secret) is None
    assert elsewhere.get("/api/v1/me/").json()["player"] is None
    assert StoredPuzzle.objects.get().maker is None


def test_the_page_deletes_only_with_the_password(ada, client):
    client.force_login(ada)
    assert "not your password" in client.post("/accounts/delete/", {"password": "a guess"}).text
    assert Player.objects.exists()
    assert client.post("/accounts/delete/", {"password": PASSWORD}).url == "/"
    assert not Player.objects.exists()


def test_no_table_can_keep_a_player_from_leaving():
    relations = [f for f in Player._meta.get_fields(include_hidden=True) if f.one_to_many]
    assert {relation.on_delete for relation in relations} == {models.CASCADE, models.SET_NULL}


def test_a_challenge_outlives_its_creator_and_their_time_to_beat(ada, ben, client_for):
    rank(ada, "b5x5-one", 1000)
    made = client_for(ada).post("/api/v1/challenges/", {"code": "b5x5-one", "invite": ["ben"]})
    client_for(ada).post("/api/v1/me/deletion/", {"password": PASSWORD})
    bens, url = client_for(ben), f"/api/v1/challenges/{made.json()['id']}/"
    assert bens.get(url).json()["results"] == []
    assert bens.get(made.json()["url"]).status_code == 200
    assert bens.post(f"{url}runs/").status_code == 201
