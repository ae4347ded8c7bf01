"""What other players have done that concerns me."""

from collections.abc import Iterable
from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from accounts import circles, mailing
from accounts.models import Notice, Player

KEPT_FOR = timedelta(days=90)


def notify(recipients: Iterable[Player], *, sender: Player, text: str, url: str) -> None:
    """Tell each recipient "<sender> <text>", unless the same news still waits unread."""
    waiting = Notice.objects.filter(sender=sender, text=text, url=url, is_read=False)
    skipped = {
        sender.pk,
        *circles.blocked_ids(sender),
        *waiting.values_list("recipient", flat=True),
    }
    told = {player for player in recipients if player.is_active and player.pk not in skipped}
    notices = [Notice(recipient=player, sender=sender, text=text, url=url) for player in told]
    Notice.objects.bulk_create(notices)
    mailing.forward(notices)


def notices_of(player: Player) -> QuerySet[Notice]:
    return player.notices.filter(sender__is_active=True).select_related("sender")


def unread_count(player: Player) -> int:
    return notices_of(player).filter(is_read=False).count()


def mark_read(player: Player, up_to: int | None = None) -> None:
    """`up_to` is the newest notice that was shown, so that a later arrival stays unread."""
    unread = player.notices.filter(is_read=False)
    (unread if up_to is None else unread.filter(pk__lte=up_to)).update(is_read=True)


def forget_old_notices() -> int:
    return Notice.objects.filter(created_at__lt=timezone.now() - KEPT_FOR).delete()[0]
