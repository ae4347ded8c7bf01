from datetime import timedelta

import pytest
from django.utils import timezone

from accounts import friends
from leaderboard import moderation, tasks
from leaderboard.challenges import ending, news
from leaderboard.models import Challenge, Run
from leaderboard.signals import challenge_ended
from puzzles.templatetags.puzzles import duration
from tests.challenging import (
    DAY,
    HOUR,
    MINUTE,
    at_once,
    create,
    create_sealed,
    enter,
    inbox_of,
    look,
    names,
    race,
    refusal,
    secret_code,
    submit,
    win,
)
from tests.playing import MAZE, winning_log


@pytest.fixture
def endings():
    """The id of each challenge for which `challenge_ended` is sent."""
    sent = []
    challenge_ended.connect(note := lambda challenge, **_: sent.append(challenge.pk))
    yield sent
    challenge_ended.disconnect(note)


def results_told(player):
    told = player.notices.filter(key__startswith="challenge.result.").order_by("pk")
    return [str(notice) for notice in told]


def close(who, challenge, **fields):
    response = who.post(f"challenges/{challenge}/close/", **fields)
    assert response.status_code == 200, response.content
    return response.json()


def cancel(who, challenge):
    return who.client.delete(f"/api/v1/challenges/{challenge}/")


def states(seen):
    return {each["name"]: each["state"] for each in seen["players"]}


@pytest.mark.parametrize("mode", ["open", "sealed"])
def test_closing_names_the_winner_and_tells_everyone_once(
    as_ada, as_ben, as_cy, ada, ben, cy, endings, mode
):
    challenge = create_sealed(as_ada, mode=mode, invite=["ben", "cy"], title="Friday")
    time = duration(race(as_ben, challenge)["time_ms"])

    seen = close(as_ada, challenge)
    as_ada.clock.shift(1)
    assert close(as_ada, challenge) == seen
    ending.end(Challenge.objects.get())
    ending.sweep()

    assert (seen["status"], seen["winner"]["player"]) == ("over", "ben")
    assert seen["code"]
    assert results_told(ben) == [f"You won “Friday” in {time}"]
    assert results_told(ada) == results_told(cy) == [f"ben won “Friday” in {time}"]
    assert endings == [challenge]
    assert refusal(as_cy.post(f"challenges/{challenge}/runs/")) == (409, "challenge_closed")


def test_closing_lets_a_run_under_way_finish_and_win(as_ada, as_ben, as_cy, ada):
    challenge = create_sealed(as_ada)
    race(as_ben, challenge, 300)
    run = enter(as_cy, challenge)

    seen = close(as_ada, challenge)
    assert (seen["status"], seen["code"], seen["winner"]) == ("closing", None, None)
    assert results_told(ada) == []

    time = duration(win(as_cy, run)["time_ms"])
    assert results_told(ada) == [f"cy won the challenge (Maze) in {time}"]


def test_the_creator_can_stop_waiting_for_a_run_under_way(as_ada, as_ben, as_cy):
    challenge = create_sealed(as_ada)
    race(as_ben, challenge, 300)
    run = enter(as_cy, challenge)

    assert close(as_ada, challenge, wait=False)["status"] == "over"

    assert win(as_cy, run)["status"] == "unranked"
    seen = look(as_ada, challenge)
    assert (seen["winner"]["player"], states(seen)["cy"]) == ("ben", "unfinished")


def test_the_sweep_ends_a_challenge_that_nobody_is_looking_at(as_ada, as_ben, ada, clock, endings):
    soon = (timezone.now() + timedelta(minutes=5)).isoformat()
    due, empty = (create_sealed(as_ada, deadline=soon, title=title) for title in "AB")
    create_sealed(as_ada)
    time = duration(race(as_ben, due)["time_ms"])
    clock.shift(5 * MINUTE)

    tasks.end_challenges()
    tasks.end_challenges()

    assert sorted(endings) == sorted([due, empty])
    assert set(results_told(ada)) == {f"ben won “A” in {time}", "“B” ended with no winner"}


def test_a_look_ends_it_when_no_worker_is_running(as_ada, as_player, ada, clock):
    challenge = create_sealed(as_ada)
    clock.shift(7 * DAY)
    assert look(as_player(), challenge)["ended_at"]
    assert results_told(ada) == ["The challenge (Maze) ended with no winner"]


def test_an_old_result_is_recorded_but_is_not_news(as_ada, ada, clock, endings):
    challenge = create_sealed(as_ada)
    clock.shift(11 * DAY)
    ending.sweep()
    assert (endings, results_told(ada)) == ([challenge], [])


@pytest.mark.django_db(transaction=True)
def test_endings_at_the_same_moment_act_once(as_ada, as_ben, ada, ben, clock, endings):
    challenge = create_sealed(as_ada)
    race(as_ben, challenge)
    clock.shift(7 * DAY)
    copies = [Challenge.objects.select_related("puzzle").get() for _ in range(6)]
    ways = [ending.end, lambda copy: ending.close(ada, copy), lambda _: ending.sweep()] * 2

    at_once(lambda pair: pair[0](pair[1]), list(zip(ways, copies, strict=True)))

    assert endings == [challenge]
    assert len(results_told(ada)) == len(results_told(ben)) == 1


def test_a_ruling_that_changes_the_winner_corrects_the_news(as_ada, as_ben, ada, endings):
    challenge = create_sealed(as_ada, invite=["ben"])
    time = duration(race(as_ada, challenge, 300)["time_ms"])
    cheat = race(as_ben, challenge)["id"]
    ada.notices.update(is_read=True)

    moderation.rule(Run.objects.get(pk=cheat), Run.Ruling.REMOVED)

    assert results_told(ada) == [
        "The result of the challenge (Maze) has changed",
        f"You won the challenge (Maze) in {time}",
    ]
    assert endings == [challenge, challenge]


@pytest.fixture
def crowd(as_ada, as_player, make_player, monkeypatch):
    """A challenge with more players than are told at once. The last of them is the fastest."""
    monkeypatch.setattr(news, "MOST_ROWS", 2)
    challenge, players = create_sealed(as_ada), [make_player(f"p{n}") for n in range(5)]
    runs = [race(as_player(each), challenge, 200 - 10 * n) for n, each in enumerate(players)]
    return challenge, players, runs


def test_a_crowd_is_told_in_batches_and_a_ruling_halfway_reaches_everyone(as_ada, ada, crowd):
    challenge, players, runs = crowd
    close(as_ada, challenge)
    assert [len(results_told(each)) for each in (ada, *players)] == [1, 1, 0, 0, 0, 0]

    moderation.rule(Run.objects.get(pk=runs[-1]["id"]), Run.Ruling.REMOVED)
    for _ in range(2):
        tasks.end_challenges()

    result = f"won the challenge (Maze) in {duration(runs[3]['time_ms'])}"
    for each in ada, *players:
        assert results_told(each) == [f"{'You' if each == players[3] else 'p3'} {result}"]


def test_a_whole_crowd_hears_of_a_cancellation(as_ada, crowd):
    challenge, players, _ = crowd
    cancel(as_ada, challenge)
    tasks.end_challenges()
    assert [inbox_of(each) for each in players] == [["A challenge (Maze) was cancelled"]] * 5


def test_cancelling_leaves_no_winner_and_tells_the_others_once(as_ada, as_ben, ada, ben, endings):
    challenge = create_sealed(as_ada, invite=["ben"], title="Friday")
    race(as_ben, challenge)

    assert [cancel(as_ada, challenge).status_code for _ in range(2)] == [204, 204]

    assert (inbox_of(ada), inbox_of(ben)[1:]) == ([], ["“Friday” was cancelled"])
    assert endings == [challenge]
    for refused in (
        as_ben.get(f"challenges/{challenge}/"),
        as_ada.post(f"challenges/{challenge}/runs/"),
    ):
        assert refusal(refused) == (404, "challenge_cancelled")
    assert as_ben.get("challenges/").json()["results"] == []
    page = as_ben.client.get(f"/challenges/{challenge}/").text
    assert "This challenge was cancelled" in page
    assert "wins" not in page
    assert as_ben.get("runs/").json()["count"] == 1


def test_a_run_under_way_outlives_a_cancelled_challenge(as_ada, as_ben, ada):
    challenge = create_sealed(as_ada)
    run = enter(as_ben, challenge)
    cancel(as_ada, challenge)
    assert Challenge.objects.get().puzzle.is_sealed
    assert win(as_ben, run)["status"] == "ranked"
    assert inbox_of(ada) == []


def test_a_result_cannot_be_cancelled(as_ada, as_ben):
    challenge = create(as_ada, code=MAZE)
    race(as_ben, challenge)
    close(as_ada, challenge)
    assert refusal(cancel(as_ada, challenge)) == (409, "challenge_closed")
    assert look(as_ben, challenge)["winner"]["player"] == "ben"


def test_a_league_game_cannot_be_cancelled_to_hide_it(as_ada):
    as_ada.post("leagues/minesweeper/beginner-standard/runs/")
    assert cancel(as_ada, Challenge.objects.get().pk).status_code == 403


def test_a_teacher_who_does_not_play_is_not_waited_for(as_ada, as_ben, as_cy, year_5):
    challenge = create_sealed(as_ada, group=year_5.pk, creator_plays=False)
    assert as_ada.post(f"challenges/{challenge}/runs/").status_code == 403
    race(as_ben, challenge)
    race(as_cy, challenge, 200)
    seen = look(as_ada, challenge)
    assert (seen["status"], names(seen)) == ("over", ["ben", "cy"])


@pytest.mark.parametrize("absent", ["ada", "ben"])
def test_saying_that_i_am_not_playing_ends_the_wait(as_ada, as_ben, absent):
    challenge = create_sealed(as_ada, invite=["ben"])
    leaver, player = (as_ada, as_ben) if absent == "ada" else (as_ben, as_ada)
    race(player, challenge)
    path = f"challenges/{challenge}/playing/"
    assert refusal(player.post(path, playing=False)) == (409, "attempt_spent")
    assert leaver.post(path, playing=False).json()["status"] == "over"


def test_a_creator_can_play_after_all(as_ada, ben):
    challenge = create_sealed(as_ada, invite=["ben"], creator_plays=False)
    submit(as_ada, f"/challenges/{challenge}/playing/", playing="yes")
    assert race(as_ada, challenge)["status"] == "ranked"


def test_a_deleted_sole_invitee_does_not_hold_the_result(
    as_ada, ada, ben, django_capture_on_commit_callbacks
):
    time = duration(race(as_ada, create_sealed(as_ada, invite=["ben"]))["time_ms"])
    with django_capture_on_commit_callbacks(execute=True):
        ben.delete()
    assert results_told(ada) == [f"You won the challenge (Maze) in {time}"]


@pytest.mark.parametrize("blocks_first", [True, False])
def test_someone_who_has_blocked_the_sender_is_not_waited_for(as_ada, ada, ben, blocks_first):
    if blocks_first:
        friends.block(ben, ada)
    challenge = create_sealed(as_ada, invite=["ben"])
    race(as_ada, challenge)
    if not blocks_first:
        friends.block(ben, ada)
    assert look(as_ada, challenge)["status"] == "over"
    assert results_told(ben) == []


def test_standings_tell_apart_how_far_each_player_has_got(as_ada, as_ben, as_cy, make_player):
    make_player("di")
    challenge = create_sealed(as_ada, invite=["ben", "cy", "di"])
    race(as_ada, challenge)
    as_ben.finish(held := enter(as_ben, challenge), winning_log(secret_code(challenge), 0))
    enter(as_cy, challenge)

    assert Run.objects.get(pk=held).status == "held"
    assert states(look(as_ada, challenge)) == {
        "ada": "finished", "ben": "held", "cy": "playing", "di": "not_begun",
    }  # fmt: skip
    as_ada.clock.shift(HOUR)
    assert states(look(as_ada, challenge))["cy"] == "unfinished"


@pytest.mark.parametrize("title", ["x" * 81, "nul\0"], ids=["long", "nul"])
def test_a_bad_title_is_refused_by_name(as_ada, title):
    response = as_ada.post("challenges/", code=MAZE, title=title)
    assert (response.status_code, list(response.json()["fields"])) == (400, ["title"])
