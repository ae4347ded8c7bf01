"""Limits on one address, which may be a whole class pressing the same button at once.

allauth counts under a lock, and refuses whoever has waited a second for it as if they were over the
limit. These limits use the cache's atomic counter, so nobody waits.
"""

import math
import time
from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from typing import Any, TypeAlias

from allauth.core.internal.ratelimit import get_ip
from allauth.core.ratelimit import respond_429
from django.core.cache import cache
from django.http import HttpRequest, HttpResponse

View: TypeAlias = Callable[..., HttpResponse]

_WINDOW_SECONDS = 60


def limited(view: View, name: str, *, posts_a_minute: int) -> View:
    @wraps(view)
    def count_first(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if request.method in {"GET", "HEAD"}:
            return view(request, *args, **kwargs)
        window, elapsed = divmod(time.time(), _WINDOW_SECONDS)
        if _count(f"crowd:{name}:{window:.0f}:{get_ip(request)}") <= posts_a_minute:
            return view(request, *args, **kwargs)
        refusal: HttpResponse = respond_429(request)
        refusal["Retry-After"] = math.ceil(_WINDOW_SECONDS - elapsed)
        return refusal

    return count_first


def _count(key: str) -> int:
    if not cache.add(key, 1, _WINDOW_SECONDS * 2):
        # The cache may lose the count between the two calls.
        with suppress(ValueError):
            return cache.incr(key)
    return 1
