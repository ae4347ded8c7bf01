"""How much one player may order."""

from datetime import timedelta

from django.conf import settings
from django.db.models import QuerySet, Sum
from django.utils import timezone

from accounts.models import Player
from printing.models import UNFINISHED, Charge
from puzzles.engine.errors import LimitError

MOST_UNFINISHED = 20
ORDERS_A_DAY = 500
_DAY = timedelta(days=1)


def puzzles_left(player: Player) -> int:
    used = _recent(player).aggregate(used=Sum("puzzles", default=0))["used"]
    return max(0, int(settings.PRINT_PUZZLES_A_DAY - used))


def check(player: Player, puzzles: int) -> None:
    if player.print_orders.filter(status__in=UNFINISHED).count() >= MOST_UNFINISHED:
        raise LimitError(f"You have {MOST_UNFINISHED} unfinished orders. Wait, or cancel one.")
    if _recent(player).count() >= ORDERS_A_DAY:
        raise LimitError(f"You may place {ORDERS_A_DAY} orders in 24 hours. Try again later.")
    if puzzles > (left := puzzles_left(player)):
        raise LimitError(
            f"You may order {settings.PRINT_PUZZLES_A_DAY:,} puzzles in 24 hours, and have "
            f"{left:,} left. Order fewer, or try again later."
        )


def charge(player: Player, puzzles: int) -> None:
    """Call it with the player locked."""
    check(player, puzzles)
    Charge.objects.create(player=player, puzzles=puzzles)


def forget_old_charges() -> None:
    Charge.objects.filter(made_at__lte=timezone.now() - _DAY).delete()


def _recent(player: Player) -> QuerySet[Charge]:
    return Charge.objects.filter(player=player, made_at__gt=timezone.now() - _DAY)
