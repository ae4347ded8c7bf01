"""Keeping each player's best, and each board's size, equal to what the runs say."""

from dataclasses import dataclass

from django.db import transaction
from django.db.models import F, QuerySet

from accounts import visitors
from accounts.models import Player
from leaderboard.models import Best, BoardSize, Run
from leaderboard.signals import standing_changed
from puzzles.models import StoredPuzzle

#: A transaction that changes several boards takes them in this order, so that two cannot deadlock.
LOCK_ORDER = "puzzle__fingerprint"


@dataclass(frozen=True)
class Placing:
    rank: int
    improved: bool
    previous_ms: int | None


def place(run: Run) -> Placing | None:
    """Put a ranked run on its board if it is its player's best. The caller holds their lock."""
    if run.player is None or not run.player.is_active:
        return None
    bests = Best.objects.filter(puzzle=run.puzzle_id)
    old = next(iter(bests.filter(player=run.player_id)), None)
    new = _best_from(run)
    improved = old is None or (new.time_ms, new.finished_at) < (old.time_ms, old.finished_at)
    rank = rank_among(bests, old if old and not improved else new)
    if improved:
        _replace(old, new)
    return Placing(rank, improved, old.time_ms if old else None)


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
    old = Best.objects.filter(player=player, puzzle=puzzle).first()
    if run:
        _replace(old, _best_from(run))
    elif old:
        old.delete()
        BoardSize.objects.filter(puzzle=puzzle).update(players=F("players") - 1)


@transaction.atomic
def withdraw(player: Player) -> None:
    """Take a player off every board."""
    visitors.lock(player)
    bests = Best.objects.filter(player=player)
    sizes = BoardSize.objects.filter(puzzle__in=bests.values("puzzle"))
    list(sizes.select_for_update(of=["self"]).order_by(LOCK_ORDER).values_list("pk"))
    sizes.update(players=F("players") - 1)
    bests.delete()
    standing_changed.send(Player, player=player)


@transaction.atomic
def reinstate(player: Player) -> None:
    """Put a player back on every board where they have a ranked run."""
    visitors.lock(player)
    ranked = Run.objects.filter(player=player, status=Run.Status.RANKED)
    for run in ranked.select_related("puzzle").defer("log", "puzzle__content").order_by(LOCK_ORDER):
        recompute(player, run.puzzle)
    standing_changed.send(Player, player=player)


def _best_from(run: Run) -> Best:
    copied = ("puzzle_id", "player_id", "time_ms", "finished_at")
    return Best(run=run, **{name: getattr(run, name) for name in copied})


def _replace(old: Best | None, new: Best) -> None:
    new.pk = old.pk if old else None
    new.save()
    if old is None:
        size = BoardSize.objects.filter(puzzle=new.puzzle_id)
        if not size.update(players=F("players") + 1):
            BoardSize.objects.bulk_create([BoardSize(pk=new.puzzle_id)], ignore_conflicts=True)
            size.update(players=F("players") + 1)
