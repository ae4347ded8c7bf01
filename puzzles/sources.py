"""Stored input, such as word lists, named by its content so that a code's puzzle never changes."""

import base64
import json

from django.utils.crypto import salted_hmac

from accounts.visitors import Visitor, owned_by
from puzzles import pending_sources
from puzzles.catalogue import Puzzle
from puzzles.engine.kind import Json
from puzzles.models import Reveal
from puzzles.pending_sources import PendingSource

KEY_LENGTH = 12


def store_source(data: Json, supplier: Visitor | None) -> str:
    """The key for this input. Its supplier knows the answers, so they play as assisted.

    In a request, it is stored only if the request succeeds. Any `messages` in it are stored but
    do not name it, so that translating a remark changes no key.
    """
    text = json.dumps({name: data[name] for name in data if name != "messages"}, sort_keys=True)
    # Keyed with the site's secret, so that a code does not confirm a guess at the words.
    digest = salted_hmac(__name__, text, algorithm="sha256").digest()
    key = base64.b32encode(digest).decode().lower()[:KEY_LENGTH]
    pending_sources.add(PendingSource(key, data, len(text), supplier))
    return key


def supplied(visitor: Visitor | None, puzzle: Puzzle) -> bool:
    key = puzzle.kind.source_key(puzzle.code)
    if key is None:
        return False
    reveals = Reveal.objects.filter(owned_by(visitor), fingerprint=key)
    return pending_sources.is_from(visitor, key) or reveals.exists()
