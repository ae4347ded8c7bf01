"""A visitor's own finished runs."""

from django.db.models import Min, QuerySet

from accounts.visitors import Visitor, owned_by, owner_of
from leaderboard.models import Run


def finished_runs(visitor: Visitor | None) -> QuerySet[Run]:
    """Newest first, without the bulky fields that no list shows."""
    runs = Run.objects.filter(owned_by(visitor), finished_at__isnull=False)
    return runs.select_related("puzzle").defer("log", "puzzle__content").order_by("-finished_at")


def previous_best_ms(run: Run) -> int | None:
    """The owner's best clean time on this puzzle before this run."""
    earlier = finished_runs(owner_of(run)).filter(
        puzzle=run.puzzle_id, is_clean=True, finished_at__lt=run.finished_at
    )
    best: int | None = earlier.aggregate(best=Min("time_ms"))["best"]
    return best
