from datetime import timedelta

import pytest
from django.contrib.auth.models import Permission
from django.utils import timezone

from accounts.models import Player
from leaderboard import moderation
from leaderboard.models import Report
from leaderboard.runs.finishing import finish
from leaderboard.runs.opening import own_run
from puzzles.models import Reveal, StoredPuzzle
from tests.playing import MAZE, winning_log

RUNS = "/admin/leaderboard/run/"


@pytest.fixture
def moderator(client, make_player):
    staff = make_player("moderator", is_staff=True)
    names = ["change_run", "change_player", "delete_player"]
    staff.user_permissions.set(Permission.objects.filter(codename__in=names))
    client.force_login(staff)
    return client


def act(moderator, url, action, pk):
    assert moderator.post(url, {"action": action, "_selected_action": pk}).status_code == 302


def test_the_queue_lists_held_and_reported_runs_only(as_player, ada, ben, moderator):
    held, reported, sound = (as_player(ada).play(gap_ms=gap)["id"] for gap in (0, 100, 200))
    assert as_player(ben).post(f"runs/{reported}/report/", note="<b>Odd</b>").status_code == 204

    queue = moderator.get(RUNS, {"queue": "waiting"}).text

    assert [run in queue for run in (held, reported, sound)] == [True, True, False]
    assert "&lt;b&gt;Odd" in moderator.get(f"{RUNS}{reported}/change/").text


def test_a_run_is_reported_once_by_each_player_and_never_by_its_own(as_player, ada, ben):
    run = as_player(ada).play()["id"]
    page = as_player(ben).client

    for note in ("first", "second"):
        page.post(f"/runs/{run}/report/", {"note": note}, format="multipart")

    assert Report.objects.get().note == "second"
    assert as_player(ada).post(f"runs/{run}/report/").status_code == 400
    assert as_player().post(f"runs/{run}/report/").status_code == 401
    assert as_player().names_on_board() == ["ada"]


def test_restoring_a_held_run_ranks_it_and_frees_the_runs_after_it(as_player, ada, moderator):
    me = as_player(ada)
    held = me.play(gap_ms=0)["id"]
    me.clock.shift(1)
    me.post(f"puzzles/{MAZE}/solution/")
    assert me.play()["status"] == "assisted"

    act(moderator, RUNS, "restore", held)

    assert me.board()["me"]["run"] == held
    assert [run["status"] for run in me.get("runs/").json()["results"]] == ["ranked", "ranked"]


def test_removing_a_run_brings_back_the_next_best_and_settles_reports(
    as_player, ada, ben, moderator
):
    me = as_player(ada)
    slow, fast = me.play(gap_ms=200)["id"], me.play(gap_ms=100)["id"]
    as_player(ben).post(f"runs/{fast}/report/")
    form = {"ruling": "removed", "reports-TOTAL_FORMS": 0, "reports-INITIAL_FORMS": 0}

    assert moderator.post(f"{RUNS}{fast}/change/", form).status_code == 302

    assert me.board()["me"]["run"] == slow
    assert "moderator" in me.get("runs/").json()["results"][0]["reason"]
    assert not Report.objects.exists()


def test_a_suspension_takes_a_player_off_the_boards_until_it_is_lifted(as_player, ada, moderator):
    me = as_player(ada)
    run = me.play()["id"]

    act(moderator, "/admin/accounts/player/", "suspend", ada.pk)
    assert as_player().board()["count"] == 0
    assert as_player().post(f"runs/{run}/replay/").status_code == 404
    assert me.get("me/puzzles/").status_code == 401

    act(moderator, "/admin/accounts/player/", "lift_suspension", ada.pk)
    assert as_player().names_on_board() == ["ada"]


def test_deleting_a_player_in_the_admin_updates_the_count(as_player, ada, ben, moderator):
    as_player(ada).play(), as_player(ben).play()

    moderator.post(f"/admin/accounts/player/{ada.pk}/delete/", {"post": "yes"})

    assert (as_player().board()["count"], as_player().names_on_board()) == (1, ["ben"])


def test_staff_can_watch_a_held_run_and_it_is_a_reveal_for_them_too(as_player, ada, moderator):
    watch = f"{RUNS}{as_player(ada).play(gap_ms=0)['id']}/watch/"

    assert moderator.get(watch).status_code == 405
    assert as_player(ada).client.post(watch).status_code == 302
    assert len(moderator.post(watch).context["replay"]["moves"]) == len(winning_log())
    assert Reveal.objects.get().player.username == "moderator"


def test_removing_a_first_finish_takes_away_the_freedom_to_look(as_ada, moderator):
    first = as_ada.play()["id"]
    as_ada.post(f"puzzles/{MAZE}/solution/")
    assert as_ada.play(gap_ms=200)["status"] == "ranked"

    act(moderator, RUNS, "remove", first)

    assert as_ada.names_on_board() == []


def test_a_seal_holds_for_staff_even_on_their_own_run(as_player, make_player):
    me = as_player(make_player("admin", is_staff=True, is_superuser=True))
    run = me.play()["id"]
    StoredPuzzle.objects.update(sealed_until=timezone.now() + timedelta(days=1))

    assert me.client.post(f"{RUNS}{run}/watch/").status_code == 409
    assert MAZE not in me.client.get(f"{RUNS}{run}/change/").text


def test_a_finish_that_waited_behind_a_suspension_stays_off_the_board(as_ada, ada, clock):
    run = own_run(ada, as_ada.start())
    moderation.suspend(Player.objects.get(pk=ada.pk))
    clock.shift(5)

    finish(run, winning_log())

    assert as_ada.board()["count"] == 0


def test_runs_can_be_searched_by_a_whole_code_or_its_link(as_ada, moderator):
    wanted, other = as_ada.play()["id"], as_ada.play("b4x4-a")["id"]

    def found(words):
        page = moderator.get(RUNS, {"q": words}).text
        return [run for run in (wanted, other) if run in page]

    assert found(MAZE) == found(f"https://example.org/play/{MAZE.upper()}/") == [wanted]
    assert found(MAZE[:-1]) == found("b9999x1-") == []
    assert found("ada") == [wanted, other]
