"""Ranks from bands of time, and refreshes of a board that has not changed."""

import html
import random
import re

import pytest

from accounts.models import Friendship, Player
from leaderboard import bands, boards, moderation
from leaderboard.models import Best, BoardSize, Run
from leaderboard.standings import Standings
from leaderboard.viewpoints import Viewpoint
from puzzles import catalogue
from tests.playing import MAZE

API_BOARD = f"/api/v1/leaderboards/{MAZE}/"


def place(player, stored, time_ms, clock):
    clock.shift(1)
    fields = {"status": "ranked", "won": True, "is_clean": True, "time_ms": time_ms}
    run = Run.objects.create(player=player, puzzle=stored, **fields)
    run.finished_at = run.opened_at
    run.save()
    return run, boards.place(run)


@pytest.mark.django_db
def test_every_rank_is_right_as_players_come_improve_and_go(monkeypatch, clock):
    monkeypatch.setattr(bands, "LONG_BOARD", 6)
    dice, stored = random.Random(4), catalogue.store(catalogue.find(MAZE))
    players = [Player.objects.create(username=f"p{number}") for number in range(15)]

    for _ in range(60):
        player, roll = dice.choice(players), dice.random()
        if roll < 0.15:
            (moderation.suspend if player.is_active else moderation.lift_suspension)(player)
        elif roll < 0.3 and (best := player.bests.first()):
            moderation.rule(best.run, Run.Ruling.REMOVED)
        elif player.is_active:
            time_ms = dice.choice([1, 511, 512, 9000, 9001, 9023, 9024, 10**9])
            _, placing = place(player, stored, time_ms, clock)
            assert placing.rank == Standings(stored, Viewpoint(player)).mine().rank

        order = [best.player for best in Best.objects.order_by(*Best.ORDER)]
        ranks = [Standings(stored, Viewpoint(each)).mine().rank for each in order]
        assert ranks == list(range(1, Standings(stored).count() + 1))
    assert BoardSize.objects.get().is_banded


def test_a_player_leaves_and_rejoins_more_boards_than_one_batch_holds(monkeypatch, ada, clock):
    monkeypatch.setattr(boards, "_BATCH", 10)
    for number in range(25):
        place(ada, catalogue.store(catalogue.find(f"b4x4-{number}")), 1000, clock)
    sizes = BoardSize.objects.values_list("players", flat=True)

    moderation.suspend(ada)
    assert (Best.objects.count(), set(sizes.all())) == (0, {0})
    moderation.lift_suspension(ada)
    assert (Best.objects.count(), set(sizes.all())) == (25, {1})


def next_refresh(response):
    return html.unescape(re.search(r'id="board"[^>]*hx-get="([^"]+)"', response.text)[1])


def test_an_unchanged_board_is_refreshed_by_one_query(as_ada, django_assert_num_queries):
    as_ada.play()
    address = next_refresh(as_ada.client.get(f"/play/{MAZE}/"))
    tag = as_ada.client.get(API_BOARD)["ETag"]

    with django_assert_num_queries(2):
        assert as_ada.client.get(address).status_code == 204
        assert as_ada.client.get(API_BOARD, headers={"If-None-Match": tag}).status_code == 304


def rename(player):
    player.username = "benjamin"
    player.save()


@pytest.mark.parametrize(
    ("scope", "change"),
    [
        ("all", lambda me, ben, playing: me.play()),
        ("all", lambda me, ben, playing: playing(ben).play(gap_ms=60)),
        ("all", lambda me, ben, playing: moderation.suspend(ben)),
        ("all", lambda me, ben, playing: ben.delete()),
        ("all", lambda me, ben, playing: rename(ben)),
        ("all", lambda me, ben, playing: me.client.logout()),
        (
            "friends",
            lambda me, ben, playing: Friendship.objects.create(
                player=Player.objects.get(username="ada"), friend=ben
            ),
        ),
    ],
)
def test_whatever_changes_a_board_ends_its_edition(as_ada, as_player, ben, scope, change):
    as_player(ben).play()
    address = next_refresh(as_ada.client.get(f"/play/{MAZE}/board/?scope={scope}"))
    unless = {"If-None-Match": as_ada.client.get(API_BOARD, {"scope": scope})["ETag"]}
    assert as_ada.client.get(address).status_code == 204

    change(as_ada, ben, as_player)

    assert as_ada.client.get(address).status_code == 200
    assert as_ada.client.get(API_BOARD, {"scope": scope}, headers=unless).status_code == 200
