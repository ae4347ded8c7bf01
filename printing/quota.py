"""How much one player may order."""

from datetime import timedelta

from django.conf import settings
from django.db.models import QuerySet, Sum
from django.utils import timezone

from accounts.models import Player
from i18n.messages import counted_phrase, phrase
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
        raise LimitError(
            phrase(
                "You have %(most)s unfinished orders. Wait, or cancel one.", most=MOST_UNFINISHED
            )
        )
    if _recent(player).count() >= ORDERS_A_DAY:
        raise LimitError(
            phrase("You may place %(most)s orders in 24 hours. Try again later.", most=ORDERS_A_DAY)
        )
    if puzzles > (left := puzzles_left(player)):
        raise LimitError(
            counted_phrase(
                "You may order %(count)s puzzle in 24 hours, and have %(left)s left. "
                "Order fewer, or try again later.",
                "You may order %(count)s puzzles in 24 hours, and have %(left)s left. "
                "Order fewer, or try again later.",
                settings.PRINT_PUZZLES_A_DAY,
                left=left,
            )
        )


def charge(player: Player, puzzles: int) -> None:
    """Call it with the player locked."""
    check(player, puzzles)
    Charge.objects.create(player=player, puzzles=puzzles)


def forget_old_charges() -> None:
    Charge.objects.filter(made_at__lte=timezone.now() - _DAY).delete()


def _recent(player: Player) -> QuerySet[Charge]:
    return Charge.objects.filter(player=player, made_at__gt=timezone.now() - _DAY)
