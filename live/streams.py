"""Server-sent events as a response."""

import asyncio
import json
import random
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import aclosing
from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse
from drf_spectacular.utils import OpenApiParameter

from live.feeds import Event, Reason, Subscription, follow

CONTENT_TYPE = "text/event-stream"
#: By these a page knows that a proxy is not holding its stream back.
PING_SECONDS = 5
#: Browsers connect again by themselves, and are then checked again. They must not all come at once.
_LIFETIME_SECONDS = (480, 720)
_PING: Event = ("ping", {})
ONCE = OpenApiParameter("once", bool, description="If given, only the first events are sent.")
#: For the OpenAPI schema, which describes one event. Its `data` is JSON.
RESPONSES = {
    (200, CONTENT_TYPE): {
        "type": "object",
        "required": ["event", "data"],
        "properties": {"event": {"type": "string"}, "data": {"type": "string"}},
    }
}
#: A subscription sends this to end its stream.
LAST_EVENT = "gone"


def respond(
    request: HttpRequest, subscriptions: Sequence[Subscription[Any]], *, retry_seconds: int
) -> HttpResponseBase:
    """Without the front door a stream would hold a thread, so it ends after its first events."""
    opening = f"retry: {retry_seconds * 1000}\n".encode() + _encode([_PING])
    headers = {"Cache-Control": "no-store, no-transform"}
    if "mazesite.arrived_at" in request.META and ONCE.name not in request.GET:
        return StreamingHttpResponse(_stream(opening, subscriptions), CONTENT_TYPE, headers=headers)
    news = (each.events(each.read(None, Reason())) for each in subscriptions)
    return HttpResponse(opening + b"".join(map(_encode, news)), CONTENT_TYPE, headers=headers)


def _encode(events: Iterable[Event]) -> bytes:
    return "".join(
        f"event: {name}\ndata: {json.dumps(data, separators=(',', ':'))}\n\n"
        for name, data in events
    ).encode()


async def _stream(
    opening: bytes, subscriptions: Sequence[Subscription[Any]]
) -> AsyncIterator[bytes]:
    yield opening
    outbox = asyncio.Queue[list[Event] | None](maxsize=1)
    tasks = [asyncio.create_task(_forward(each, outbox)) for each in subscriptions]
    tasks.append(asyncio.create_task(_ping_until_old(outbox)))
    try:
        while events := await outbox.get():
            yield _encode(events)
            if events[-1][0] == LAST_EVENT:
                return
    finally:
        for task in tasks:
            task.cancel()


async def _forward(
    subscription: Subscription[Any], outbox: asyncio.Queue[list[Event] | None]
) -> None:
    async with aclosing(follow(subscription)) as readings:
        async for value in readings:
            if events := list(subscription.events(value)):
                await outbox.put(events)
            if seconds := subscription.rest(value):
                await asyncio.sleep(seconds)


async def _ping_until_old(outbox: asyncio.Queue[list[Event] | None]) -> None:
    for _ in range(random.randint(*_LIFETIME_SECONDS) // PING_SECONDS):
        await asyncio.sleep(PING_SECONDS)
        await outbox.put([_PING])
    await outbox.put(None)
