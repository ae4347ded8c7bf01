import random
from collections import Counter, defaultdict
from importlib import import_module

import pytest
from django.apps import apps
from django.utils import timezone

from accounts.models import Player
from background import leases
from leaderboard import moderation
from leaderboard.models import Challenge, Run
from play.players.deletion import delete_account
from puzzles import catalogue
from ratings import recording, settling, skill, tables
from ratings.models import Award, Ledger, Race, Result, Score, Tally
from ratings.skill import Racer, Skill
from tests.challenging import DAY, HOUR, create, create_sealed, enter, race, refusal
from tests.playing import MAZE
from tests.ratings.conftest import column, points, ratings

START = Skill().rating


def recount(*orders):
    skills = defaultdict(Skill)
    for order in orders:
        heat = [Racer(skills[name], place) for place, name in enumerate(order, 1)]
        skills |= zip(order, skill.rate(heat), strict=True)
    return {name: each.rating for name, each in skills.items()}


def ledger():
    return [list(model.objects.order_by("pk").values()) for model in (Result, Award, Score, Tally)]


def test_a_race_is_rated_when_it_is_over_and_its_page_shows_the_change(as_ada, as_ben):
    challenge = create_sealed(as_ada, invite=["ben"])
    race(as_ada, challenge, 200)
    assert ratings(as_ada) == {}
    race(as_ben, challenge, 100)

    rated = ratings(as_ada)
    assert rated == recount(["ben", "ada"])
    assert rated["ben"] > START > rated["ada"]
    assert f"−{START - rated['ada']}<" in as_ada.client.get(f"/challenges/{challenge}/").text
    assert as_ada.get("ratings/sudoku/").json()["results"] == []
    assert refusal(as_ada.get("ratings/chess/")) == (404, "not_found")


def test_open_cancelled_and_lonely_challenges_are_not_rated(as_ada, as_ben, contest):
    opened, cancelled = create(as_ada, code=MAZE), create_sealed(as_ada)
    for challenge in opened, cancelled:
        race(as_ada, challenge)
        race(as_ben, challenge, 200)
    as_ada.post(f"challenges/{opened}/close/")
    as_ada.client.delete(f"/api/v1/challenges/{cancelled}/")
    contest(as_ada)
    assert ratings(as_ada) == {}
    assert points(as_ada) == {"ada": 3, "ben": 1}


def test_abandoning_is_losing_even_with_no_worker(as_ada, as_ben, clock):
    challenge = create_sealed(as_ada, invite=["ben"])
    race(as_ben, challenge)
    enter(as_ada, challenge)
    clock.shift(2 * HOUR)
    assert ratings(as_ada) == recount(["ben", "ada"])


@pytest.mark.parametrize("finishes", [True, False])
def test_cancelling_is_no_way_out_of_losing(as_ada, as_ben, clock, finishes):
    challenge = create_sealed(as_ada)
    race(as_ben, challenge)
    if finishes:
        race(as_ada, challenge, 200)
    else:
        enter(as_ada, challenge)
    as_ada.client.delete(f"/api/v1/challenges/{challenge}/")
    clock.shift(2 * HOUR)
    rated = ratings(as_ada)
    assert rated == recount(["ben", "ada"])
    assert points(as_ada) == {}
    assert f"−{START - rated['ada']}<" in as_ada.client.get(f"/challenges/{challenge}/").text


def test_a_creator_who_had_not_begun_cancels_freely(as_ada, as_ben, as_cy):
    challenge = create_sealed(as_ada)
    race(as_ben, challenge)
    race(as_cy, challenge, 200)
    as_ada.client.delete(f"/api/v1/challenges/{challenge}/")
    as_ada.clock.shift(60)
    assert ratings(as_ada) == {}


def test_a_creator_cannot_win_by_cutting_a_rival_short(as_ada, as_ben):
    challenge = create_sealed(as_ada)
    race(as_ada, challenge, 1000)
    enter(as_ben, challenge)
    as_ada.post(f"challenges/{challenge}/close/", wait=False)
    as_ada.clock.shift(60)
    assert ratings(as_ada) == {}


def test_provisional_players_come_last(as_ada, as_ben, as_cy, contest):
    for _ in range(skill.PROVISIONAL_RACES - 1):
        contest(as_ada, as_ben)
    contest(as_cy, as_ada, as_ben)
    assert ratings(as_ada)["cy"] > ratings(as_ada)["ben"]
    provisional = column(as_ada, "ratings/maze/", "provisional")
    assert list(provisional.items()) == [("ada", False), ("ben", False), ("cy", True)]
    assert as_cy.get("ratings/maze/").json()["me"]["rank"] == 3
    assert list(ratings(as_cy, scope="friends")) == ["cy"]


@pytest.fixture
def history(as_ada, as_ben, as_cy, contest):
    """Cy is only in the first race, on which the second depends."""
    runs = contest(as_cy, as_ada, as_ben)
    contest(as_ben, as_ada)
    assert ratings(as_ada) == recount(["cy", "ada", "ben"], ["ben", "ada"])
    return runs


def test_settling_twice_changes_nothing(history):
    before = ledger()
    recording.reopen(Race.objects.all())
    assert settling.settle(60)
    assert ledger() == before


def test_a_ruling_is_followed_through_later_races(history, as_ada):
    before, run = (ratings(as_ada), points(as_ada)), Run.objects.get(pk=history[1])
    moderation.rule(run, Run.Ruling.REMOVED)
    assert ratings(as_ada) == recount(["cy", "ben", "ada"], ["ben", "ada"])
    assert points(as_ada) == {"ben": 4, "cy": 3, "ada": 1}
    moderation.rule(run, Run.Ruling.RESTORED)
    assert (ratings(as_ada), points(as_ada)) == before


@pytest.mark.parametrize("is_read_meanwhile", [True, False])
def test_a_suspension_can_be_lifted(history, as_ada, cy, is_read_meanwhile):
    before = ratings(as_ada), points(as_ada)
    moderation.suspend(cy)
    if is_read_meanwhile:
        assert ratings(as_ada) == recount(["ada", "ben"], ["ben", "ada"])
        assert points(as_ada) == {"ada": 4, "ben": 4}
    moderation.lift_suspension(cy)
    assert (ratings(as_ada), points(as_ada)) == before


@pytest.mark.parametrize("delete", [delete_account, Player.delete])
def test_a_deletion_leaves_a_recount(history, as_ada, cy, delete):
    delete(cy)
    assert ratings(as_ada) == recount(["ada", "ben"], ["ben", "ada"])
    assert points(as_ada) == {"ada": 4, "ben": 4}


def forget():
    for model in Race, Award, Score, Tally:
        model.objects.all().delete()


def test_challenges_that_ended_before_there_were_ratings_count(history, as_ada):
    before = ratings(as_ada), points(as_ada)
    forget()
    import_module("ratings.migrations.0002_past_races").record_past_races(apps, None)
    assert (ratings(as_ada), points(as_ada)) == before


def test_a_reader_does_not_wait_for_whoever_is_settling(history, as_ada, clock):
    recording.reopen(Race.objects.all())
    leases.claim(Ledger.objects.all())
    assert as_ada.get("weekly/").json()["settled"] is False
    assert "still being counted" in as_ada.client.get("/ratings/").text
    clock.shift(HOUR)
    assert as_ada.get("weekly/").json()["settled"] is True


def test_large_races_in_any_order_and_with_any_suspensions_equal_a_recount(db, clock):
    chance, now = random.Random(1), timezone.now()
    players = Player.objects.bulk_create(Player(username=f"p{n}") for n in range(230))
    challenges = []
    for number, size in enumerate([230, 3, 40, 12, 2, 25]):
        clock.shift(DAY / 2)
        puzzle = catalogue.store(catalogue.find(f"b4x4-race{number}"))
        times = dict.fromkeys(["deadline", "closes_at", "ended_at"], timezone.now())
        challenges += [Challenge.objects.create(mode="sealed", kind="maze", puzzle=puzzle, **times)]
        runs = Run.objects.bulk_create(
            Run(player=player, puzzle=puzzle, sealed=True, finished_at=now, time_ms=1000 + place)
            for place, player in enumerate(chance.sample(players[: size + 5], size))
        )
        Run.objects.filter(pk__in=[run.pk for run in runs[:8]]).update(is_clean=True)
        challenges[-1].entries.bulk_create(
            challenges[-1].entries.model(challenge=challenges[-1], run=run) for run in runs
        )

    def settled(order):
        for challenge in order:
            recording.follow_ending(challenge)
            assert settling.settle(60)
        scores = list(Score.objects.values_list("table", "merit"))
        assert {(t.table, t.merit): t.players for t in Tally.objects.all()} == Counter(scores)
        return set(Score.objects.values_list("table", "player", "value", "races"))

    settled(chance.sample(challenges, len(challenges)))
    assert not Result.objects.filter(race__challenge=challenges[0], change=0).exists()
    for player in players[:2]:
        moderation.suspend(player)
    found = settled(challenges[-1:])
    forget()
    assert found == settled(challenges)

    table = tables.ratings("maze")
    whole = table[0:300]
    assert table.count() == len(whole) == 228
    assert table[100:150] == whole[100:150]
    assert all(table.row_of(player) in whole for player in players[2:20])
