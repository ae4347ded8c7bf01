import pytest

from leaderboard import boards
from play import explore
from play.templatetags.pictures import thumbnail
from puzzles.models import StoredPuzzle
from tests.challenging import DAY, create_sealed, race, secret_code, submit
from tests.leaderboard.test_boards import befriend

pytestmark = pytest.mark.django_db

TABS = ["/explore/", "/explore/recent/", "/explore/friends/"]


def tiles(who, address="/explore/"):
    return who.client.get(address).context["tiles"]


def codes(who, address="/explore/"):
    return [tile.code for tile in tiles(who, address)]


def test_popular_goes_by_players_lately_and_recent_by_time(as_ada, as_player, ben, clock):
    other = as_player(ben)
    for who in (as_ada, other):
        who.play("k5x5-old")
    clock.shift(8 * DAY)
    for who, code in [(as_ada, "k5x5-two"), (other, "k5x5-two"), (other, "k5x5-one")]:
        who.play(code)

    assert as_player().get("popular/").json()["results"] == [
        {"code": "k5x5-two", "kind": "maze", "players": 2},
        {"code": "k5x5-one", "kind": "maze", "players": 1},
    ]
    assert codes(as_ada) == ["k5x5-two", "k5x5-one"]
    assert codes(as_ada, "/explore/recent/") == ["k5x5-one", "k5x5-two", "k5x5-old"]


def test_a_tile_has_its_leader_and_my_place_and_a_suspended_player_has_none(as_ada, as_player, ben):
    as_ada.play(gap_ms=200)
    best = as_player(ben).play()["time_ms"]

    [tile] = tiles(as_ada)
    assert (tile.leader.player, tile.leader.time_ms, tile.my_rank) == (ben, best, 2)
    assert "My rank: 2 of 2" in as_ada.client.get("/explore/").text
    boards.withdraw(ben)
    [tile] = tiles(as_ada)
    assert (tile.leader.player.username, tile.players) == ("ada", 1)


def test_the_friends_tab_leaves_strangers_out(as_ada, as_player, ada, ben, make_player):
    befriend(ada, ben)
    as_player(ben).play("k5x5-friend")
    as_player(make_player("cat")).play("k5x5-stranger")

    assert [(tile.code, tile.friend) for tile in tiles(as_ada, TABS[2])] == [("k5x5-friend", "ben")]
    assert tiles(as_player(), TABS[2]) == []


def test_a_sealed_puzzle_is_in_no_list_and_has_no_picture(as_ada, as_player, ada, ben):
    befriend(ada, ben)
    challenge = create_sealed(as_ada)
    race(as_player(ben), challenge)
    code = secret_code(challenge)

    for address in [*TABS, "/", "/api/v1/popular/"]:
        assert code not in as_ada.client.get(address).text
    assert "cover.svg" in thumbnail(StoredPuzzle.objects.get(code=code))
    for picture in ("thumbnail", "preview"):
        assert as_ada.client.get(f"/play/{code}/{picture}.png").status_code == 409


@pytest.mark.parametrize(
    "start", ["sudoku1-easy", "minesweeper1-9x9-10", "crossword1-food-aw8", "k5x5"]
)
def test_only_a_mazes_picture_depends_on_the_puzzle(client, start):
    for name in ("thumbnail", "preview"):
        one, other = (client.get(f"/play/{start}-{seed}/{name}.png") for seed in "ab")

        assert {one.status_code, other.status_code} <= {200, 302}
        are_alike = (one.content, one.get("Location")) == (other.content, other.get("Location"))
        assert are_alike == (start != "k5x5")


@pytest.mark.parametrize(
    "fields", [{"shape_text": "Hi"}, {"kind": "crossword", "words": "hedge, Wall\ngate, Way in"}]
)
def test_my_own_picture_or_words_are_listed_only_while_i_choose(
    as_ada, as_player, ada, ben, fields
):
    befriend(ada, ben)
    code, other = as_ada.post("puzzles/", **fields).json()["code"], as_player(ben)
    other.play(code, gap_ms=900)
    choice = f"/play/{code}/listing/"

    assert [codes(as_ada, tab) for tab in TABS] == [[], [], []]
    assert "cover.svg" in thumbnail(code)
    assert choice not in other.client.get(f"/play/{code}/").text
    assert submit(other, choice, listed="true").status_code == 403
    assert "Show in Explore" in as_ada.client.get(f"/play/{code}/").text
    submit(as_ada, choice, listed="true")
    assert [codes(as_ada, tab) for tab in TABS] == [[code]] * 3
    submit(as_ada, choice, listed="false")
    assert codes(other) == []


def test_puzzles_that_may_not_be_listed_do_not_crowd_out_the_rest(as_ada, monkeypatch):
    monkeypatch.setattr(explore, "MOST_LISTED", 1)
    as_ada.play("k5x5-public")
    for _ in range(3):
        race(as_ada, create_sealed(as_ada))

    assert codes(as_ada, "/explore/recent/") == ["k5x5-public"]


def test_others_see_my_own_maze_on_a_profile_only_while_it_is_listed(as_ada, as_player, ben):
    code, other = as_ada.post("puzzles/", shape_text="Hi").json()["code"], as_player(ben)
    as_ada.play(code, gap_ms=900)

    def shown():
        addresses = "/players/ada/", "/api/v1/players/ada/"
        return [code in who.client.get(at).text for who in (as_ada, other) for at in addresses]

    assert shown() == [True, True, False, False]
    submit(as_ada, f"/play/{code}/listing/", listed="true")
    assert shown() == [True] * 4
    other.post("puzzles/", shape_text="Hi")
    submit(other, f"/play/{code}/listing/", listed="false")
    assert shown() == [True, True, False, False]
