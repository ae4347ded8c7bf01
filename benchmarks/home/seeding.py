"""Fills a site with players who each have ten ranked runs, then times the addresses it is sent."""

from django.db import connection, models, transaction
from django.utils import timezone
from rest_framework.test import APIClient

from accounts.models import Friendship, Player
from benchmarks.lists.timing import answer_with_times
from leaderboard import bands, featured
from leaderboard.models import BoardSize, Run
from puzzles import catalogue

RUNS_EACH, FRIENDS = 10, 20
#: A board holds this many, but for the home page's, which holds everyone.
PLAYERS_ON_EACH = 10

_BOARDS = [
    """INSERT INTO leaderboard_best (puzzle_id, player_id, run_id, time_ms, finished_at)
    SELECT puzzle_id, player_id, id, time_ms, finished_at FROM leaderboard_run
    ORDER BY player_id""",
    """INSERT INTO leaderboard_boardsize (puzzle_id, players)
    SELECT puzzle_id, count(*) FROM leaderboard_best GROUP BY puzzle_id""",
]


def time_addresses(players: int) -> None:
    client = APIClient(headers={"Host": "127.0.0.1"})
    client.force_login(seed(players))
    answer_with_times(client, {})


@transaction.atomic
def seed(players: int) -> Player:
    """Returns the newest player, who has friends and is last on the home page's board."""
    first = Player.objects.create_user("first")
    texts = [field.attname for field in Player._meta.fields if field.unique and field.name != "id"]
    _copy(first, players - 1, id="id + n", **dict.fromkeys(texts, "'player' || n"))
    home = catalogue.store(catalogue.find(featured.today()[0].code))
    others = RUNS_EACH * players // PLAYERS_ON_EACH
    _copy(home, others, id="id + n", code="'b20x15-n' || n")
    run = Run.objects.create(
        player=first,
        puzzle=home,
        status=Run.Status.RANKED,
        finished_at=timezone.now(),
        time_ms=5000,
        won=True,
        is_clean=True,
    )
    turn, player = f"n %% {RUNS_EACH}", f"n / {RUNS_EACH}"
    board = f"{turn} + {player} / {PLAYERS_ON_EACH} * {RUNS_EACH}"
    _copy(
        run,
        RUNS_EACH * players - 1,
        id="'run' || n",
        player_id=f"player_id + {player}",
        puzzle_id=f"puzzle_id + CASE WHEN {turn} = 0 THEN 0 ELSE {board} END",
        time_ms=f"time_ms + {player}",
    )
    with connection.cursor() as cursor:
        for statement in _BOARDS:
            cursor.execute(statement)
    if BoardSize.objects.get(pk=home.pk).players >= bands.LONG_BOARD:
        bands.build(home.pk)
    me, *friends = Player.objects.order_by("-pk")[: FRIENDS + 1]
    pairs = [pair for friend in friends for pair in ((me, friend), (friend, me))]
    Friendship.objects.bulk_create(Friendship(player=one, friend=other) for one, other in pairs)
    return me


def _copy(row: models.Model, count: int, **changes: str) -> None:
    """Copy a row in SQL that both databases know. `changes` may use the copy's number, `n`."""
    table, columns = row._meta.db_table, [field.attname for field in row._meta.fields]
    values = ", ".join(changes.get(column, f'"{column}"') for column in columns)
    quoted = ", ".join(f'"{column}"' for column in columns)
    with connection.cursor() as cursor:
        cursor.execute(
            f"INSERT INTO {table} ({quoted}) WITH RECURSIVE numbers (n) AS "
            f"(SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {count}) "
            f"SELECT {values} FROM {table}, numbers WHERE id = %s",
            [row.pk],
        )
