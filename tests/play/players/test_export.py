import json

from django.apps import apps

from accounts import friends, groups, tokens
from accounts.models import Player
from leaderboard.models import Run
from play.players import export
from tests.play.players.conftest import rank


def download(client, url="/api/v1/me/export/"):
    return client.get(url).getvalue().decode()


def test_every_relation_to_a_player_is_exported_or_is_known_to_be_someone_elses(ada, client_for):
    relations = {
        str(relation.field)
        for relation in Player._meta.get_fields(include_hidden=True)
        if relation.auto_created and (relation.one_to_many or relation.one_to_one)
    }
    assert set(json.loads(download(client_for(ada)))) | export.NOT_THEIRS == relations | {"player"}


def test_every_secret_column_still_exists_under_that_name():
    columns = {str(field) for model in apps.get_models() for field in model._meta.fields}
    assert columns >= export.SECRET


def test_the_file_holds_my_rows_with_names_and_codes_in_place_of_ids(ada, ben, client_for):
    rank(ada, "b5x5-one", 3000)
    rank(ben, "b5x5-two", 3000)
    friends.accept_invitation(ada, ben)
    groups.create(ada, "Клуб")
    data = json.loads(download(client_for(ada), "/accounts/export/"))
    [run] = data["leaderboard.Run.player"]
    assert (run["puzzle"], run["time_ms"], run["log"]) == ("b5x5-one", 3000, [[0, "R"]])
    assert data["player"]["username"] == "ada"
    assert data["accounts.Friendship.player"][0]["friend"] == "ben"
    assert data["accounts.Membership.player"][0]["group"] == "Клуб"


def test_the_file_gives_away_no_secret(sealed_run, ada, ben, client_for):
    token, _ = tokens.create(ada, "Script")
    friends.block(ben, ada)
    Run.objects.filter(pk=rank(ada, "b5x5-one", 1).pk).update(state={"mines": "lie here"})
    text = download(client_for(ada))
    for secret in "hushhush", "lie here", '"ben"', token.digest, ada.password, ada.invitation_key:
        assert secret not in text
    runs = {run["id"]: run for run in json.loads(text)["leaderboard.Run.player"]}
    assert (runs[sealed_run.pk]["time_ms"], runs[sealed_run.pk]["log"]) == (4000, None)


def test_challenges_orders_and_word_lists_are_in_the_file(ada, ben, client_for):
    client = client_for(ada)
    sealed = {"mode": "sealed", "kind": "maze", "width": 8, "height": 8, "invite": ["ben"]}
    challenge = client.post("/api/v1/challenges/", sealed).json()["id"]
    client.post(f"/api/v1/challenges/{challenge}/runs/")
    client.post("/api/v1/print-orders/", {"codes": ["b5x5-one"], "title": "Homework"})
    ada.word_lists.create(name="Pets", words="cat purrs", word_count=1, characters=9)
    text = download(client)
    for mine in challenge, "Homework", "cat purrs":
        assert mine in text
    assert Run.objects.get().puzzle.code.partition("-")[2] not in text
    assert challenge in download(client_for(ben))
