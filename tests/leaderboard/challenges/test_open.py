from datetime import timedelta

import pytest
from django.utils import timezone

from leaderboard import moderation
from leaderboard.challenges import entering
from leaderboard.models import Challenge, Run
from tests.challenging import DAY, create, enter, look, names, race, refusal, win
from tests.conftest import PASSWORD
from tests.playing import MAZE, winning_log


def sign_in(guest, name):
    fields = {"login": name, "password": PASSWORD}
    assert guest.client.post("/accounts/login/", fields, format="multipart").status_code == 302


def test_the_creators_best_run_is_the_time_to_beat(as_ada, as_player, settings):
    as_ada.play(gap_ms=300)
    best = as_ada.play(gap_ms=200)
    created = as_ada.post("challenges/", code=f" {MAZE.upper()} ").json()
    assert created["url"] == f"{settings.SITE_URL}/challenges/{created['id']}/"
    seen = look(as_player(), created["id"])
    assert (seen["mode"], seen["code"], seen["creator"]) == ("open", MAZE, "ada")
    row = {"rank": 1, "player": "ada", "time_ms": best["time_ms"], "run": best["id"]}
    assert seen["results"] == [row]
    assert seen["to_beat"]["time_ms"] == best["time_ms"]


def test_results_hold_each_players_best_ranked_run_through_the_challenge(as_ada, as_ben, as_cy):
    as_ada.play(gap_ms=200)
    challenge = create(as_ada, code=MAZE)
    race(as_ben, challenge, 300)
    best = race(as_ben, challenge, 100)
    assert race(as_ben, challenge, 1)["status"] == "held"
    as_cy.play(gap_ms=50)
    seen = look(as_ben, challenge)
    assert (names(seen), seen["count"], seen["me"]["run"]) == (["ben", "ada"], 2, best["id"])
    assert look(as_ada, challenge)["me"]["rank"] == 2


def test_a_guests_run_joins_the_results_once_it_is_claimed(as_ada, as_player, ben):
    challenge, guest = create(as_ada, code=MAZE), as_player()
    race(guest, challenge)
    assert names(look(guest, challenge)) == []
    sign_in(guest, "ben")
    assert names(look(guest, challenge)) == ["ben"]


def test_a_guest_can_send_a_time_and_owns_the_challenge_after_signing_in(as_player, ben):
    guest = as_player()
    result = guest.play()
    challenge = create(guest, code=MAZE)
    to_beat = look(guest, challenge)["to_beat"]
    assert (to_beat["player"], to_beat["time_ms"]) == (None, result["time_ms"])
    sign_in(guest, "ben")
    seen = look(guest, challenge)
    assert (seen["creator"], names(seen)) == ("ben", ["ben"])


def test_the_rivals_pace_is_ten_times_and_no_moves(as_ada):
    result = as_ada.play()
    to_beat = look(as_ada, create(as_ada, code=MAZE))["to_beat"]
    assert set(to_beat) == {"player", "time_ms", "marks"}
    marks = to_beat["marks"]
    assert (len(marks), marks[-1]) == (10, result["time_ms"])
    assert marks == sorted(marks)
    assert marks[4] == pytest.approx(result["time_ms"] / 2, abs=150)


def test_an_assisted_run_is_no_time_to_beat(as_ada):
    as_ada.post(f"puzzles/{MAZE}/solution/")
    as_ada.play()
    assert look(as_ada, create(as_ada, code=MAZE))["to_beat"] is None


def test_the_deadline_names_a_winner_and_shuts_out_later_runs(as_ada, as_ben, clock):
    as_ada.play(gap_ms=200)
    challenge = create(as_ada, code=MAZE)
    clock.shift(7 * DAY - 2)
    assert look(as_ben, challenge)["winner"] is None
    late = enter(as_ben, challenge)
    assert win(as_ben, late)["status"] == "ranked"
    seen = look(as_ben, challenge)
    assert (seen["status"], seen["winner"]["player"], names(seen)) == ("over", "ada", ["ada"])
    assert refusal(as_ben.post(f"challenges/{challenge}/runs/")) == (409, "challenge_closed")


def test_where_only_a_first_attempt_ranks_an_earlier_one_counts(as_ada, as_ben):
    code = as_ada.post("puzzles/", kind="sudoku", level="easy").json()["code"]
    first = as_ben.finish(as_ben.open(code), winning_log(code))
    challenge = create(as_ada, code=code)
    assert race(as_ben, challenge)["status"] == "unranked"
    assert look(as_ben, challenge)["me"]["run"] == first["id"]


def test_results_follow_rulings_and_suspensions(as_ada, as_ben, ada):
    as_ada.play(gap_ms=200)
    challenge = create(as_ada, code=MAZE)
    slower, faster = race(as_ben, challenge, 300), race(as_ben, challenge, 100)
    moderation.rule(Run.objects.get(pk=faster["id"]), Run.Ruling.REMOVED)
    assert names(look(as_ben, challenge)) == ["ada", "ben"]
    moderation.suspend(ada)
    seen = look(as_ben, challenge)
    assert (names(seen), seen["to_beat"]["time_ms"]) == (["ben"], slower["time_ms"])


def test_deleting_the_creator_leaves_the_challenge_whole(as_ada, as_ben, as_cy, ada):
    as_ada.play()
    challenge = create(as_ada, code=MAZE, invite=["ben"])
    race(as_ben, challenge)
    ada.delete()
    race(as_cy, challenge, 200)
    seen = look(as_ben, challenge)
    assert (seen["creator"], names(seen)) == (None, ["ben", "cy"])
    assert as_ben.client.get(f"/challenges/{challenge}/").status_code == 200


def test_equal_times_go_to_whoever_finished_first(as_ada, as_ben):
    challenge = create(as_ada, code=MAZE)
    assert race(as_ben, challenge)["time_ms"] == race(as_ada, challenge)["time_ms"]
    seen = look(as_ada, challenge)
    assert (names(seen), seen["me"]["rank"]) == (["ben", "ada"], 2)


@pytest.mark.parametrize(
    ("fields", "at_fault"),
    [
        ({}, "code"),
        ({"code": ["x"]}, "code"),
        ({"code": MAZE, "mode": "sealed"}, "code"),
        ({"mode": "secret"}, "mode"),
        ({"mode": {"a": 1}}, "mode"),
        ({"mode": "fog", "kind": "sudoku"}, "mode"),
        ({"mode": "sealed", "kind": "chess"}, "kind"),
        ({"mode": "sealed", "width": 9999}, "width"),
        ({"mode": "sealed", "kind": "sudoku", "method": "permutation"}, "method"),
        ({"code": MAZE, "invite": "ben"}, "invite"),
        ({"code": MAZE, "invite": ["nobody"]}, "invite"),
        ({"code": MAZE, "invite": ["a\x00"]}, "invite"),
        ({"code": MAZE, "invite": ["ada"] * 101}, "invite"),
        ({"code": MAZE, "group": 10**30}, "group"),
        ({"code": MAZE, "deadline": "soon"}, "deadline"),
        ({"code": MAZE, "deadline": "2001-01-01T00:00:00Z"}, "deadline"),
        ({"code": MAZE, "deadline": "9999-12-31T23:59:59-12:00"}, "deadline"),
    ],
)
def test_a_bad_request_names_its_field_and_stores_nothing(as_ada, fields, at_fault):
    response = as_ada.post("challenges/", **fields)
    assert (response.status_code, list(response.json()["fields"])) == (400, [at_fault])
    assert not Challenge.objects.exists()


def test_a_deadline_can_be_chosen(as_ada):
    deadline = timezone.now() + timedelta(hours=2)
    challenge = create(as_ada, code=MAZE, deadline=deadline.isoformat())
    assert Challenge.objects.get(pk=challenge).closes_at == deadline


def test_an_unknown_challenge_is_not_found(as_ada):
    assert refusal(as_ada.get("challenges/nosuch/")) == (404, "not_found")
    assert refusal(as_ada.post("challenges/nosuch/runs/")) == (404, "not_found")


def test_a_run_in_no_challenge_costs_its_finish_one_query(as_ada, django_assert_num_queries):
    run = Run.objects.select_related("player", "puzzle").get(pk=as_ada.play()["id"])
    with django_assert_num_queries(1):
        entering.follow(run)
