"""A cache for the processes of one machine, in a SQLite file of its own.

Django's file cache has no atomic `add` or `incr`, on which locks and rate limits rest, and its
database cache would queue behind the site's own writes.
"""

import logging
import math
import os
import pickle
import sqlite3
import time
import weakref
from contextlib import closing
from pathlib import Path
from typing import Any

from django.core.cache.backends.base import DEFAULT_TIMEOUT, BaseCache

logger = logging.getLogger(__name__)

_SET_UP = """
    PRAGMA journal_mode=WAL;
    PRAGMA synchronous=NORMAL;
    CREATE TABLE IF NOT EXISTS cache (key TEXT PRIMARY KEY, value, expires REAL);
"""
_LIVE = "key = :key AND expires > :now"
_PUT = """
    INSERT INTO cache VALUES (:key, :value, :expires)
    ON CONFLICT DO UPDATE SET value = :value, expires = :expires
"""


class LocalCache(BaseCache):
    """When its file cannot be used, as on a full disk, it acts as a cache that keeps nothing."""

    def __init__(self, location: str, params: dict[str, Any]) -> None:
        super().__init__(params)
        self._path = Path(location)
        self._connections: dict[int, sqlite3.Connection] = {}

    def get(self, key: str, default: Any = None, version: int | None = None) -> Any:
        rows = self._run(f"SELECT value FROM cache WHERE {_LIVE}", self.make_key(key, version))
        return _unpack(rows[0][0]) if rows else default

    def set(
        self, key: str, value: Any, timeout: Any = DEFAULT_TIMEOUT, version: int | None = None
    ) -> None:
        self._run(_PUT, self.make_key(key, version), _pack(value), timeout)

    def add(
        self, key: str, value: Any, timeout: Any = DEFAULT_TIMEOUT, version: int | None = None
    ) -> bool:
        statement = f"{_PUT} WHERE expires <= :now RETURNING 1"
        return self._run(statement, self.make_key(key, version), _pack(value), timeout) != []

    def incr(self, key: str, delta: int = 1, version: int | None = None) -> int:
        statement = f"UPDATE cache SET value = value + :value WHERE {_LIVE} RETURNING value"
        if not (rows := self._run(statement, self.make_key(key, version), delta)):
            raise ValueError(f"Key {key!r} not found")
        return int(rows[0][0])

    def touch(self, key: str, timeout: Any = DEFAULT_TIMEOUT, version: int | None = None) -> bool:
        statement = f"UPDATE cache SET expires = :expires WHERE {_LIVE} RETURNING 1"
        return bool(self._run(statement, self.make_key(key, version), timeout=timeout))

    def delete(self, key: str, version: int | None = None) -> bool:
        statement = f"DELETE FROM cache WHERE {_LIVE} RETURNING 1"
        return bool(self._run(statement, self.make_key(key, version)))

    def clear(self) -> None:
        self._run("DELETE FROM cache")

    def remove_expired(self) -> None:
        self._run("DELETE FROM cache WHERE expires <= :now")

    def _run(
        self, statement: str, key: str = "", value: object = None, timeout: Any = None
    ) -> list[Any] | None:
        """The statement's rows, or None if the file failed."""
        expires = self.get_backend_timeout(timeout) or math.inf
        values = {"key": key, "value": value, "expires": expires, "now": time.time()}
        try:
            with closing(self._connection().execute(statement, values)) as cursor:
                return cursor.fetchall()
        except (sqlite3.Error, OSError) as error:
            logger.warning("The cache in %s failed: %s", self._path, error)
            return None

    def _connection(self) -> sqlite3.Connection:
        # Django makes a backend for each thread, but a forked process inherits its parent's.
        if (pid := os.getpid()) not in self._connections:
            self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            connection = sqlite3.connect(self._path, isolation_level=None, check_same_thread=False)
            # Not in `close()`, which Django calls after every request.
            weakref.finalize(self, connection.close)
            connection.executescript(_SET_UP)
            self._connections[pid] = connection
        return self._connections[pid]


def _pack(value: object) -> int | bytes:
    """Counters are stored as numbers, so that the database can add to them."""
    return value if type(value) is int and value.bit_length() < 63 else pickle.dumps(value)


def _unpack(stored: int | bytes) -> Any:
    return pickle.loads(stored) if isinstance(stored, bytes) else stored
