"""Whether the site can serve, and how its broker and workers are."""

import logging
import os
import socket
import time

from django.conf import settings
from django.core.cache import cache
from django.db import Error as DatabaseError
from django.db import connection
from redis import Redis, RedisError

logger = logging.getLogger(__name__)

HEARTBEAT_SECONDS = 3
_SILENCE_SECONDS = 15
_WORKERS_KEY = "health:workers"


def report() -> dict[str, str | int]:
    """Without the broker or workers the site is degraded: people play, and print orders wait."""
    database, broker, workers = database_is_up(), broker_is_up(), len(live_workers())
    status = "ok" if broker and workers else "degraded"
    return {
        "status": status if database else "down",
        "database": "up" if database else "down",
        "broker": "up" if broker else "down",
        "workers": workers,
    }


def database_is_up() -> bool:
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1 FROM django_migrations LIMIT 1")
    except DatabaseError as error:
        logger.warning("The database cannot be read: %s", error)
        return False
    return True


def broker_is_up() -> bool:
    if not settings.REDIS_URL:
        return os.access(settings.DATA_DIR, os.W_OK)
    try:
        with Redis.from_url(
            settings.REDIS_URL, socket_connect_timeout=1, socket_timeout=1
        ) as redis:
            return bool(redis.ping())
    except RedisError:
        return False


def live_workers() -> dict[str, float]:
    """When each worker, named `process@host`, was last heard from."""
    heard: dict[str, float] = cache.get(_WORKERS_KEY, {})
    return {name: at for name, at in heard.items() if time.time() - at < _SILENCE_SECONDS}


def note_heartbeat() -> None:
    # Two workers that write at once lose one beat, which the next makes good.
    name = f"{os.getpid()}@{socket.gethostname()}"
    cache.set(_WORKERS_KEY, live_workers() | {name: time.time()}, _SILENCE_SECONDS)
