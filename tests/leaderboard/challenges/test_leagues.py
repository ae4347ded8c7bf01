import pytest

from accounts.models import Player
from leaderboard import moderation
from leaderboard.challenges import leagues
from leaderboard.models import Challenge, Entry, Run
from puzzles import registry
from tests.challenging import DAY, begin, create, look, names, race, refusal, win
from tests.playing import winning_log

BEGINNER = "leagues/minesweeper/beginner-standard/"
OPTIONS = {"kind": "minesweeper", "width": 9, "height": 9, "mines": 10}


def play(who, *, seconds, flags=0):
    """Win a league game in that time, after wasting some clicks on flags."""
    run = begin(who, f"{BEGINNER}runs/")
    log = [[0, "flag 0,0"]] * 2 * flags + winning_log(Run.objects.get(pk=run).puzzle.code, 0)
    log[-1] = [seconds * 1000, log[-1][1]]
    return who.finish(run, log)


def board(who, **query):
    return who.get(BEGINNER, **query).json()


def test_each_level_and_topology_has_boards_by_time_speed_and_efficiency(as_player):
    every = as_player().get("leagues/").json()["results"]
    listed = [league for league in every if league["kind"] == "minesweeper"]
    assert len(listed) == 9
    assert {tuple(league["by"]) for league in listed} == {("time", "bbbv_per_second", "efficiency")}


@pytest.mark.parametrize("league", leagues.all_leagues(), ids=lambda league: league.preset.name)
def test_a_solo_game_counts_in_its_own_league_as_soon_as_it_ends(as_ada, league):
    result = win(as_ada, begin(as_ada, f"leagues/{league.kind.name}/{league.preset.name}/runs/"))
    assert result["code"]
    assert [each for each in leagues.all_leagues() if each.ranking().count()] == [league]


def test_each_board_keeps_a_players_best_by_its_own_measure(as_ada, as_ben):
    quick = play(as_ada, seconds=10, flags=40)
    tidy = play(as_ada, seconds=900)
    play(as_ben, seconds=60, flags=60)
    by_time, by_efficiency = board(as_ada), board(as_ada, by="efficiency")
    assert (names(by_time), by_time["me"]["run"]) == (["ada", "ben"], quick["id"])
    assert by_efficiency["me"] == by_efficiency["results"][0]
    assert by_efficiency["me"]["run"] == tidy["id"]
    assert by_efficiency["me"]["value"] == tidy["measures"]["efficiency"]
    by_speed = board(as_ben, by="bbbv_per_second")
    values = [row["value"] for row in by_speed["results"]]
    assert values == sorted(values, reverse=True)
    assert by_speed["me"] in by_speed["results"]
    assert as_ada.get(BEGINNER, by="clicks").json()["fields"].keys() == {"by"}


def test_a_challenges_games_count_only_once_its_seal_has_lifted(as_ada, clock):
    race(as_ada, create(as_ada, mode="sealed", **OPTIONS))
    assert names(board(as_ada, by="bbbv_per_second")) == []
    clock.shift(7 * DAY)
    assert names(board(as_ada, by="bbbv_per_second")) == ["ada"]


def test_a_sealed_best_neither_hides_an_earlier_one_nor_is_lost_to_a_later(as_ada, clock):
    earlier = play(as_ada, seconds=90)
    sealed = race(as_ada, create(as_ada, mode="sealed", **OPTIONS))
    play(as_ada, seconds=120)
    assert board(as_ada)["me"]["run"] == earlier["id"]
    clock.shift(7 * DAY)
    assert board(as_ada)["me"]["run"] == sealed["id"]


def test_a_board_reads_at_most_one_game_of_a_player_for_each_order(as_ada):
    for seconds in range(20, 27):
        play(as_ada, seconds=seconds)
    assert 1 <= Entry.objects.exclude(contends_in="").count() <= 3


def test_a_game_that_was_not_sealed_does_not_count(as_ada, as_ben):
    code = play(as_ada, seconds=60)["code"]
    assert as_ben.finish(as_ben.open(code), winning_log(code))["status"] == "ranked"
    assert names(board(as_ada)) == ["ada"]


def test_a_league_follows_rulings_suspension_and_deletion(as_ada, as_ben, ada):
    play(as_ada, seconds=90)
    best = Run.objects.get(pk=play(as_ada, seconds=30)["id"])
    play(as_ben, seconds=60)
    moderation.rule(best, Run.Ruling.REMOVED)
    assert names(board(as_ben)) == ["ben", "ada"]
    moderation.rule(best, Run.Ruling.RESTORED)
    assert names(board(as_ben)) == ["ada", "ben"]
    moderation.suspend(ada)
    assert names(board(as_ben)) == ["ben"]
    moderation.rule(best, Run.Ruling.REMOVED)
    moderation.lift_suspension(ada)
    assert board(as_ben)["count"] == 2
    ada.delete()
    assert (board(as_ben)["count"], board(as_ben)["me"]["rank"]) == (1, 1)


def test_a_solo_game_is_its_creators_alone_and_is_kept_until_begun(as_ada, as_ben, as_player):
    page = as_ada.client.post(f"/{BEGINNER}play/").url
    assert as_ada.client.post(f"/{BEGINNER}play/").url == page
    game = Challenge.objects.get().pk
    assert refusal(as_ben.post(f"challenges/{game}/runs/")) == (403, "permission_denied")
    assert as_player().post(f"{BEGINNER}runs/").status_code == 401
    race(as_ada, game)
    assert look(as_ada, game)["status"] == "over"
    assert as_ada.client.post(f"/{BEGINNER}play/").url != page
    assert as_ada.get("challenges/").json()["results"] == []


@pytest.mark.parametrize("site", registry.sites(), ids=lambda site: site.kind.name)
def test_every_kind_has_leagues_whose_games_count_in_them(as_ada, site):
    own = [league for league in leagues.all_leagues() if league.kind is site.kind]
    for league in own:
        assert league.solo_game(Player.objects.get()).league == league.preset.name
    win(as_ada, begin(as_ada, f"leagues/{own[0].key}/runs/"), 200)
    assert names(as_ada.get(f"leagues/{own[0].key}/").json()) == ["ada"]
    page = as_ada.client.get("/leagues/")
    assert [row["league"] for row in page.context["leagues"] if row["leader"]] == own[:1]
