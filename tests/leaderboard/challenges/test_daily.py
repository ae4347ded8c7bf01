from datetime import UTC, datetime

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from leaderboard.challenges import daily
from leaderboard.models import BoardSize, Challenge
from tests.challenging import DAY, HOUR, MINUTE, begin, look, names, refusal, secret_code, win

RUNS = "daily/maze/runs/"


@pytest.fixture(autouse=True)
def _noon(clock):
    clock.move_to(datetime(2020, 3, 10, 12, tzinfo=UTC))


def today(who):
    return who.get("daily/maze/").json()


def play(who, gap_ms=100):
    return win(who, begin(who, RUNS), gap_ms)


def test_looking_at_the_daily_stores_nothing(as_player):
    guest = as_player()
    seen = today(guest)
    assert (seen["day"], seen["closes_at"]) == ("2020-03-10", "2020-03-11T00:00:00Z")
    assert (seen["challenge"], seen["results"]) == (None, [])
    assert guest.client.get("/daily/").status_code == 200
    assert guest.post(RUNS).status_code == 401
    assert not Challenge.objects.exists()


@pytest.mark.parametrize("kind", [site.kind.name for site in daily.sites()])
def test_everyone_has_one_attempt_at_the_same_sealed_puzzle(as_ada, as_ben, kind):
    path = f"daily/{kind}/runs/"
    assert win(as_ada, begin(as_ada, path), 200)["code"] is None
    win(as_ben, begin(as_ben, path), 100)
    assert refusal(as_ada.post(path)) == (409, "attempt_spent")
    assert names(as_ada.get(f"daily/{kind}/").json()) == ["ben", "ada"]
    assert Challenge.objects.get().puzzle.is_sealed


def test_a_kind_without_a_daily_is_not_found(as_ada):
    assert refusal(as_ada.post("daily/chess/runs/")) == (404, "not_found")


def test_a_run_belongs_to_the_day_on_which_it_was_opened(as_ada, as_ben, clock):
    clock.shift(12 * HOUR - MINUTE)
    run = begin(as_ada, RUNS)
    yesterday = today(as_ada)["challenge"]
    clock.shift(5 * MINUTE)
    play(as_ben)
    assert begin(as_ada, RUNS) == run
    assert as_ben.get("daily/maze/archive/").json()["results"] == []
    assert win(as_ada, run)["status"] == "ranked"
    assert (names(look(as_ada, yesterday)), names(today(as_ada))) == (["ada"], ["ben"])
    play(as_ada)
    assert today(as_ada)["streak"] == {"current": 2, "longest": 2}


def test_a_streak_lasts_until_a_whole_day_is_missed(as_ada, clock):
    for _ in range(3):
        play(as_ada)
        clock.shift(DAY)
    assert today(as_ada)["streak"] == {"current": 3, "longest": 3}
    assert play(as_ada, gap_ms=1)["status"] == "held"
    clock.shift(DAY)
    assert today(as_ada)["streak"] == {"current": 0, "longest": 3}
    play(as_ada)
    assert today(as_ada)["streak"] == {"current": 1, "longest": 3}


def test_anyone_can_play_the_archive_which_never_holds_today(as_ada, as_player, clock):
    play(as_ada)
    code = secret_code(today(as_ada)["challenge"])
    clock.shift(DAY)
    play(as_ada)
    guest = as_player()
    days = guest.get("daily/maze/archive/").json()["results"]
    assert [(day["day"], day["code"]) for day in days] == [("2020-03-10", code)]
    page = guest.client.get("/daily/maze/archive/").text
    assert f"/play/{code}/" in page
    assert "1 player<" in page
    assert guest.play(code)["won"]


def test_a_finish_takes_the_row_that_everyone_shares_only_as_its_last_step(as_ada, as_ben):
    play(as_ada)
    run = begin(as_ben, RUNS)
    with CaptureQueriesContext(connection) as queries:
        assert win(as_ben, run, gap_ms=60)["rank"] == 1
    work = [each["sql"] for each in queries if "SAVEPOINT" not in each["sql"]]
    writes = [sql for sql in work if sql.lstrip().startswith(("INSERT", "UPDATE"))]
    assert [sql for sql in writes if "boardsize" in sql] == work[-1:]
    assert BoardSize.objects.get().players == 2
