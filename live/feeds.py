"""Each web process reads a topic once, however many streams are following it."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import AsyncGenerator, AsyncIterator, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

from django.db import close_old_connections

from live import hints

logger = logging.getLogger(__name__)

T = TypeVar("T")
#: Its name, and its data as JSON.
Event: TypeAlias = tuple[str, object]

_RETRY_SECONDS = 1
_readers = ThreadPoolExecutor(2, "feed")


class Reason(NamedTuple):
    """Why a topic is being read."""

    #: A hint or a new listener has come. If not, it is only that time has passed.
    is_wanted: bool = True
    #: How many hints there have been so far.
    hints: int = 0


class Subscription(ABC, Generic[T]):
    """What one stream wants to hear of a topic."""

    topic: str
    #: Subscriptions to one topic share what is read, unless they differ in this.
    variant = ""

    @abstractmethod
    def read(self, previous: T | None, reason: Reason) -> T:
        """Called in a thread, on behalf of all the subscriptions that share it."""

    def pauses(self, value: T) -> tuple[float, float]:
        """The seconds until the next reading: at least, and at most if no hint comes."""
        return 1, 300

    def rest(self, value: T) -> float:
        """The seconds for which this stream then wants no reading."""
        return 0

    @abstractmethod
    def events(self, value: T) -> Iterable[Event]:
        """What is news to this stream. Called on the event loop, so it must not block."""


class _Feed:
    def __init__(self, source: Subscription[Any]) -> None:
        self.wanted = asyncio.Event()
        self.hints = 0
        self.listeners: set[asyncio.Event] = set()
        self.value: Any = None
        self.task = asyncio.create_task(self._keep_reading(source))

    async def _keep_reading(self, source: Subscription[Any]) -> None:
        while True:
            reason = Reason(self.wanted.is_set(), self.hints)
            self.wanted.clear()
            # Whoever joins during a reading waits for the next, which is sure to know of them.
            listeners = list(self.listeners)
            try:
                self.value = await asyncio.get_running_loop().run_in_executor(
                    _readers, _read, source, self.value, reason
                )
            except Exception:
                logger.exception("A stream's topic could not be read")
                self.wanted.set()
                await asyncio.sleep(_RETRY_SECONDS)
                continue
            for listener in listeners:
                listener.set()
            least, most = source.pauses(self.value)
            await asyncio.sleep(min(least, most))
            with suppress(TimeoutError):
                async with asyncio.timeout(most - least):
                    await self.wanted.wait()


def _read(source: Subscription[T], previous: T | None, reason: Reason) -> T:
    close_old_connections()
    return source.read(previous, reason)


class _Hub:
    """It is used only on the event loop, so it needs no locks."""

    def __init__(self) -> None:
        self._feeds: defaultdict[str, dict[str, _Feed]] = defaultdict(dict)
        self._followers: list[asyncio.Task[None]] = []

    def join(self, subscription: Subscription[Any], listener: asyncio.Event) -> _Feed:
        if not self._followers:
            sources = (hints.from_this_machine(), hints.from_other_machines())
            self._followers = [asyncio.create_task(self._follow(each)) for each in sources]
        variants = self._feeds[subscription.topic]
        if subscription.variant not in variants:
            variants[subscription.variant] = _Feed(subscription)
        feed = variants[subscription.variant]
        feed.listeners.add(listener)
        feed.wanted.set()
        return feed

    def leave(self, subscription: Subscription[Any], listener: asyncio.Event) -> None:
        variants = self._feeds[subscription.topic]
        feed = variants[subscription.variant]
        feed.listeners.discard(listener)
        if not feed.listeners:
            variants.pop(subscription.variant).task.cancel()
        if not variants:
            del self._feeds[subscription.topic]
        while self._followers and not self._feeds:
            self._followers.pop().cancel()

    async def _follow(self, source: AsyncIterator[list[str] | None]) -> None:
        async for topics in source:
            for topic in self._feeds.keys() if topics is None else self._feeds.keys() & topics:
                for feed in self._feeds[topic].values():
                    feed.hints += 1
                    feed.wanted.set()


_hub = _Hub()


async def follow(subscription: Subscription[T]) -> AsyncGenerator[T, None]:
    """The latest reading, whenever there is a new one. A slow listener skips those between."""
    listener = asyncio.Event()
    feed = _hub.join(subscription, listener)
    try:
        while await listener.wait():
            listener.clear()
            yield feed.value
    finally:
        _hub.leave(subscription, listener)
