"""A request's sources wait in memory until it succeeds, so that a refusal stores nothing.

Rolling a transaction back would do the same, but would hold the write lock during generation.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import partial
from typing import TypeVar

from django.db import transaction
from django.utils import timezone

from accounts.visitors import Visitor, as_owner, owned_by
from puzzles import source_quota
from puzzles.engine.kind import Json
from puzzles.models import Reveal, Source

T = TypeVar("T")


@dataclass
class PendingSource:
    key: str
    data: Json
    size: int
    supplier: Visitor | None
    #: Whether the request's answer may hold a code that names it.
    is_shown: bool = True


@dataclass(frozen=True)
class _Request:
    network: str
    sources: dict[str, PendingSource] = field(default_factory=dict)


_request: ContextVar[_Request | None] = ContextVar("request", default=None)


@contextmanager
def holding(network: str) -> Iterator[None]:
    """Within this, a new source is stored only by `keep`. `network` names the client's address."""
    token = _request.set(_Request(network))
    try:
        yield
    finally:
        _request.reset(token)


def add(source: PendingSource) -> None:
    """Hold a source that fits its supplier's quota. Outside a request, store it at once."""
    request = _request.get()
    network = request.network if request else ""
    if source.supplier and not Source.objects.filter(key=source.key).exists():
        source_quota.check(source.supplier, network, source.size)
    if request:
        request.sources[source.key] = source
    else:
        _store(source, network)


def find(key: str) -> PendingSource | None:
    request = _request.get()
    return request.sources.get(key) if request else None


def carried(call: Callable[[], T]) -> Callable[[], T]:
    """The same call, made able to find this request's sources from another process."""
    request = _request.get()
    return partial(_call_within, request, call) if request and request.sources else call


def _call_within(request: _Request, call: Callable[[], T]) -> T:
    token = _request.set(request)
    try:
        return call()
    finally:
        _request.reset(token)


def is_from(visitor: Visitor | None, key: str) -> bool:
    source = find(key)
    return source is not None and visitor is not None and source.supplier == visitor


def keep(*, shown: bool = True) -> None:
    """Store this request's sources now, in the transaction that stores what needs them.

    Pass `shown=False` if the answer has no code, as with a print order. Such a source is
    removed with its order, unless a puzzle has been made from it by then.
    """
    if request := _request.get():
        for source in request.sources.values():
            source.is_shown &= shown
            _store(source, request.network)


def discard() -> None:
    """Store nothing, though the request succeeds. Its answer must offer no code to keep."""
    if request := _request.get():
        request.sources.clear()


@transaction.atomic
def _store(source: PendingSource, network: str) -> None:
    unused_since = None if source.is_shown else timezone.now()
    stored = Source.objects.filter(key=source.key)
    # First, so that the clean-up has either removed the row already or will now leave it.
    stored.exclude(unused_since=None).update(unused_since=unused_since)
    if not stored.exists():
        row = Source(key=source.key, data=source.data, unused_since=unused_since)
        Source.objects.bulk_create([row], ignore_conflicts=True)
        # Another request may have stored it meanwhile, as unused.
        stored.exclude(unused_since=None).update(unused_since=unused_since)
        if source.supplier:
            source_quota.charge(source.supplier, network, source.size)
    supplier, reveal = source.supplier, {"fingerprint": source.key, "way": Reveal.Way.SUPPLIED}
    if supplier and not Reveal.objects.filter(owned_by(supplier), **reveal).exists():
        Reveal.objects.create(**reveal, **as_owner(supplier))
