"""One web process's share for slow work: a few processes, and a fair queue for them."""

import contextlib
import logging
import threading
from collections import Counter, deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import AbstractContextManager
from typing import Any

from i18n.messages import phrase
from mazesite.serving.slow_processes import Outcome, SlowProcess
from puzzles import slow_work
from puzzles.engine.errors import RefusalError
from puzzles.slow_work import BusyError, Job

logger = logging.getLogger(__name__)

#: Requests that may wait, in all and from one address. The second is a large class, and a half.
MOST_WAITING = 300
MOST_WAITING_FOR_ONE = 60
#: A refusal then comes before nginx gives up on the answer, which it does after 60 s.
WAIT_SECONDS = 50
WORK_SECONDS = 300


class TooSlowError(RefusalError):
    code = "too_slow"
    status = 503

    def __init__(self) -> None:
        super().__init__(
            phrase("That took too long, so the site stopped it. Try something smaller.")
        )


class SlowPool:
    """`while_waiting` is entered by each thread for as long as it waits for a result."""

    def __init__(
        self,
        size: int,
        while_waiting: Callable[[], AbstractContextManager[object]] = contextlib.nullcontext,
    ) -> None:
        self._while_waiting = while_waiting
        self._queue = FairQueue(size)
        self._room = threading.Semaphore(MOST_WAITING)
        self._under_way: dict[str, Future[Any]] = {}
        # Loading the site takes a second, so the first is ready before anyone asks.
        self._idle = deque([SlowProcess()])

    def run(self, job: Job) -> Any:
        if not self._room.acquire(blocking=False):
            raise BusyError
        try:
            with self._while_waiting():
                return self._do(job) if job.key is None else self._do_once(job, job.key)
        finally:
            self._room.release()

    def close(self) -> None:
        """End the idle processes. One that is at work ends when this process does."""
        while self._idle:
            self._idle.pop().end()

    def _do_once(self, job: Job, key: str) -> Any:
        mine: Future[Any] = Future()
        shared = self._under_way.setdefault(key, mine)
        if shared is mine:
            try:
                mine.set_result(self._do(job))
            except Exception as error:  # noqa: BLE001 (raised again for all who asked)
                mine.set_exception(error)
            finally:
                del self._under_way[key]
        return shared.result()

    def _do(self, job: Job) -> Any:
        with self._queue.turn(job.sort, job.client):
            try:
                outcome = self._attempt(job)
            except ChildProcessError:
                logger.warning("A process died during %s; trying another", job.sort)
                outcome = self._attempt(job)
        slow_work.account.seconds += outcome.seconds
        if outcome.error:
            raise outcome.error
        return outcome.value

    def _attempt(self, job: Job) -> Outcome:
        process = self._take_process()
        try:
            return process.run(job.call, WORK_SECONDS)
        except TimeoutError:
            logger.error("%s was stopped after %s s", job.sort, WORK_SECONDS)
            slow_work.account.seconds += WORK_SECONDS
            raise TooSlowError from None
        finally:
            if process.is_running:
                self._idle.append(process)
            else:
                process.end()

    def _take_process(self) -> SlowProcess:
        with contextlib.suppress(IndexError):
            while not (process := self._idle.pop()).is_running:
                process.end()
            return process
        return SlowProcess()


class FairQueue:
    """Sorts of work take turns, and so do the clients who want one sort.

    One sort never has every place, so that a Sudoku does not wait for a class's crosswords.
    """

    def __init__(self, places: int) -> None:
        self._places = places
        self._places_for_one_sort = max(places - 1, 1)
        self._lock = threading.Lock()
        self._working: Counter[str] = Counter()
        #: By sort and then by client, each in the order of their turns.
        self._lines: dict[str, dict[str, deque[threading.Event]]] = {}

    @contextlib.contextmanager
    def turn(self, sort: str, client: str) -> Iterator[None]:
        """Wait for a place and hold it, or raise BusyError."""
        ticket = self._join(sort, client)
        ticket.wait(WAIT_SECONDS)
        with self._lock:
            if not ticket.is_set():
                self._leave(sort, client, ticket)
                raise BusyError
        try:
            yield
        finally:
            with self._lock:
                self._working[sort] -= 1
                self._call_next()

    def _join(self, sort: str, client: str) -> threading.Event:
        ticket = threading.Event()
        with self._lock:
            theirs = sum(len(line.get(client, ())) for line in self._lines.values())
            if theirs >= MOST_WAITING_FOR_ONE:
                raise BusyError
            self._lines.setdefault(sort, {}).setdefault(client, deque()).append(ticket)
            self._call_next()
        return ticket

    def _call_next(self) -> None:
        """Called whenever a place or a ticket is added, so at most one can be called."""
        able = (sort for sort in self._lines if self._working[sort] < self._places_for_one_sort)
        if self._working.total() < self._places and (sort := next(able, None)) is not None:
            client = next(iter(self._lines[sort]))
            ticket = self._lines[sort][client][0]
            # Both go to the back.
            line = self._lines[sort] = self._lines.pop(sort)
            line[client] = line.pop(client)
            self._leave(sort, client, ticket)
            self._working[sort] += 1
            ticket.set()

    def _leave(self, sort: str, client: str, ticket: threading.Event) -> None:
        line = self._lines[sort]
        line[client].remove(ticket)
        if not line[client]:
            del line[client]
        if not line:
            del self._lines[sort]
