"""Fills the benchmark's database. It runs inside the site, and prints what the load needs."""

import json
from datetime import timedelta

from django.conf import settings
from django.contrib import auth
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.db import connection, models
from django.utils import timezone

from accounts.models import Player
from leaderboard import bands
from leaderboard.models import Run
from puzzles import catalogue
from puzzles.engine.kind import Outcome
from puzzles.engine.replay import Game
from puzzles.ids import new_id

PLAYERS = 1_000_000
OTHER_BOARDS, PLAYERS_ON_EACH = 9_000, 100
SIGNED_IN = 500
LONG_BOARD = "b20x15-long"
GAP_MS = 45


def seed() -> None:
    first = Player.objects.create_user("first")
    _copy(first, PLAYERS - 1, id="id + n", **dict.fromkeys(_unique_texts(), "'player' || n"))
    long_board = catalogue.store(catalogue.find(LONG_BOARD))
    _copy(long_board, OTHER_BOARDS, id="id + n", code="'b20x15-short' || n")
    _seed_runs(first.pk, long_board.pk)
    with connection.cursor() as cursor:
        cursor.execute(_BOARDS)
        bands.build(long_board.pk)
        cursor.execute("VACUUM ANALYZE")
    # They are the first players, who lead the long board and fill the first short ones.
    players = list(Player.objects.order_by("pk")[:SIGNED_IN])
    codes = [f"b20x15-race{number}" for number in range(40)]
    found = {
        "sessions": [_sign_in(player) for player in players],
        "last_place": _sign_in(Player.objects.latest("pk")),
        "logs": {code: _quick_log(code) for code in codes},
    }
    print(json.dumps(found))


def _unique_texts() -> list[str]:
    return [field.attname for field in Player._meta.fields if field.unique and field.name != "id"]


def _copy(row: models.Model, count: int, **changes: str) -> None:
    """Copy a row in SQL, far faster than the ORM. `changes` may use the copy's number, `n`."""
    table, columns = row._meta.db_table, [field.attname for field in row._meta.fields]
    values = [changes.get(column, f'"{column}"') for column in columns]
    quoted = ", ".join(f'"{column}"' for column in columns)
    with connection.cursor() as cursor:
        cursor.execute(
            f"INSERT INTO {table} ({quoted}) SELECT {', '.join(values)} "
            f"FROM {table}, generate_series(1, {count}) AS n WHERE id = %s",
            [row.pk],
        )
        if isinstance(row.pk, int):
            cursor.execute(f"SELECT setval('{table}_id_seq', max(id)) FROM {table}")


def _seed_runs(player_id: int, puzzle_id: int) -> None:
    run = Run.objects.create(
        player_id=player_id,
        puzzle_id=puzzle_id,
        status=Run.Status.RANKED,
        finished_at=timezone.now(),
        time_ms=5000,
        log=[[0, "R+"]],
        won=True,
        is_clean=True,
    )
    _copy(
        run,
        PLAYERS + OTHER_BOARDS * PLAYERS_ON_EACH - 1,
        id="left(md5(n::text), 20)",
        player_id=f"player_id + mod(n, {PLAYERS})",
        puzzle_id=f"puzzle_id + greatest(0, (n - {PLAYERS - PLAYERS_ON_EACH}) / {PLAYERS_ON_EACH})",
        # The long board's times lie within 100 s, so that its last band is a crowded one.
        time_ms=f"time_ms + mod(n, {PLAYERS}) / 10",
        finished_at=f"finished_at + mod(n, {PLAYERS}) * interval '1 microsecond'",
    )


_BOARDS = """
INSERT INTO leaderboard_best (puzzle_id, player_id, run_id, time_ms, finished_at)
SELECT puzzle_id, player_id, id, time_ms, finished_at FROM leaderboard_run;
INSERT INTO leaderboard_boardsize (puzzle_id, players)
SELECT puzzle_id, count(*) FROM leaderboard_best GROUP BY puzzle_id;
"""


def _sign_in(player: Player) -> str:
    data = {
        auth.SESSION_KEY: str(player.pk),
        auth.BACKEND_SESSION_KEY: settings.AUTHENTICATION_BACKENDS[0],
        auth.HASH_SESSION_KEY: player.get_session_auth_hash(),
    }
    expiry = timezone.now() + timedelta(days=1)
    return Session.objects.create(
        session_key=new_id(), session_data=SessionStore().encode(data), expire_date=expiry
    ).session_key


def _quick_log(code: str) -> list[tuple[int, str]]:
    """The route by corridor runs, short enough to rank when it is sent the moment it starts."""
    puzzle = catalogue.find(code)
    steps, game = puzzle.kind.winning_moves(puzzle.content), Game.begin(puzzle.kind, puzzle.content)
    log: list[tuple[int, str]] = []
    while game.outcome is Outcome.PLAYING:
        log.append((min(1000, GAP_MS * len(log)), f"{steps[game.state.steps]}+"))
        game.play(*log[-1])
    return log
