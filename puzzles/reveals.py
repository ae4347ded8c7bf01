"""Who has seen which answer. Every way to an answer comes through here before it answers."""

from collections.abc import Collection
from datetime import datetime
from operator import attrgetter

from django.utils import timezone

import plainsql
from accounts.visitors import Visitor, as_owner, owned_by
from puzzles import pending_sources
from puzzles.catalogue import Puzzle, SealedError
from puzzles.models import Reveal


def reveal(visitor: Visitor, puzzle: Puzzle, way: Reveal.Way) -> None:
    """Record that the visitor is about to see the answer, or refuse while it is sealed."""
    if puzzle.is_sealed:
        raise SealedError
    record(visitor, [puzzle.fingerprint], way)


def record(
    visitor: Visitor,
    fingerprints: Collection[str],
    way: Reveal.Way,
    seen_at: datetime | None = None,
) -> None:
    """Record answers that the visitor gets whatever their seal, such as a batch's keys."""
    known = Reveal.objects.filter(owned_by(visitor), fingerprint__in=fingerprints)
    new = set(fingerprints) - set(known.values_list("fingerprint", flat=True))
    shared = {"way": way, "seen_at": seen_at or timezone.now(), **as_owner(visitor)}
    Reveal.objects.bulk_create(Reveal(fingerprint=fingerprint, **shared) for fingerprint in new)


def first_reveal(
    visitor: Visitor | None, puzzle: Puzzle, until: datetime | None = None
) -> Reveal | None:
    """How the visitor first came by the answer; supplying the puzzle's source may count."""
    source_key = puzzle.kind.source_key(puzzle.code) if puzzle.kind.source_reveals else None
    keys = [puzzle.fingerprint, source_key] if source_key else [puzzle.fingerprint]
    reveals = [each for key in keys for each in _reveals_of(visitor, key)]
    if source_key and pending_sources.is_from(visitor, source_key):
        reveals.append(Reveal(fingerprint=source_key, way=Reveal.Way.SUPPLIED))
    in_time = [each for each in reveals if until is None or each.seen_at <= until]
    return min(in_time, key=attrgetter("seen_at"), default=None)


def _reveals_of(visitor: Visitor | None, fingerprint: str) -> list[Reveal]:
    return plainsql.select(Reveal, fingerprint=fingerprint, **as_owner(visitor)) if visitor else []


def solution(visitor: Visitor, puzzle: Puzzle) -> object:
    """The answer from the start."""
    reveal(visitor, puzzle, Reveal.Way.SOLUTION)
    return puzzle.kind.solution(puzzle.content, puzzle.kind.start(puzzle.content))
