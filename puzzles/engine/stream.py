"""The random stream behind every puzzle. Codes are printed on paper, so it never changes."""

import hashlib
import struct
from collections.abc import MutableSequence, Sequence
from typing import TypeVar

T = TypeVar("T")

_WORD_BYTES = 4
_FIRST_BLOCK = 1024


class Stream:
    """SHAKE-256 of a key's UTF-8 bytes, read from the front."""

    def __init__(self, key: str) -> None:
        self._shake = hashlib.shake_256(key.encode())
        self._output = b""
        self._position = 0

    def take(self, count: int) -> bytes:
        """The next `count` bytes."""
        end = self._position + count
        if end > len(self._output):
            # hashlib restarts the output on every call; doubling keeps the total work linear.
            self._output = self._shake.digest(max(end, 2 * len(self._output), _FIRST_BLOCK))
        taken = self._output[self._position : end]
        self._position = end
        return taken

    def words(self, count: int) -> tuple[int, ...]:
        """The next `count` unsigned 32-bit little-endian words."""
        return struct.unpack(f"<{count}I", self.take(count * _WORD_BYTES))

    def below(self, bound: int) -> int:
        """The next word modulo `bound`. The bias is under `bound` in 2**32."""
        return int.from_bytes(self.take(_WORD_BYTES), "little") % bound

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffle(self, items: MutableSequence[T]) -> None:
        """Fisher-Yates from the last item down, one word for each swap."""
        positions = range(len(items) - 1, 0, -1)
        for position, word in zip(positions, self.words(len(positions)), strict=True):
            other = word % (position + 1)
            items[position], items[other] = items[other], items[position]
