"""Redis as the cache, and this machine's own while Redis is down."""

import logging
import time
from collections.abc import Callable
from typing import Any, ClassVar

from django.core.cache.backends.base import BaseCache
from django.core.cache.backends.redis import RedisCache
from redis import RedisError

from mazesite.caching.local import LocalCache

logger = logging.getLogger(__name__)

#: After a failure Redis is left alone for this long, so requests do not each wait for it.
RETRY_SECONDS = 5


def _with_fallback(method: str) -> Callable[..., Any]:
    def call(self: "RedisOrLocalCache", /, *args: Any, **kwargs: Any) -> Any:
        if time.monotonic() >= self.retry_at.get(self.location, 0):
            try:
                return getattr(self.redis, method)(*args, **kwargs)
            except RedisError as error:
                logger.warning("Redis is down; using this machine's cache: %s", error)
                self.retry_at[self.location] = time.monotonic() + RETRY_SECONDS
        return getattr(self.local, method)(*args, **kwargs)

    return call


class RedisOrLocalCache(BaseCache):
    """Sign-in keeps working through an outage, and so do the limits on guessing passwords."""

    retry_at: ClassVar[dict[str, float]] = {}

    def __init__(self, location: str, params: dict[str, Any]) -> None:
        super().__init__(params)
        self.location = location
        self.redis = RedisCache(location, params)
        self.local = LocalCache(params["FALLBACK_LOCATION"], {})

    get = _with_fallback("get")
    set = _with_fallback("set")
    add = _with_fallback("add")
    incr = _with_fallback("incr")
    touch = _with_fallback("touch")
    delete = _with_fallback("delete")
    clear = _with_fallback("clear")

    def remove_expired(self) -> None:
        self.local.remove_expired()
