import re
from datetime import date, timedelta
from itertools import pairwise

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.models import Block
from leaderboard import featured
from puzzles import catalogue, registry
from tests.challenging import DAY, begin, create, create_sealed, enter, race, win
from tests.leaderboard.test_boards import befriend

pytestmark = pytest.mark.django_db


def shown(who, address="/"):
    return who.client.get(address).context["puzzle"].code


def test_everyone_lands_on_one_maze_until_midnight(as_player, ada, clock):
    guest, me = as_player(), as_player(ada)
    today = shown(guest)

    assert shown(me) == today == guest.get("featured/").json()["results"][0]["code"]
    clock.shift(DAY)
    assert shown(me) != today


def test_each_kinds_menu_link_is_its_easy_featured_puzzle(as_player):
    guest = as_player()
    rows = guest.get("featured/").json()["results"]

    assert [row["level"] for row in rows] == ["easy", "medium", "hard"] * len(registry.sites())
    assert [shown(guest, site.home_url()) for site in registry.sites()] == [
        row["code"] for row in rows[::3]
    ]
    assert guest.client.get("/featured/maze/tomorrow/").status_code == 404


def test_the_codes_cannot_be_known_without_the_sites_secret(settings):
    ours = {each.code for each in featured.today()}
    settings.SECRET_KEY = "another site"

    assert not ours & {each.code for each in featured.today()}


def test_a_fortnights_puzzles_can_be_made_and_the_mazes_change_shape():
    days = [featured.on_day(date(2027, 1, 1) + timedelta(days=n)) for n in range(14)]

    for each in [*days[0], *(maze for day in days for maze in day[:3])]:
        assert catalogue.find(each.code).code == each.code
    shapes = [[each.site.kind.options_of(each.code).get("shape") for each in d[:3]] for d in days]
    assert all(a[0] != b[0] for a, b in pairwise(shapes))
    assert len({shape for day in shapes for shape in day}) > 15


@pytest.mark.parametrize(
    "address",
    ["/", "/featured/crossword/hard/", "/explore/", "/path/", "/play/b6x6-a/preview.png"],
)
def test_a_get_stores_nothing(as_ada, address):
    with CaptureQueriesContext(connection) as queries:
        assert as_ada.client.get(address).status_code == 200

    assert {query["sql"].split()[0] for query in queries} <= {"SELECT"}


def test_a_featured_puzzle_counts_its_players_and_ticks_my_level(as_ada, as_player):
    assert "0 players" in as_ada.client.get("/").text
    as_ada.play(shown(as_ada))

    assert [row["players"] for row in as_ada.get("featured/").json()["results"][:2]] == [1, 0]
    assert [solved for _, solved in as_ada.client.get("/").context["levels"]] == [1, 0, 0]
    assert "✓" not in as_player().client.get("/").text


def test_only_challenges_that_i_can_take_up_wait_for_me(as_ada, as_player, ada, ben, make_player):
    sender, blocked = as_player(ben), make_player("cat")
    create_sealed(sender, invite=["ada"], title="Waiting")
    create(sender, code="k5x5-open", invite=["ada"], title="Open")
    race(as_ada, create(sender, code="k5x5-done", invite=["ada"], title="Done"))
    enter(as_ada, create_sealed(sender, invite=["ada"], title="Begun"))
    sender.client.delete(f"/api/v1/challenges/{create_sealed(sender, invite=['ada'])}/")
    create_sealed(as_player(blocked), invite=["ada"], title="Unwanted")
    Block.objects.create(player=ada, blocked=blocked)

    page = as_ada.client.get("/")

    assert {each.title for each in page.context["home"]["challenges"]} == {"Waiting", "Open"}
    assert [game.challenge is not None for game in page.context["games"]] == [True]
    assert "Waiting" in page.text


def test_the_home_page_has_my_streak_and_what_friends_played(as_ada, as_player, ada, ben):
    befriend(ada, ben)
    as_player(ben).play("k5x5-bens")
    win(as_ada, begin(as_ada, "daily/maze/runs/"))

    page = as_ada.client.get("/").text

    assert all(text in page for text in ["Streak: 1 day", "/play/k5x5-bens/", "Join a room"])


@pytest.mark.parametrize(
    "address", ["/", "/play/b6x6-a/", "/play/sudoku1-easy-a/", "/daily/maze/", "room"]
)
def test_a_link_unfurls_with_a_picture_for_a_stranger(client, as_ada, settings, address):
    if address == "room":
        address = f"/rooms/{as_ada.post('rooms/', kind='maze').json()['id']}/"

    page = client.get(address).text

    tags = dict(re.findall(r'property="og:(\w+)" content="([^"]+)"', page))
    assert tags["url"] == settings.SITE_URL + address
    assert {"title", "description"} <= tags.keys()
    assert "ada" not in re.findall(r"\w+", page)
    picture = client.get(tags["image"].removeprefix(settings.SITE_URL))
    assert (picture["Content-Type"], picture.getvalue()[:4]) == ("image/png", b"\x89PNG")
