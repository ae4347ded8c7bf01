"""Keeping each player's best, and each board's counts, equal to what the runs say."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from django.db import connection
from django.db.models import F, QuerySet

import plainsql
from accounts import visitors
from accounts.models import Membership, Player
from background.batches import short_transaction
from leaderboard import bands
from leaderboard.models import Best, BoardSize, Run
from leaderboard.signals import standing_changed
from puzzles.models import StoredPuzzle

#: A transaction that changes several boards takes them in this order, so that two cannot deadlock.
LOCK_ORDER = "puzzle__fingerprint"
#: So many boards change in one transaction, and other writers have a turn between two.
_BATCH = 100

# The ORM can neither add to a row that may not exist yet, nor read back what an UPDATE wrote.
_COUNT_CHANGE = """
    INSERT INTO leaderboard_boardsize AS size (puzzle_id, players, changes) VALUES (%s, 1, 1)
    ON CONFLICT (puzzle_id) DO UPDATE SET players = size.players + %s, changes = size.changes + 1
    RETURNING players, is_banded
"""
# The earlier bands, and then `rank_among` within the player's own. Every finish asks this.
_PLAYERS_AHEAD = """
    SELECT COUNT(*) + (
        SELECT COALESCE(SUM(players), 0) FROM leaderboard_timeband
        WHERE puzzle_id = %(puzzle)s AND from_ms < %(band)s
    )
    FROM leaderboard_best
    WHERE puzzle_id = %(puzzle)s AND NOT is_pupil AND time_ms BETWEEN %(band)s AND %(time)s
        AND NOT (time_ms = %(time)s AND finished_at >= %(finish)s)
"""


@dataclass(frozen=True)
class Placing:
    rank: int
    improved: bool
    previous_ms: int | None
    #: True if nobody is behind, and so nobody has been passed.
    is_last: bool = False


class _Size(NamedTuple):
    players: int
    is_banded: bool


def place(run: Run) -> Placing | None:
    """Put a ranked run on its board if it is its player's best. The caller holds their lock."""
    return _place(run, partial(_count, run.puzzle_id))


def _place(run: Run, count: Callable[[Best | None, Best], _Size | None]) -> Placing | None:
    if run.player is None or not run.player.is_active:
        return None
    new, old = _best_from(run, run.player), None
    # Most runs are their player's first on that board, so looking first would be a wasted query.
    if not plainsql.insert_if_new(new):
        [old] = plainsql.select(Best, puzzle=run.puzzle_id, player=run.player_id)
        if (old.time_ms, old.finished_at) <= (new.time_ms, new.finished_at):
            return Placing(rank_on_board(old), False, old.time_ms)
        _save(old, new)
    previous_ms = old.time_ms if old else None
    if (size := count(old, new)) is None:
        return Placing(rank_on_board(new), True, previous_ms)
    rank = rank_on_board(new, is_banded=size.is_banded)
    return Placing(rank, True, previous_ms, is_last=rank == size.players)


@contextmanager
def placing_in_a_crowd(run: Run) -> Iterator[Placing | None]:
    """As `place`, but the board's one row of counts is locked only after the block.

    Two who finish in the same instant may then be told the same rank.
    """
    changes: list[tuple[Best | None, Best]] = []
    yield _place(run, lambda old, new: changes.append((old, new)))
    for old, new in changes:
        _count(new.puzzle_id, left=old, joined=new)


def rank_on_board(best: Best, *, is_banded: bool | None = None) -> int:
    """The place among everyone, at a cost that hardly grows with the board.

    A pupil's place is in their class.
    """
    if best.is_pupil:
        classmates = Membership.objects.filter(group__pupils=best.player_id).values("player")
        bests = Best.with_pupils.filter(puzzle=best.puzzle_id, player__in=classmates)
        return rank_among(bests, best)
    if is_banded is None:
        is_banded = plainsql.count(BoardSize, pk=best.puzzle_id, is_banded=True) > 0
    place = {
        "puzzle": best.puzzle_id,
        "band": bands.band_of(best.time_ms) if is_banded else 0,
        "time": best.time_ms,
        "finish": connection.ops.adapt_datetimefield_value(best.finished_at),
    }
    with connection.cursor() as cursor:
        cursor.execute(_PLAYERS_AHEAD, place)
        return int(cursor.fetchone()[0]) + 1


def rank_among(bests: QuerySet[Best], best: Best) -> int:
    """By time, then by who got there first."""
    # Not an OR, so that the count is one range of the board's index.
    ahead = bests.filter(time_ms__lte=best.time_ms).exclude(
        time_ms=best.time_ms, finished_at__gte=best.finished_at
    )
    return ahead.count() + 1


def recompute(player: Player, puzzle: StoredPuzzle) -> None:
    """Find the player's best again, after one of their runs has stopped ranking."""
    ranked = Run.objects.filter(player=player, puzzle=puzzle, status=Run.Status.RANKED)
    run = ranked.defer("log").order_by(*Best.ORDER).first() if player.is_active else None
    old = Best.with_pupils.filter(player=player, puzzle=puzzle).first()
    if run:
        _save(old, new := _best_from(run, player))
        _count(puzzle.pk, left=old, joined=new)
    elif old:
        old.delete()
        _count(puzzle.pk, left=old, joined=None)


def withdraw(player: Player) -> None:
    """Take a player off every board. Outside a transaction it goes by batches, and can resume."""
    while _withdraw_some(player):
        pass
    standing_changed.send(Player, player=player)


@short_transaction()
def _withdraw_some(player: Player) -> bool:
    visitors.lock(player)
    bests = Best.with_pupils.filter(player=player)
    batch = list(bests.order_by(LOCK_ORDER, "puzzle")[:_BATCH])
    counted = [best.puzzle_id for best in batch if not best.is_pupil]
    sizes = BoardSize.objects.filter(puzzle__in=counted)
    locked = sizes.select_for_update(of=["self"]).order_by(LOCK_ORDER)
    is_banded = dict(locked.values_list("pk", "is_banded"))
    sizes.update(players=F("players") - 1, changes=F("changes") + 1)
    bests.filter(pk__in=[best.pk for best in batch]).delete()
    for best in batch:
        if is_banded.get(best.puzzle_id):
            bands.add(best.puzzle_id, best.time_ms, -1)
    return len(batch) == _BATCH


def reinstate(player: Player) -> None:
    """Put a player back on every board where they have a ranked run, a few boards at a time."""
    for puzzles in _boards_played(player):
        with short_transaction():
            visitors.lock(player)
            for puzzle in puzzles:
                recompute(player, puzzle)
    standing_changed.send(Player, player=player)


def _boards_played(player: Player) -> Iterator[list[StoredPuzzle]]:
    ranked = Run.objects.filter(player=player, status=Run.Status.RANKED)
    played = StoredPuzzle.objects.filter(pk__in=ranked.values("puzzle"))
    puzzles = list(played.only("pk").order_by("fingerprint", "pk"))
    at_once = _BATCH // 10  # Finding a best again takes several queries.
    for first in range(0, len(puzzles), at_once):
        yield puzzles[first : first + at_once]


def _best_from(run: Run, player: Player) -> Best:
    copied = ("puzzle_id", "player_id", "time_ms", "finished_at")
    return Best(run=run, is_pupil=player.is_pupil, **{name: getattr(run, name) for name in copied})


def _save(old: Best | None, new: Best) -> None:
    if old:
        new.pk = old.pk
        new.save(force_update=True)
    else:
        plainsql.insert(new)


def _count(puzzle_id: int, left: Best | None, joined: Best | None) -> _Size | None:
    """Bring a board's size and bands into line with a change to it. Pupils are not counted."""
    if any(best and best.is_pupil for best in (left, joined)):
        return None
    with connection.cursor() as cursor:
        cursor.execute(_COUNT_CHANGE, [puzzle_id, bool(joined) - bool(left)])
        players, is_banded = cursor.fetchone()
    if is_banded:
        for best, change in ((left, -1), (joined, 1)):
            if best:
                bands.add(puzzle_id, best.time_ms, change)
    elif is_banded := players >= bands.LONG_BOARD:
        bands.build(puzzle_id)
    return _Size(players, bool(is_banded))
