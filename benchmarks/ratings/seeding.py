"""Has every player run one daily, prints how long it takes to settle, then times addresses."""

import math
from datetime import timedelta

from django.db import connection
from django.utils import timezone
from rest_framework.test import APIClient

from benchmarks.home.seeding import seed
from benchmarks.lists.timing import answer_with_times
from benchmarks.report import elapsed_ms
from leaderboard.challenges import daily, ending
from leaderboard.models import BoardSize, Challenge
from mazesite.query_planner import analyse_tables
from ratings import points, reading, settling, tables
from ratings.models import Race

# Ratings from 400 to 1,600, and from 1 to 20 races.
_EARLIER_RESULTS = """
    INSERT INTO ratings_result (race_id, player_id, kind, over_at, mu, sigma, races, rating, change)
    SELECT race.id, player.id, kind, over_at, 10 + player.id * 7919 %% 1200 / 40.0, 5,
        1 + player.id %% 20, 400 + player.id * 7919 %% 1200, 0
    FROM ratings_race race, accounts_player player WHERE race.id = %s
"""
_EARLIER_SUMS = [
    """INSERT INTO ratings_award (source, player_id, day, points, is_capped)
    SELECT 'earlier', player_id, '2020-01-01', 10, FALSE FROM ratings_result""",
    """INSERT INTO ratings_score ("table", player_id, value, races, merit)
    SELECT 'rating:' || kind, player_id, rating, races, rating FROM ratings_result""",
    """INSERT INTO ratings_tally ("table", merit, players)
    SELECT "table", merit, count(*) FROM ratings_score GROUP BY "table", merit""",
]
_COPY_WEEK = [
    """INSERT INTO ratings_score ("table", player_id, value, races, merit)
    SELECT %s, player_id, value, races, merit FROM ratings_score WHERE "table" = %s""",
    """INSERT INTO ratings_tally ("table", merit, players)
    SELECT %s, merit, players FROM ratings_tally WHERE "table" = %s""",
]


def time_addresses(players: int) -> None:
    client = APIClient(headers={"Host": "127.0.0.1"})
    client.force_login(seed(players))
    challenge = _daily_of_everyone()
    analyse_tables()

    def settle() -> None:
        ending.end(challenge)
        assert settling.settle(math.inf)

    settling_ms = elapsed_ms(settle)
    week = points.week_of(daily.today())
    assert tables.weekly(week).count() == tables.ratings(challenge.kind).count() == players
    with connection.cursor() as cursor:
        for back in range(1, reading.PAST_WEEKS + 1):
            names = [tables.weekly(week - back * points.WEEK).name, tables.weekly(week).name]
            for statement in _COPY_WEEK:
                cursor.execute(statement, names)
    print(settling_ms, flush=True)
    answer_with_times(client, {"week": week})


def _daily_of_everyone() -> Challenge:
    """The longest board becomes a daily that has just closed, among players who have ratings."""
    puzzle, closed = BoardSize.objects.latest("players").puzzle, timezone.now() - timedelta(hours=1)
    puzzle.runs.update(sealed=True, is_attempt=True)
    puzzle.sealed_until = closed
    puzzle.save()
    common = {"kind": puzzle.kind, "puzzle": puzzle}
    earlier = Race.objects.create(key="earlier", over_at=closed - timedelta(days=1), **common)
    with connection.cursor() as cursor:
        cursor.execute(_EARLIER_RESULTS, [earlier.pk])
        for statement in _EARLIER_SUMS:
            cursor.execute(statement)
    return Challenge.objects.create(
        mode=Challenge.Mode.SEALED, day=daily.today(), deadline=closed, closes_at=closed, **common
    )
