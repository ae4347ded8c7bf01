"""Telling every web process that a topic has changed. A lost hint only delays the news.

On one machine, hints are lines of a file in the data folder. Redis carries them between machines.
"""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from contextlib import suppress
from functools import cache, partial
from pathlib import Path

import redis
import redis.asyncio
from django.conf import settings
from django.db import transaction

logger = logging.getLogger(__name__)

_CHANNEL = "mazesite:hints"
_LONGEST_FILE_BYTES = 1024 * 1024
_FILE_PAUSE_SECONDS = 0.04
#: After a failure Redis is left alone for this long, so that requests do not each wait for it.
_REDIS_PAUSE_SECONDS = 2
_redis_retry_at = 0.0


def send(*topics: str) -> None:
    """Once the transaction commits. A topic has no spaces."""
    if topics:
        transaction.on_commit(partial(_publish, " ".join(topics)))


def _publish(line: str) -> None:
    global _redis_retry_at
    with suppress(OSError), _file().open("ab", buffering=0) as file:
        if file.tell() > _LONGEST_FILE_BYTES:
            file.truncate(0)
        file.write(f"{line}\n".encode())
    if settings.REDIS_URL and time.monotonic() >= _redis_retry_at:
        try:
            _redis().publish(_CHANNEL, line)
        except redis.RedisError as error:
            logger.warning("Redis is down, so other machines will hear late: %s", error)
            _redis_retry_at = time.monotonic() + _REDIS_PAUSE_SECONDS


def _file() -> Path:
    return Path(settings.DATA_DIR, "hints.log")


@cache
def _redis() -> redis.Redis:
    return redis.Redis.from_url(settings.REDIS_URL, socket_connect_timeout=0.2, socket_timeout=0.2)


def _file_size() -> int:
    try:
        return _file().stat().st_size
    except OSError:
        return 0


async def from_this_machine() -> AsyncIterator[list[str]]:
    read = _file_size()
    while True:
        await asyncio.sleep(_FILE_PAUSE_SECONDS)
        if (size := _file_size()) == read:
            continue
        with suppress(OSError), _file().open("rb") as file:
            read = file.seek(read if size > read else 0)
            lines = file.read().rpartition(b"\n")[0]
            read = read + len(lines) + 1 if lines else read
            yield lines.decode(errors="replace").split()


async def from_other_machines() -> AsyncIterator[list[str] | None]:
    """None, every few seconds while Redis is down, means that anything may have changed."""
    while settings.REDIS_URL:
        client = redis.asyncio.Redis.from_url(
            settings.REDIS_URL, socket_connect_timeout=1, socket_keepalive=True
        )
        with suppress(redis.RedisError, OSError):
            async with client, client.pubsub(ignore_subscribe_messages=True) as subscription:
                await subscription.subscribe(_CHANNEL)
                async for message in subscription.listen():
                    yield message["data"].decode().split()
        yield None
        await asyncio.sleep(_REDIS_PAUSE_SECONDS)
