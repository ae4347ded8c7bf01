import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts import friends
from leaderboard import moderation
from tests.play.players.conftest import rank


def test_a_profile_shows_bests_and_recent_ranked_runs_to_anyone(ada, client_for):
    for time_ms in 5000, 3000, 4000:
        rank(ada, "b5x5-one", time_ms)
    rank(ada, "b5x5-two", 1000, status="assisted")
    profile = client_for().get("/api/v1/players/ADA/").json()
    assert (profile["name"], profile["record"]) == ("ada", None)
    assert [run["time_ms"] for run in profile["recent_runs"]] == [4000, 3000, 5000]
    [best] = client_for().get("/api/v1/players/ada/bests/").json()["results"]
    assert (best["code"], best["time_ms"], best["my_time_ms"]) == ("b5x5-one", 3000, None)
    assert "0:03.00" in client_for().get(ada.get_absolute_url()).text


def test_my_record_counts_the_puzzles_that_we_have_both_finished(ada, ben, client_for):
    for seed, (adas, bens) in enumerate([(1, 2), (3, 4), (6, 5), (7, 7)]):
        rank(ada, f"b5x5-{seed}", adas)
        rank(ben, f"b5x5-{seed}", bens)
    rank(ada, "b5x5-hers", 9)
    rank(ben, "b5x5-his", 9)

    def record(viewer, name):
        return client_for(viewer).get(f"/api/v1/players/{name}/").json()["record"]

    assert record(ada, "ben") == {"won": 2, "lost": 1, "drawn": 1}
    assert record(ben, "ada") == {"won": 1, "lost": 2, "drawn": 1}
    assert record(ada, "ada") is None


@pytest.mark.parametrize(
    "url", ["/players/ada/", "/api/v1/players/ada/", "/api/v1/players/ada/bests/"]
)
def test_a_sealed_puzzle_is_left_out_until_it_opens(sealed_run, ada, client_for, url):
    page = client_for(ada).get(url).text
    assert "hushhush" not in page
    assert sealed_run.pk not in page
    sealed_run.puzzle.save(update_fields=["sealed_until"])
    assert "hushhush" in client_for(ada).get(url).text


def test_a_suspended_player_has_no_profile(ada, client_for):
    moderation.suspend(ada)
    assert client_for().get("/players/ada/").status_code == 404


def test_a_friend_is_added_from_a_profile_in_any_alphabet(ada, make_player, client):
    zhenya = make_player("Женя")
    client.force_login(ada)
    assert "Add friend" in client.get(zhenya.get_absolute_url()).text
    form = {"name": "Женя", "change": "add", "from_profile": ""}
    assert client.post("/friends/change/", form).url == zhenya.get_absolute_url()
    assert friends.relation(ada, zhenya) == "request_sent"


def test_a_longer_profile_makes_no_more_queries(ada, ben, client_for):
    client = client_for(ben)

    def queries_after(*seeds):
        for seed in seeds:
            rank(ada, f"b5x5-{seed}", 1000)
        with CaptureQueriesContext(connection) as queries:
            assert f"b5x5-{seeds[0]}" in client.get("/players/ada/").text
        return len(queries)

    assert queries_after("a") == queries_after("b", "c", "d")
