"""Work that would keep a web process's interpreter from everyone else.

The web server gives it to other processes, through a `Pool`. Anywhere else, such as in a worker,
a command or a test, it is an ordinary call.
"""

import threading
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, ParamSpec, Protocol, TypeVar, cast

from django.db import connection
from django.utils import translation

from i18n import languages
from i18n.messages import phrase
from puzzles import pending_sources
from puzzles.engine.errors import RefusalError

P = ParamSpec("P")
T = TypeVar("T")


class BusyError(RefusalError):
    code = "busy"
    status = 503
    retry_seconds = 5

    def __init__(self) -> None:
        super().__init__(phrase("The site is too busy to do that just now. Try again in a moment."))


@dataclass(frozen=True)
class Job:
    call: Callable[[], Any]
    #: The function's name. Sorts of work take turns, and so do clients.
    sort: str
    client: str
    #: Jobs with the same key have the same result.
    key: str | None = None


class Pool(Protocol):
    def run(self, job: Job) -> Any:
        """The job's result. Adds the processor time that it took to `account.seconds`."""


class Account(threading.local):
    """Whom this thread is serving, and how long other processes have worked for it in all."""

    client = ""
    seconds = 0.0
    #: Whether the request in hand has been refused with BusyError.
    was_refused = False


account = Account()
_pool: Pool | None = None


def use_pool(pool: Pool | None) -> None:
    global _pool
    _pool = pool


def run(work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
    """What `work` returns or raises, or BusyError.

    The function, its arguments and its result must survive pickling. It may read the database but
    must not write, since it is run again if its process dies. The caller's database connection is
    closed meanwhile, so it must have no cursor open.
    """
    call = partial(_speaking, languages.active(), partial(work, *args, **kwargs))
    return _run(call, work.__qualname__, None)


def run_once(key: str, work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
    """As `run`, but all who ask with that key at about the same time share one result.

    So the work may return a `Message`, but no text in one reader's language.
    """
    return _run(partial(work, *args, **kwargs), work.__qualname__, key)


def _speaking(language: str, call: Callable[[], T]) -> T:
    with translation.override(language):
        return call()


def _run(call: Callable[[], T], sort: str, key: str | None) -> T:
    # A transaction must not hold its locks while it waits in a queue.
    if _pool is None or connection.in_atomic_block:
        return call()
    try:
        return cast(T, _pool.run(Job(pending_sources.carried(call), sort, account.client, key)))
    except BusyError:
        account.was_refused = True
        raise
