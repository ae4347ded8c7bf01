"""The stream that keeps an ordinary page fresh: my inbox, and a challenge that I am looking at."""

from collections.abc import Iterator
from typing import Any

from django.http import HttpResponseBase
from django.utils import translation
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.decorators import api_view, content_negotiation_class
from rest_framework.request import Request

from accounts import inbox
from accounts.models import Player
from accounts.visitors import player_of
from i18n import languages
from leaderboard.challenges import entering
from leaderboard.models import Challenge
from live import streams
from live.feeds import Event, Reason, Subscription
from printing.api.negotiation import AnyAccept
from puzzles.engine.kind import Json


class InboxNews(Subscription[Json]):
    def __init__(self, player: Player) -> None:
        self.topic, self.variant = inbox.topic_of(player), languages.active()
        self._player = player
        self._sent: Json | None = None

    def read(self, previous: Json | None, reason: Reason) -> Json:
        unread = inbox.notices_of(self._player).filter(is_read=False)
        notice = unread.first()
        with translation.override(self.variant):
            latest = notice and {"id": notice.pk, "text": str(notice), "url": notice.url}
        return {"unread": unread.count() if notice else 0, "latest": latest}

    def events(self, value: Json) -> Iterator[Event]:
        if value != self._sent:
            self._sent = value
            yield "inbox", value


class ChallengeNews(Subscription[int]):
    """It says only that something has changed, since each reader's standings are their own."""

    def __init__(self, challenge: Challenge) -> None:
        self.topic, self._id = challenge.topic, challenge.pk
        self._seen: int | None = None

    def read(self, previous: int | None, reason: Reason) -> int:
        return reason.hints

    def events(self, value: int) -> Iterator[Event]:
        if self._seen not in (None, value):
            yield "challenge", {"id": self._id}
        self._seen = value


def inbox_news(request: Request) -> list[Subscription[Any]]:
    player = player_of(request)
    return [InboxNews(player)] if player else []


@extend_schema(
    summary="A stream of `inbox` and `challenge` events",
    parameters=[
        OpenApiParameter("challenge", str, description="A challenge to follow."),
        streams.ONCE,
    ],
    responses=streams.RESPONSES,
)
@api_view(["GET"])
@content_negotiation_class(AnyAccept)
def events(request: Request) -> HttpResponseBase:
    subscriptions = inbox_news(request)
    if challenge_id := request.query_params.get("challenge", "").replace("\0", "?"):
        challenge = entering.find(challenge_id, player_of(request), even_cancelled=True)
        subscriptions.append(ChallengeNews(challenge))
    return streams.respond(request, subscriptions, retry_seconds=10)
