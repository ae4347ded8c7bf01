"""How many drafts one player may keep, and how many puzzles may be made for them."""

from datetime import timedelta

from django.conf import settings
from django.db.models import Sum
from django.utils import timezone

from accounts.models import Player
from background import batches
from i18n.messages import phrase
from printing.drafts.models import DraftCharge
from puzzles.engine.errors import LimitError

MOST_DRAFTS = 50
_DAY = timedelta(days=1)


def check_room(player: Player) -> None:
    if player.drafts.count() >= MOST_DRAFTS:
        raise LimitError(
            phrase(
                "You have as many books as you may keep (%(most)s). Delete one.", most=MOST_DRAFTS
            )
        )


def puzzles_left(player: Player) -> int:
    recent = DraftCharge.objects.filter(player=player, made_at__gt=timezone.now() - _DAY)
    used = recent.aggregate(used=Sum("puzzles", default=0))["used"]
    return max(0, int(settings.PRINT_PUZZLES_A_DAY - used))


def check(player: Player, puzzles: int) -> None:
    if not (left := puzzles_left(player)):
        raise LimitError(
            phrase("Your books have had all their new puzzles for today. Try again tomorrow.")
        )
    if puzzles > left:
        raise LimitError(
            phrase(
                "That needs more new puzzles (%(needed)s) than you have left for today "
                "(%(left)s). Ask for fewer, or try again later.",
                needed=puzzles,
                left=left,
            )
        )


def charge(player: Player, puzzles: int) -> None:
    """Call it with the player locked."""
    if puzzles > 0:
        check(player, puzzles)
        DraftCharge.objects.create(player=player, puzzles=puzzles)


def forget_old_charges() -> None:
    batches.delete(DraftCharge.objects.filter(made_at__lte=timezone.now() - _DAY))
