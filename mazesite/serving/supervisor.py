"""Keeps a set of commands running until it is told to stop."""

import logging
import signal
import time
from collections.abc import Mapping, Sequence

from mazesite.serving.processes import Child

logger = logging.getLogger(__name__)

#: Work that is cut short then is not lost: browsers and workers both try again.
STOP_SECONDS = 4
#: A command that keeps failing is started no more often than this.
RESTART_SECONDS = 3
_TICK_SECONDS = 0.1


class Supervisor:
    def __init__(self, commands: Mapping[str, Sequence[str]], env: Mapping[str, str]) -> None:
        self._commands = commands
        self._env = env
        self._children: dict[str, Child] = {}
        self._started_at: dict[str, float] = {}
        self._is_stopping = False

    def __enter__(self) -> "Supervisor":
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, self._ask_to_stop)
        for name in self._commands:
            self._start(name)
        return self

    def __exit__(self, *_: object) -> None:
        for child in self._children.values():
            child.process.terminate()
        deadline = time.monotonic() + STOP_SECONDS
        for child in self._children.values():
            child.end(patience=max(deadline - time.monotonic(), 0))

    def tend(self) -> bool:
        """Wait a moment and restart whatever has died. False once it is time to stop."""
        time.sleep(_TICK_SECONDS)
        for name, child in self._children.items():
            is_due = time.monotonic() - self._started_at[name] > RESTART_SECONDS
            if is_due and not child.is_running and not self._is_stopping:
                logger.error("%s exited with %s; restarting it", name, child.process.returncode)
                child.end()
                self._start(name)
        return not self._is_stopping

    def _start(self, name: str) -> None:
        self._children[name] = Child(self._commands[name], self._env)
        self._started_at[name] = time.monotonic()

    def _ask_to_stop(self, *_: object) -> None:
        self._is_stopping = True
