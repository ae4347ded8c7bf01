"""A low-priority process that does slow work for a web process: both ends of their connection."""

import pickle
import resource
import socket
import sys
import time
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from io import BytesIO
from multiprocessing.connection import Connection
from typing import Any

from django.db import close_old_connections

from mazesite.serving.processes import Child
from puzzles import registry
from puzzles.engine.kind import AnyKind, Kind

#: Against a busy web process, the system then gives this one about a tenth of a core.
NICENESS = 10
#: Python keeps the memory that one large job took, so a process that has grown is replaced.
MOST_BYTES = 400_000_000


@dataclass(frozen=True)
class Outcome:
    value: Any = None
    error: BaseException | None = None
    #: The processor time that the work took.
    seconds: float = 0
    has_grown: bool = False


class SlowProcess:
    """Starts at once, and takes work while it is still loading the site."""

    def __init__(self) -> None:
        ours, theirs = socket.socketpair()
        with theirs:
            program = (
                f"import os, sys; os.nice({NICENESS}); sys.path[:] = {sys.path!r}; "
                "import django; django.setup(); "
                f"from {__name__} import do_slow_work; do_slow_work({theirs.fileno()})"
            )
            self._child = Child([sys.executable, "-c", program], pass_fds=[theirs.fileno()])
        self._connection = Connection(ours.detach())

    @property
    def is_running(self) -> bool:
        return self._child.is_running

    def run(self, call: Callable[[], object], seconds: float) -> Outcome:
        """Raises TimeoutError after that long, and ChildProcessError if the process dies.

        The process is ended in both cases.
        """
        request = pickled(call)
        try:
            self._connection.send_bytes(request)
            reply = self._connection.recv_bytes() if self._connection.poll(seconds) else None
        except (OSError, EOFError) as error:
            self.end()
            raise ChildProcessError("A process for slow work died.") from error
        if reply is None:
            self.end()
            raise TimeoutError
        outcome: Outcome = pickle.loads(reply)
        if outcome.has_grown:
            self.end()
        return outcome

    def end(self) -> None:
        self._child.end()
        self._connection.close()


def do_slow_work(descriptor: int) -> None:
    """The life of the other process."""
    with Connection(descriptor) as connection:
        try:
            while True:
                connection.send_bytes(_reply_to(connection.recv_bytes()))
        except (EOFError, ConnectionError):
            pass  # The web process has ended.


def _reply_to(request: bytes) -> bytes:
    began = time.process_time()

    def reply(**result: Any) -> bytes:
        seconds = time.process_time() - began
        return pickled(Outcome(**result, seconds=seconds, has_grown=_peak_bytes() > MOST_BYTES))

    close_old_connections()
    try:
        return reply(value=pickle.loads(request)())
    except Exception as error:  # noqa: BLE001 (raised again in the web process)
        error.add_note("In the process for slow work:\n" + traceback.format_exc())
        return reply(error=error)


def _peak_bytes() -> int:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak if sys.platform == "darwin" else peak * 1024


def pickled(value: object) -> bytes:
    with BytesIO() as file:
        _Pickler(file, pickle.HIGHEST_PROTOCOL).dump(value)
        return file.getvalue()


class _Pickler(pickle.Pickler):
    def reducer_override(self, obj: Any) -> Any:
        # Pickle would call an error's class with its message, which is not what most of ours take.
        if isinstance(obj, Exception) and type(obj).__module__ != "builtins":
            return _restore_error, (type(obj), obj.args), vars(obj)
        # Caches are keyed on a kind, so it must come back as the other process's own.
        if isinstance(obj, Kind) and any(obj is site.kind for site in registry.sites()):
            return _registered_kind, (obj.name,)
        return NotImplemented


def _registered_kind(name: str) -> AnyKind:
    return registry.site_named(name).kind


def _restore_error(error_class: type[Exception], args: tuple[object, ...]) -> Exception:
    error = error_class.__new__(error_class)
    error.args = args
    return error
