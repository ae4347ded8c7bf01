"""Ranks on a long board, without counting everyone ahead.

The board's times are split into bands, each about 0.3% wide, and each band's players are counted
as they come and go. A rank is the sum of the bands ahead, and a count within one band.
"""

from collections import Counter

from django.db.models import F

from leaderboard.models import Best, BoardSize, TimeBand

#: A shorter board is quicker to count than its bands would be to keep.
LONG_BOARD = 2000
_SIGNIFICANT_BITS = 9


def band_of(time_ms: int) -> int:
    """The least time in the band that holds this one."""
    dropped = max(0, time_ms.bit_length() - _SIGNIFICANT_BITS)
    return time_ms >> dropped << dropped


def add(puzzle_id: int, time_ms: int, players: int) -> None:
    """Count players into a band, or out of it. The caller holds the lock on the board's size."""
    band = {"puzzle_id": puzzle_id, "from_ms": band_of(time_ms)}
    if not TimeBand.objects.filter(**band).update(players=F("players") + players):
        TimeBand.objects.create(**band, players=players)


def build(puzzle_id: int) -> None:
    """Count the board's bands afresh. The caller holds the lock on the board's size."""
    times = Best.objects.filter(puzzle=puzzle_id).values_list("time_ms", flat=True)
    TimeBand.objects.filter(puzzle=puzzle_id).delete()
    TimeBand.objects.bulk_create(
        TimeBand(puzzle_id=puzzle_id, from_ms=from_ms, players=players)
        for from_ms, players in Counter(map(band_of, times)).items()
    )
    BoardSize.objects.filter(pk=puzzle_id).update(is_banded=True)
