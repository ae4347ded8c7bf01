import random

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.models import Friendship, Notice, Player
from leaderboard import moderation
from leaderboard.models import Run
from puzzles.templatetags.puzzles import duration
from tests.playing import MAZE


def befriend(one, other):
    Friendship.objects.bulk_create(
        [Friendship(player=one, friend=other), Friendship(player=other, friend=one)]
    )


def test_a_board_shows_each_players_best(as_player, ada, ben):
    best = as_player(ada).play(gap_ms=100)
    slower = as_player(ada).play(gap_ms=300)
    as_player(ben).play(gap_ms=200)

    board = as_player(ada).board()

    assert [(row["rank"], row["player"]) for row in board["results"]] == [(1, "ada"), (2, "ben")]
    assert board["me"] == {
        "rank": 1,
        "player": "ada",
        "time_ms": best["time_ms"],
        "run": best["id"],
    }
    assert (board["count"], slower["rank"]) == (2, 1)


def test_a_tie_goes_to_whoever_got_there_first(as_player, ada, ben):
    ranks = [as_player(player).play()["rank"] for player in (ben, ada, ben)]

    assert ranks == [1, 2, 1]
    assert as_player().names_on_board() == ["ben", "ada"]


def test_a_maze_that_nobody_has_run_has_an_empty_board(as_player):
    empty = {"count": 0, "next": None, "previous": None, "results": [], "me": None}

    assert as_player().board() == empty


def test_a_long_board_is_paged_and_gives_my_rank_from_any_page(as_player, make_player):
    for number in range(52):
        last = as_player(make_player(f"player{number}"))
        last.play(gap_ms=100 + number)

    first, second = last.board(), last.board(page=2)

    assert (first["count"], len(first["results"]), first["me"]["rank"]) == (52, 50, 52)
    assert [row["rank"] for row in second["results"]] == [51, 52]
    assert "My rank: 52 of 52" in last.client.get(f"/play/{MAZE}/board/").text


def test_the_friends_view_ranks_among_friends(as_player, ada, ben, make_player):
    befriend(ada, ben)
    for gap_ms, player in enumerate([make_player("cy"), ben, ada], start=100):
        as_player(player).play(gap_ms=gap_ms)

    board = as_player(ada).board(scope="friends")

    assert [row["player"] for row in board["results"]] == ["ben", "ada"]
    assert (board["count"], board["me"]["rank"]) == (2, 2)
    assert as_player().get(f"leaderboards/{MAZE}/", scope="friends").status_code == 401
    assert as_player(ada).get(f"leaderboards/{MAZE}/", scope="foes").status_code == 400


def test_a_friend_is_told_once_when_their_time_is_beaten(as_player, ada, ben, make_player):
    befriend(ada, ben)
    as_player(ada).play(gap_ms=200)
    as_player(make_player("stranger")).play(gap_ms=200)

    for gap_ms in (300, 150, 100):
        as_player(ben).play(gap_ms=gap_ms)

    assert [str(notice) for notice in ada.notices.all()] == [f"ben beat your time on {MAZE}"]
    assert Notice.objects.count() == 1


@pytest.mark.parametrize("seed", range(3))
def test_whatever_happens_a_board_equals_a_recount_of_its_runs(as_player, make_player, seed):
    chance = random.Random(seed)
    for number in range(5):
        make_player(f"player{number}")

    for _ in range(30):
        player = chance.choice(Player.objects.order_by("pk"))
        runs = list(player.runs.order_by("opened_at"))
        if not player.is_active:
            moderation.lift_suspension(player)
        elif runs and chance.random() < 0.4:
            moderation.rule(chance.choice(runs), chance.choice(list(Run.Ruling)))
        elif chance.random() < 0.15:
            chance.choice([moderation.suspend] * 3 + [Player.delete])(player)
        else:
            as_player(player).play(gap_ms=chance.choice([0, 100, 100, 200, 300]))

        ranked = Run.objects.filter(status="ranked", player__is_active=True)
        bests = {}
        for run in ranked.order_by("time_ms", "finished_at"):
            bests.setdefault(run.player_id, run.pk)
        board = as_player().board()
        assert [row["run"] for row in board["results"]] == list(bests.values())
        assert board["count"] == len(bests)


@pytest.mark.parametrize(
    "path",
    [
        f"/play/{MAZE}/",
        f"/api/v1/leaderboards/{MAZE}/",
        "/api/v1/runs/",
        "/api/v1/me/puzzles/",
        "/my/puzzles/",
        "/my/runs/",
    ],
)
def test_queries_do_not_grow_with_rows(as_player, make_player, ada, path):
    me = as_player(ada)

    def queries_after(numbers):
        for number in numbers:
            as_player(make_player(f"player{number}")).play(gap_ms=200)
            me.play(f"b4x4-{number}")
        with CaptureQueriesContext(connection) as queries:
            assert me.client.get(path).status_code == 200
        return len(queries)

    me.play()
    assert queries_after([0]) == queries_after(range(1, 7))


def test_a_board_shows_medals_and_each_gap_to_the_leader_on_every_page(as_player, make_player):
    racers = [as_player(make_player(f"p{number}")) for number in range(11)]
    times = [who.play(gap_ms=100 + 10 * place)["time_ms"] for place, who in enumerate(racers)]
    first, second = (racers[0].client.get(f"/play/{MAZE}/board/?page={n}").text for n in (1, 2))
    assert (first.count(" medal "), first.count('class="avatar"')) == (3, 10)
    assert f"+{duration(times[1] - times[0])}<" in first
    assert f"+{duration(times[10] - times[0])}<" in second
