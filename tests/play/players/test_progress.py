from datetime import UTC, datetime

from accounts.models import Friendship
from play.players.progress import MOST_DOTS, Dot, graph_of
from tests.challenging import DAY, begin, create_sealed, race, win


def profile(who, name="ada", **query):
    response = who.client.get(f"/players/{name}/", query)
    assert response.status_code == 200
    return response.context


def test_bests_are_grouped_by_size_and_one_size_is_graphed(as_ada):
    times = [as_ada.play(f"b6x6-s{gap}", gap)["time_ms"] for gap in (900, 100, 500)]
    as_ada.play("b8x5-s")
    race(as_ada, create_sealed(as_ada))
    shown = profile(as_ada)["progress"].shown
    assert [(size.key, len(size.times)) for size in shown.sizes] == [("6×6", 3), ("8×5", 1)]
    assert shown.sizes[0].best_ms == min(times)
    assert (shown.speed.first.value, shown.speed.last.value) == (times[0], times[2])
    assert profile(as_ada, size="8×5")["progress"].shown.speed is None


def test_a_long_graph_keeps_its_ends_and_puts_better_higher():
    graph = graph_of([Dot(None, value) for value in range(500)], str, less_is_better=True)
    spots = graph.line.split("L")
    assert (len(spots), spots[0], spots[-1]) == (MOST_DOTS, "M0.0 0", "100.0 100")
    assert graph_of([Dot(None, 7)] * 2, str).line == "M0.0 50L100.0 50"


def test_the_calendar_marks_dailies_and_the_rating_is_graphed(as_player, ada, ben, clock):
    clock.move_to(datetime(2020, 3, 10, 12, tzinfo=UTC))
    as_ada, as_ben = as_player(ada), as_player(ben)
    for _ in range(2):
        for who, gap_ms in (as_ada, 100), (as_ben, 200):
            win(who, begin(who, "daily/maze/runs/"), gap_ms)
        clock.shift(DAY)
    page = profile(as_ben)
    days = [day for week in page["calendar"].weeks for day in week]
    assert [day.date.day for day in days if day.dailies] == [10, 11]
    assert [streak.current for _, streak in page["calendar"].streaks] == [2]
    shown = page["progress"].shown
    assert shown.ratings.first.value < shown.ratings.last.value == shown.rating.value


def test_only_i_see_my_record_against_each_friend(as_player, ada, ben, make_player):
    cy = make_player("cy")
    Friendship.objects.bulk_create(Friendship(player=ada, friend=each) for each in (ben, cy))
    as_ada, as_ben = as_player(ada), as_player(ben)
    for code, gap_ms in ("b6x6-a", 100), ("b6x6-b", 100), ("b6x6-c", 300):
        as_ada.play(code, gap_ms)
        as_ben.play(code, 200)
    records = profile(as_ada)["records"]
    assert [(who, each.won, each.lost) for who, each in records] == [(ben, 2, 1), (cy, 0, 0)]
    assert "records" not in profile(as_ben)


def test_shaped_mazes_of_one_level_share_a_graph(as_ada):
    for shape in "heart", "star":
        as_ada.play(as_ada.post("puzzles/", shape=shape, level="easy").json()["code"], 900)
    sizes = profile(as_ada)["progress"].shown.sizes
    assert [(size.key, len(size.times)) for size in sizes] == [("Easy", 2)]
