"""Whether the site can serve, and how its broker and workers are."""

import logging
import os
import socket
import time
from typing import Literal, TypeAlias

from django.conf import settings
from django.core.cache import cache
from django.db import Error as DatabaseError
from django.db import connection
from redis import Redis, RedisError

logger = logging.getLogger(__name__)

HEARTBEAT_SECONDS = 3
_SILENCE_SECONDS = 15

Role: TypeAlias = Literal["worker", "scheduler"]


def report() -> dict[str, str | int]:
    """With only its database the site is degraded: people play, and print orders wait."""
    database, broker, workers = database_is_up(), broker_is_up(), len(alive("worker"))
    scheduler = bool(alive("scheduler"))
    status = "ok" if broker and workers and scheduler else "degraded"
    return {
        "status": status if database else "down",
        "database": "up" if database else "down",
        "broker": "up" if broker else "down",
        "workers": workers,
        "scheduler": "up" if scheduler else "down",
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


def alive(role: Role) -> dict[str, float]:
    """When each process in that role, named `number@host`, was last heard from."""
    heard: dict[str, float] = cache.get(f"health:{role}", {})
    return {name: at for name, at in heard.items() if time.time() - at < _SILENCE_SECONDS}


def is_alive_here(role: Role) -> bool:
    return any(name.endswith(f"@{socket.gethostname()}") for name in alive(role))


def note_heartbeat(role: Role) -> None:
    # Two processes that write at once lose one beat, which the next makes good.
    name = f"{os.getpid()}@{socket.gethostname()}"
    cache.set(f"health:{role}", alive(role) | {name: time.time()}, _SILENCE_SECONDS)
