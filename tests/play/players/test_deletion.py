from itertools import pairwise

import pytest
from django.apps import apps
from django.conf import settings
from django.db import connection, models, transaction

from accounts import circles, friends, groups, inbox, tokens
from accounts.models import AccountDeletion, Notice, Player
from background import batches
from leaderboard import moderation
from leaderboard.models import Best, BoardSize, Report, Run
from mazesite import tasks
from play.players import deletion
from puzzles.models import StoredPuzzle
from tests.conftest import PASSWORD
from tests.play.players.conftest import rank

BATCH = 3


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


@pytest.fixture
def large_account(ada, ben, monkeypatch):
    """Ada has several batches of rows, in her own tables and in those that refer to hers."""
    monkeypatch.setattr(batches, "MOST_ROWS", BATCH)
    for number in range(3 * BATCH):
        moderation.report(ben, rank(ada, f"b4x4-n{number}", 1000), "Too quick")
        inbox.notify([ada], sender=ben, text="waved", url=f"/{number}/")
    rank(ben, "b4x4-n0", 2000)
    groups.join(ben, groups.create(ada, "Hers"))


def what_is_stored():
    return {model: model._base_manager.count() for model in apps.get_models()}


@pytest.mark.django_db(transaction=True)
def test_no_transaction_removes_more_than_a_batch_of_runs_reports_or_notices(ada, large_account):
    def left():
        return sum(model.objects.count() for model in (Run, Report, Notice))

    counts = [left()]

    def count_at_commit(execute, sql, *arguments):
        if sql.startswith("DELETE"):
            transaction.on_commit(lambda: counts.append(left()))
        return execute(sql, *arguments)

    with connection.execute_wrapper(count_at_commit):
        deletion.delete_account(ada)
    assert counts[-1] == 1
    assert max(before - after for before, after in pairwise(counts)) == BATCH


@pytest.mark.parametrize("table", [Best, Notice, Report, Run, Player])
def test_a_deletion_that_is_cut_short_stays_closed_and_a_worker_ends_it(
    ada, ben, large_account, client_for, clock, table
):
    with transaction.atomic():
        Player.objects.get(pk=ada.pk).delete()
        after_one_step = what_is_stored()
        transaction.set_rollback(True)

    def die(execute, sql, *arguments):
        if sql.startswith(f'DELETE FROM "{table._meta.db_table}"'):
            raise SystemExit
        return execute(sql, *arguments)

    with connection.execute_wrapper(die), pytest.raises(SystemExit):
        deletion.delete_account(ada)
    assert client_for().get("/api/v1/players/ada/").status_code == 404
    assert not Player.objects.get(pk=ada.pk).check_password(PASSWORD)

    tasks.resume_deletions()
    assert AccountDeletion.objects.exists(), "the request may still be at work"
    clock.shift(settings.PRINT_LEASE_SECONDS + 1)
    tasks.resume_deletions()
    assert what_is_stored() == after_one_step
    assert sum(BoardSize.objects.values_list("players", flat=True)) == 1


def test_what_a_request_has_no_time_for_is_left_to_a_worker(
    ada, large_account, client_for, monkeypatch
):
    monkeypatch.setattr(deletion, "REQUEST_SECONDS", -1)
    here, elsewhere = client_for(ada), client_for(ada)
    assert here.post("/api/v1/me/deletion/", {"password": PASSWORD}).status_code == 204
    assert elsewhere.get("/api/v1/me/").json()["player"] is None
    assert elsewhere.get("/api/v1/leaderboards/b4x4-n0/").json()["count"] == 1
    assert ada.runs.exists()

    tasks.resume_deletions()
    assert list(Player.objects.values_list("username", flat=True)) == ["ben"]
    assert Run.objects.count() == 1
