"""“My mazes”: the puzzles of any kind that a player has saved or played."""

from django.db.models import Exists, OuterRef, QuerySet, Subquery
from django.db.models.functions import Coalesce
from django.utils import timezone

from accounts.models import Player
from leaderboard.history import finished_runs
from leaderboard.models import Best
from play.models import SavedPuzzle
from puzzles import catalogue
from puzzles.catalogue import Puzzle
from puzzles.models import StoredPuzzle


def save(player: Player, puzzle: Puzzle) -> None:
    SavedPuzzle.objects.get_or_create(player=player, puzzle=catalogue.store(puzzle, player))


def unsave(player: Player, puzzle: Puzzle) -> None:
    SavedPuzzle.objects.filter(player=player, puzzle__code=puzzle.code).delete()


def is_saved(player: Player | None, puzzle: Puzzle) -> bool:
    if player is None or puzzle.stored is None:
        return False
    return SavedPuzzle.objects.filter(player=player, puzzle=puzzle.stored).exists()


def puzzles_of(player: Player, *, saved_only: bool = False) -> QuerySet[StoredPuzzle]:
    """Latest first, each with `is_saved`, `best_ms` and `last_used`. Sealed ones are left out."""
    saves, runs = SavedPuzzle.objects.filter(player=player), finished_runs(player)
    ids = saves.values("puzzle")
    if not saved_only:
        ids = ids.union(runs.order_by().values("puzzle"))
    this = {"puzzle": OuterRef("pk")}
    return (
        StoredPuzzle.objects.filter(pk__in=ids)
        .exclude(sealed_until__gt=timezone.now())
        .defer("content")
        .annotate(
            is_saved=Exists(saves.filter(**this)),
            best_ms=Subquery(Best.with_pupils.filter(player=player, **this).values("time_ms")),
            last_used=Coalesce(
                Subquery(runs.filter(**this).values("finished_at")[:1]),
                Subquery(saves.filter(**this).values("saved_at")),
            ),
        )
        .order_by("-last_used", "pk")
    )
