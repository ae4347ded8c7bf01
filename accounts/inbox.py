"""What has happened that concerns me."""

from collections.abc import Iterable
from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from accounts import circles, mailing, privacy
from accounts.models import Notice, Player
from accounts.sentences import Values
from accounts.sentences import define as define
from background import batches
from live import hints

KEPT_FOR = timedelta(days=90)


def tell(
    recipients: Iterable[Player],
    key: str,
    values: Values | None = None,
    *,
    sender: Player | None = None,
    url: str,
) -> None:
    """Tell each recipient what happened. `define` gives the key its words."""
    _deliver(recipients, Notice(sender=sender, key=key, values=dict(values or {}), url=url))


def notify(recipients: Iterable[Player], *, sender: Player, text: str, url: str) -> None:
    """Tell each recipient "<sender> <text>". Unlike `tell`, this cannot be translated."""
    _deliver(recipients, Notice(sender=sender, text=text, url=url))


def _deliver(recipients: Iterable[Player], news: Notice) -> None:
    """Skips the sender, those out of their reach, and anyone who has the same news unread."""
    if news.sender:
        recipients = privacy.within_reach(news.sender, list(recipients))
    players = {player.pk: player for player in recipients if player.is_active}
    if not players:
        return
    same = {"sender": news.sender, "key": news.key, "text": news.text, "url": news.url}
    waiting = Notice.objects.filter(recipient__in=players, is_read=False, **same)
    skipped = set(waiting.order_by().values_list("recipient", flat=True))
    if news.sender:
        skipped |= {news.sender.pk, *circles.blocked_ids(news.sender)}
    notices = [
        Notice(recipient=player, values=news.values, **same)
        for player in players.values()
        if player.pk not in skipped
    ]
    Notice.objects.bulk_create(notices)
    mailing.forward(notices)
    hints.send(*(topic_of(notice.recipient) for notice in notices))


def topic_of(player: Player) -> str:
    return f"inbox:{player.pk}"


def notices_of(player: Player) -> QuerySet[Notice]:
    seen = player.notices.filter(privacy.seen_by(player, "sender__"))
    return seen.exclude(sender__is_active=False).select_related("sender")


def unread_count(player: Player) -> int:
    return notices_of(player).filter(is_read=False).count()


def mark_read(player: Player, up_to: int | None = None) -> None:
    """`up_to` is the newest notice that was shown, so that a later arrival stays unread."""
    unread = player.notices.filter(is_read=False)
    (unread if up_to is None else unread.filter(pk__lte=up_to)).update(is_read=True)
    hints.send(topic_of(player))


def forget_old_notices() -> int:
    return batches.delete(Notice.objects.filter(created_at__lt=timezone.now() - KEPT_FOR))
