from datetime import UTC, datetime

from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.models import Guest
from leaderboard import featured, moderation
from leaderboard.models import Run
from ratings import recording
from ratings.models import Race
from ratings.points import DAILY, DAILY_BONUS, FEATURED, MOST_A_DAY
from rooms import hosting, rating
from rooms.models import Room, Round
from tests.challenging import DAY, begin, refusal, win
from tests.conftest import PASSWORD
from tests.ratings.conftest import column, points, ratings


def play_daily(who, gap_ms=100):
    return win(who, begin(who, "daily/maze/runs/"), gap_ms)


def test_a_daily_gives_points_at_once_and_more_when_it_ends(as_ada, as_ben, as_cy, clock):
    for who, gap_ms in (as_ada, 300), (as_ben, 200), (as_cy, 100):
        play_daily(who, gap_ms)
    assert points(as_ada) == dict.fromkeys(["ada", "ben", "cy"], DAILY)
    assert set(column(as_ada, "weekly/", "rank").values()) == {1}
    clock.shift(DAY)
    assert points(as_ada) == {"cy": DAILY + DAILY_BONUS, "ben": DAILY + 5, "ada": DAILY}
    assert list(ratings(as_ada)) == ["cy", "ben", "ada"]
    assert f">{ratings(as_cy)['cy']}<" in as_cy.client.get("/daily/").text


def test_a_featured_puzzle_counts_once_and_only_on_its_day(as_ada, as_ben, clock):
    code = featured.today()[0].code
    runs = [as_ada.play(code)["id"] for _ in range(2)]
    assert points(as_ada) == {"ada": FEATURED}
    clock.shift(DAY)
    as_ben.play(code)
    moderation.rule(Run.objects.get(pk=runs[0]), Run.Ruling.REMOVED)
    assert points(as_ada) == {"ada": FEATURED}
    moderation.rule(Run.objects.get(pk=runs[1]), Run.Ruling.REMOVED)
    assert points(as_ada) == {}


def test_a_guests_featured_run_counts_once_it_is_claimed(as_player, ada, as_ben):
    guest = as_player()
    guest.play(featured.today()[0].code)
    assert points(as_ben) == {}
    guest.client.post(
        "/accounts/login/", {"login": "ada", "password": PASSWORD}, format="multipart"
    )
    assert points(as_ben) == {"ada": FEATURED}


def test_an_ordinary_finish_asks_nothing_about_points(as_ada):
    with CaptureQueriesContext(connection) as queries:
        assert as_ada.play()["status"] == "ranked"
    assert [each["sql"] for each in queries if "ratings_" in each["sql"]] == []


def test_playing_one_friend_all_day_is_worth_less_than_one_daily(as_ada, as_ben, as_cy, contest):
    for _ in range(5):
        contest(as_ada, as_ben)
    play_daily(as_cy)
    assert list(points(as_ada).items()) == [("cy", DAILY), ("ada", MOST_A_DAY), ("ben", 5)]


def test_past_weeks_keep_their_tables_and_winners(as_ada, as_ben, as_cy, contest, clock):
    contest(as_ben, as_ada)
    clock.shift(6 * DAY)
    contest(as_cy, as_ada)
    assert points(as_ada) == {"cy": 3, "ada": 1}
    assert points(as_ada, week="2020-03-15") == {"ben": 3, "ada": 1}
    assert points(as_ada, scope="friends") == {"ada": 1}
    assert as_ada.get("weekly/winners/").json()["results"] == [
        {"week": "2020-03-09", "winners": [{"rank": 1, "player": "ben", "points": 3}]}
    ]
    assert "?week=2020-03-09" in as_ada.client.get("/weekly/").text
    for week in "2020-03-23", "soon", "9999-12-31":
        assert refusal(as_ada.get("weekly/", week=week))[0] == 400
    assert points(as_ada, week="0001-01-01") == {}


def lose_to_a_guest(party_of, player):
    party = party_of(rounds=1)
    racers = [party.join("Zed"), party.join(player)]
    party.race()
    for racer in racers:
        party.finish(racer)
    assert party.read()["status"] == "over"
    return party, racers


def test_a_room_counts_and_follows_claims_but_not_removals(party_of, ben, cy, as_ada):
    party, racers = lose_to_a_guest(party_of, ben)
    assert (points(as_ada), ratings(as_ada)) == ({"ben": 1}, {})

    racers[0].client.post(
        "/accounts/login/", {"login": "cy", "password": PASSWORD}, format="multipart"
    )
    assert points(as_ada) == {"cy": 3, "ben": 1}
    assert list(ratings(as_ada)) == ["cy", "ben"]
    assert "Your rating" in racers[1].client.get(f"/rooms/{party.id}/results/").text

    hosting.remove(Room.objects.get().host, Room.objects.get(), cy.room_places.get().pk)
    rating.record(Round.objects.all())
    assert (points(as_ada), list(ratings(as_ada))) == ({"cy": 3, "ben": 1}, ["cy", "ben"])


def test_clearing_out_a_guest_changes_nobodys_points(party_of, ben, as_ada):
    lose_to_a_guest(party_of, ben)
    Guest.objects.all().delete()
    recording.reopen(Race.objects.all())
    assert points(as_ada) == {"ben": 1}


def test_a_featured_puzzle_begun_before_midnight_counts_for_that_day(as_player, ada, clock):
    clock.move_to(datetime(2020, 3, 10, 23, 59, 50, tzinfo=UTC))
    as_ada = as_player(ada)
    run = as_ada.play(featured.today()[0].code, gap_ms=2000)
    assert Run.objects.get(pk=run["id"]).finished_at.day == 11
    assert points(as_ada) == {"ada": FEATURED}
