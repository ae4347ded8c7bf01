"""Allowances for a window of time, counted across processes in the cache."""

import math
import threading
import time
from collections import Counter
from collections.abc import Set

from django.conf import settings
from django.core.cache import cache

#: A process reports what a client has spent in steps of this share of the limit.
_STEPS = 500


class Quota:
    """Most requests cost no trip to the cache, and a limit is off by 0.2% for each process."""

    def __init__(self, name: str, limit: int, seconds: int) -> None:
        self.name = name
        self.limit = limit * settings.RATE_LIMIT_PERCENT // 100
        self.seconds = seconds
        self._step = limit * min(settings.RATE_LIMIT_PERCENT, 100) // 100 // _STEPS
        self._lock = threading.Lock()
        self._window = 0
        self._unreported: Counter[str] = Counter()
        self._exhausted: set[str] = set()

    def spend(self, client: str, amount: int = 1) -> None:
        with self._lock:
            self._turn_window()
            self._unreported[client] += amount
            if client in self._exhausted or self._unreported[client] < self._step:
                return
            window, amount = self._window, self._unreported.pop(client)
            exhausted = self._exhausted
        if self._report(f"quota:{self.name}:{window}:{client}", amount) > self.limit:
            exhausted.add(client)

    def exhausted(self) -> Set[str]:
        """The clients that this process knows to have spent their allowance."""
        with self._lock:
            self._turn_window()
            return self._exhausted

    def seconds_left(self) -> int:
        return math.ceil(self.seconds - time.time() % self.seconds)

    def _turn_window(self) -> None:
        if (window := int(time.time() // self.seconds)) != self._window:
            self._window, self._unreported, self._exhausted = window, Counter(), set()

    def _report(self, key: str, amount: int) -> int:
        if cache.add(key, amount, self.seconds * 2):
            return amount
        try:
            return cache.incr(key, amount)
        except ValueError:
            # The cache lost the count between the two calls.
            return amount
