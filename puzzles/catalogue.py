"""Finding, making and storing puzzles of any kind."""

import hashlib
from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property
from typing import Any

from django.conf import settings
from django.urls import reverse
from django.utils import timezone

import plainsql
from accounts.models import Player
from accounts.visitors import Visitor
from i18n.messages import phrase
from puzzles import pending_sources, registry, slow_work
from puzzles.engine.caches import SizedCache
from puzzles.engine.code_search import find_code, find_codes
from puzzles.engine.errors import CodeError, ConflictError, OptionError
from puzzles.engine.kind import AnyKind
from puzzles.engine.options import Options
from puzzles.ids import new_seed
from puzzles.models import MAX_CODE_LENGTH, Source, StoredPuzzle

#: The clean-up leaves a row alone for at least this long after `store` has returned it.
SAFE_FOR = timedelta(hours=12)
#: A page shows a puzzle and then opens a run on it, and some take a second to generate. In bytes.
GENERATED = SizedCache[Any](64_000_000)


class SealedError(ConflictError):
    code = "sealed"

    def __init__(self) -> None:
        super().__init__(phrase("This puzzle is sealed until its challenge closes."))


@dataclass(frozen=True)
class Puzzle:
    """A kind's puzzle (`content`) with its code, and its row if it has been stored."""

    kind: AnyKind
    code: str
    content: Any
    stored: StoredPuzzle | None = None

    @cached_property
    def fingerprint(self) -> str:
        """Names the answer, so that another spelling or code does not dodge a reveal."""
        if self.stored:
            return self.stored.fingerprint
        answer = f"{self.kind.name}:{self.kind.answer(self.content)}"
        return hashlib.sha256(answer.encode()).hexdigest()[:32]

    @property
    def is_sealed(self) -> bool:
        return self.stored is not None and self.stored.is_sealed

    @property
    def site(self) -> registry.KindSite:
        return registry.site_named(self.kind.name)

    def get_absolute_url(self) -> str:
        return reverse("play:puzzle", args=[self.code])

    @property
    def link(self) -> str:
        return f"{settings.SITE_URL}{self.get_absolute_url()}"


def read_code(text: str) -> tuple[AnyKind, str]:
    """The kind and canonical code in text as people paste it, or CodeError."""
    code = find_code(text, _canonical, _known)
    return registry.kind_for(code), code


def read_codes(text: str) -> list[tuple[AnyKind, str]]:
    """As `read_code`, for text that may hold any number of codes."""
    return [(registry.kind_for(code), code) for code in find_codes(text, _canonical, _known)]


def _canonical(tidied: str) -> str:
    if len(tidied) > MAX_CODE_LENGTH:
        raise CodeError(phrase("A code has at most %(most)s characters.", most=MAX_CODE_LENGTH))
    return registry.kind_for(tidied).read_code(tidied)


def _known(codes: Collection[str]) -> Collection[str]:
    return set(StoredPuzzle.objects.filter(code__in=codes).values_list("code", flat=True))


def find(text: str) -> Puzzle:
    """The puzzle for a code, unless it is sealed. Stores no puzzle."""
    kind, code = read_code(text)
    stored = plainsql.one(StoredPuzzle, code=code)
    if stored is None:
        return build(kind, code)
    if stored.is_sealed:
        raise SealedError
    return from_stored(stored)


def find_stored(text: str) -> StoredPuzzle | None:
    """The row for a code, if there is one and it is not sealed. Generates and loads nothing."""
    stored = plainsql.one_without(StoredPuzzle, "content", code=read_code(text)[1])
    if stored and stored.is_sealed:
        raise SealedError
    return stored


def from_stored(stored: StoredPuzzle) -> Puzzle:
    """The puzzle in a row, sealed or not."""
    kind = registry.site_named(stored.kind).kind
    return Puzzle(kind, stored.code, kind.load(stored.content), stored)


def shared(stored: StoredPuzzle) -> Puzzle:
    """As `from_stored`, for request after request: one copy keeps what it has worked out."""
    kind = registry.site_named(stored.kind).kind
    key = (stored.code, stored.fingerprint)
    content = GENERATED.get(key, lambda: kind.load(stored.content), kind.weight)
    return Puzzle(kind, stored.code, content, stored)


def build(kind: AnyKind, code: str) -> Puzzle:
    """Generate the puzzle for a canonical code. Any source that it names is then kept for ever."""
    key = kind.source_key(code)
    if key is None or pending_sources.find(key):
        return Puzzle(kind, code, _generate(kind, code))
    # Asked each time, since a puzzle that is remembered may be from a list that was not kept.
    source = Source.objects.filter(key=key)
    with suppress(Source.DoesNotExist):
        unused_since = source.values_list("unused_since", flat=True).get()
        content = _generate(kind, code)
        if unused_since is None or source.update(unused_since=None):
            return Puzzle(kind, code, content)
    raise _no_source(kind, key)


def _no_source(kind: AnyKind, key: str) -> CodeError:
    return CodeError(registry.site_named(kind.name).missing_source(key))


def _generate(kind: AnyKind, code: str) -> Any:
    return GENERATED.get((kind, code), lambda: _generate_anew(kind, code), kind.weight)


def _generate_anew(kind: AnyKind, code: str) -> Any:
    key = kind.source_key(code)
    if key is None:
        if registry.site_named(kind.name).makes_quickly(code):
            return kind.generate(code)
        return slow_work.run_once(code, kind.generate, code)
    source = pending_sources.find(key) or Source.objects.get(key=key)
    if source.data.get("tag") != kind.source_tag:
        raise _no_source(kind, key)
    return slow_work.run_once(code, kind.generate, code, source.data)


def read_request(given: Mapping[str, object], visitor: Visitor | None) -> tuple[AnyKind, Options]:
    """The kind and checked options in a request's `kind`, `preset` and other fields."""
    site = registry.site_named(given.get("kind"))
    given = {**preset_options(site.kind, given.get("preset")), **given}
    return site.kind, site.kind.read_options(site.prepare_options(given, visitor))


def preset_options(kind: AnyKind, name: object) -> Options:
    if not name:
        return {}
    for preset in kind.presets:
        if preset.name == name:
            return preset.options
    if names := [preset.name for preset in kind.presets]:
        raise OptionError(
            "preset", phrase("This kind of puzzle has these presets: %(names)s.", names=names)
        )
    raise OptionError("preset", phrase("This kind of puzzle has no presets."))


def new_puzzle(kind: AnyKind, options: Options) -> Puzzle:
    return build(kind, kind.make_code(options, new_seed()))


def store(puzzle: Puzzle, maker: Visitor | None = None) -> StoredPuzzle:
    """The puzzle's row. Call it before referring to one, even if the puzzle has it already."""
    pending_sources.keep()
    stored = puzzle.stored
    while stored is None or not _renew(stored):
        # Not get_or_create: this is one statement, and safe when a class opens one code at once.
        StoredPuzzle.objects.bulk_create([as_row(puzzle, maker)], ignore_conflicts=True)
        stored = plainsql.one(StoredPuzzle, code=puzzle.code)
    return stored


def _renew(stored: StoredPuzzle) -> bool:
    """Keep the clean-up off the row for now. False if it has removed the row since it was read."""
    now = timezone.now()
    if now - (stored.renewed_at or stored.created_at) < SAFE_FOR:
        return True
    if not StoredPuzzle.objects.filter(pk=stored.pk).update(renewed_at=now):
        return False
    stored.renewed_at = now
    return True


def as_row(puzzle: Puzzle, maker: Visitor | None = None) -> StoredPuzzle:
    """An unsaved row, for storing many puzzles at once."""
    return StoredPuzzle(
        code=puzzle.code,
        kind=puzzle.kind.name,
        content=puzzle.kind.dump(puzzle.content),
        fingerprint=puzzle.fingerprint,
        maker=maker if isinstance(maker, Player) else None,
    )
