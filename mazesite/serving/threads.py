"""The threads that run Django, and whose turn it is to have one."""

import asyncio
import contextlib
import logging
import threading
from collections import deque
from collections.abc import Callable, Iterator
from functools import partial
from queue import SimpleQueue
from typing import TypeVar

from django.db import DEFAULT_DB_ALIAS, connections

logger = logging.getLogger(__name__)

T = TypeVar("T")


class RequestThread(threading.Thread):
    """Does what the event loop gives it, in order. It keeps its database connection throughout."""

    def __init__(self) -> None:
        super().__init__(name="request", daemon=True)
        self.is_for_play = self._is_busy = False
        self.loop = asyncio.get_running_loop()
        self._inbox: SimpleQueue[Callable[[], object] | None] = SimpleQueue()
        self.start()

    def call(self, work: Callable[[], T]) -> asyncio.Future[T]:
        future: asyncio.Future[T] = self.loop.create_future()
        self._inbox.put(partial(self._report, work, future))
        return future

    def backlog(self) -> int:
        return self._inbox.qsize() + self._is_busy

    def post(self, work: Callable[[], object]) -> None:
        """As `call`, for work that nobody waits for."""
        self._inbox.put(work)

    def finish(self) -> None:
        """End, once everything already given is done."""
        self._inbox.put(None)

    def run(self) -> None:
        while work := self._inbox.get():
            self._is_busy = True
            try:
                work()
            except Exception:
                logger.exception("The end of a request failed")
            self._is_busy = False
            del work  # It may hold a large body, and the next request may be long in coming.
        connections.close_all()

    def _report(self, work: Callable[[], T], future: asyncio.Future[T]) -> None:
        try:
            settle = partial(future.set_result, work())
        except Exception as error:  # noqa: BLE001 (raised again where the future is awaited)
            settle = partial(future.set_exception, error)
        self.loop.call_soon_threadsafe(lambda: future.cancelled() or settle())


def _stop_waiting_for_disk() -> None:
    """For this thread's SQLite connection. A power cut may undo its last writes, but no crash."""
    connection = connections[DEFAULT_DB_ALIAS]
    options = connection.settings_dict["OPTIONS"]
    pragmas = f"{options.get('init_command', '')}; PRAGMA synchronous=NORMAL"
    # The settings are shared with the other threads, so this one takes a copy.
    connection.settings_dict = connection.settings_dict | {
        "OPTIONS": options | {"init_command": pragmas}
    }


class Threads:
    """Lends out up to `size` threads. Play goes first, and a quarter of them are kept for it.

    Its counts change only on the event loop, so it needs no locks.
    """

    def __init__(self, size: int) -> None:
        self._size = size
        self._most_for_others = max(size * 3 // 4, 1)
        self._idle: list[RequestThread] = []
        self._movers: list[RequestThread] = []
        # Both are by whether the request is play.
        self._working = {True: 0, False: 0}
        self._waiting: dict[bool, deque[asyncio.Future[None]]] = {True: deque(), False: deque()}

    def for_moves(self) -> RequestThread:
        """One of a few more, which go from move to move without waiting for the event loop.

        SQLite has one writer, so there a second would only fight for the interpreter.
        """
        is_sqlite = connections[DEFAULT_DB_ALIAS].vendor == "sqlite"
        while len(self._movers) < (1 if is_sqlite else max(self._size // 4, 1)):
            self._movers.append(RequestThread())
            if is_sqlite:
                self._movers[-1].post(_stop_waiting_for_disk)
        return min(self._movers, key=RequestThread.backlog)

    async def borrow(self, *, is_play: bool) -> RequestThread:
        await self._wait_for_turn(is_play)
        # The last one back has the warmest caches, and a quiet site then opens few connections.
        thread = self._idle.pop() if self._idle else RequestThread()
        thread.is_for_play = is_play
        return thread

    def give_back(self, thread: RequestThread) -> None:
        # There are spare threads after some have stood aside.
        if len(self._idle) + sum(self._working.values()) > self._size:
            thread.finish()
        else:
            self._idle.append(thread)
        self._end_turn(thread.is_for_play)

    @contextlib.contextmanager
    def standing_aside(self) -> Iterator[None]:
        """Within this, the calling thread only waits, and another may take its place."""
        thread = threading.current_thread()
        if not isinstance(thread, RequestThread):
            yield
            return
        # Hundreds may wait, which is more connections than PostgreSQL allows.
        connections.close_all()
        thread.loop.call_soon_threadsafe(self._end_turn, thread.is_for_play)
        try:
            yield
        finally:
            turn = self._wait_for_turn(thread.is_for_play)
            asyncio.run_coroutine_threadsafe(turn, thread.loop).result()

    async def run(self, work: Callable[[], T]) -> T:
        """If this is cancelled, it still waits for work that has begun."""
        thread = await self.borrow(is_play=False)
        result = thread.call(work)
        try:
            return await asyncio.shield(result)
        finally:
            await asyncio.wait([result])
            self.give_back(thread)

    async def close(self) -> None:
        """Wait for what has been posted to idle threads, and end them."""
        idle, self._idle, self._movers = self._idle + self._movers, [], []
        for thread in idle:
            thread.finish()
        for thread in idle:
            await asyncio.to_thread(thread.join)

    async def _wait_for_turn(self, is_play: bool) -> None:
        turn = asyncio.get_running_loop().create_future()
        self._waiting[is_play].append(turn)
        self._give_turns()
        try:
            await turn
        except asyncio.CancelledError:
            if not turn.cancelled():
                self._end_turn(is_play)
            raise

    def _end_turn(self, is_play: bool) -> None:
        self._working[is_play] -= 1
        self._give_turns()

    def _give_turns(self) -> None:
        while (is_play := self._next_in_line()) is not None:
            turn = self._waiting[is_play].popleft()
            if not turn.cancelled():
                self._working[is_play] += 1
                turn.set_result(None)

    def _next_in_line(self) -> bool | None:
        """Whether the next turn goes to play, or None if it goes to nobody yet."""
        playing, others = self._working[True], self._working[False]
        if playing + others >= self._size:
            return None
        # Play that never lets up still leaves pages one thread, unless there is only one.
        is_overdue = playing > 0 and others == 0 and self._waiting[False]
        if self._waiting[True] and not is_overdue:
            return True
        return False if self._waiting[False] and others < self._most_for_others else None
