"""Stored input, such as word lists, named by its content so that a code's puzzle never changes."""

import base64
import json

from django.utils.crypto import salted_hmac

from accounts.visitors import Visitor, owned_by
from puzzles import reveals
from puzzles.catalogue import Puzzle
from puzzles.engine.kind import Json
from puzzles.models import Reveal, Source

KEY_LENGTH = 12


def store_source(data: Json, supplier: Visitor | None) -> str:
    """The key for this input. Its supplier knows the answers, so they play as assisted."""
    # Keyed with the site's secret, so that a code does not confirm a guess at the words.
    digest = salted_hmac(__name__, json.dumps(data, sort_keys=True), algorithm="sha256").digest()
    key = base64.b32encode(digest).decode().lower()[:KEY_LENGTH]
    if not Source.objects.filter(key=key).exists():
        Source.objects.bulk_create([Source(key=key, data=data)], ignore_conflicts=True)
    if supplier is not None:
        reveals.record(supplier, [key], Reveal.Way.SUPPLIED)
    return key


def supplied(visitor: Visitor | None, puzzle: Puzzle) -> bool:
    key = puzzle.kind.source_key(puzzle.code)
    return key is not None and Reveal.objects.filter(owned_by(visitor), fingerprint=key).exists()
