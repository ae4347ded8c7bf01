"""A shape for a maze to fill, as a bitmap of any resolution."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import isqrt
from typing import Any, Self

#: What is kept of a picture is no finer than the cells of the largest maze.
MOST_KEPT_PIXELS = 40_000

_TO_PIXELS = bytes.maketrans(b".#", b"\0\1")
_TO_MARKS = bytes.maketrans(b"\0\1", b".#")
_TO_BITS, _FROM_BITS = bytes.maketrans(b"\0\1", b"01"), bytes.maketrans(b"01", b"\0\1")


@dataclass(frozen=True)
class Outline:
    width: int
    height: int
    #: Row by row from the top left: 1 inside the shape and 0 outside.
    pixels: bytes

    def __post_init__(self) -> None:
        if len(self.pixels) != self.width * self.height or self.pixels.translate(None, b"\0\1"):
            raise ValueError("An outline has width × height pixels, each inside or outside.")

    @classmethod
    def from_rows(cls, rows: Sequence[str]) -> Self:
        """From rows of one length, with `#` inside the shape and `.` outside."""
        if len(set(map(len, rows))) > 1:
            raise ValueError("An outline's rows have one length.")
        pixels = "".join(rows).encode().translate(_TO_PIXELS)
        return cls(len(rows[0]) if rows else 0, len(rows), pixels)

    @classmethod
    def load(cls, data: Mapping[str, Any]) -> Self:
        width, height = data["width"], data["height"]
        bits = f"{int(data['bits'], 16):0{width * height}b}"
        return cls(width, height, bits.encode().translate(_FROM_BITS))

    def dump(self) -> dict[str, Any]:
        bits = int(self.pixels.translate(_TO_BITS), 2)
        return {"width": self.width, "height": self.height, "bits": f"{bits:x}"}

    @property
    def rows(self) -> list[str]:
        return [self.row(y).translate(_TO_MARKS).decode() for y in range(self.height)]

    def row(self, y: int) -> bytes:
        return self.pixels[y * self.width : (y + 1) * self.width]

    @cached_property
    def proportions(self) -> tuple[int, int]:
        """The width and height of the shape itself, or of a square if there is none."""
        cropped = self.cropped()
        return cropped.width or 1, cropped.height or 1

    def cropped(self) -> "Outline":
        """Without its empty borders. An empty outline has no pixels left."""
        if 1 not in self.pixels:
            return Outline(0, 0, b"")
        top, bottom = self.pixels.index(1) // self.width, self.pixels.rindex(1) // self.width
        rows = [self.row(y) for y in range(top, bottom + 1)]
        left = min(row.index(1) for row in rows if 1 in row)
        right = max(row.rfind(1) for row in rows) + 1
        return Outline(right - left, len(rows), b"".join(row[left:right] for row in rows))

    def as_kept(self) -> "Outline":
        """Cropped, and with at most `MOST_KEPT_PIXELS`."""
        whole = self.cropped()
        if len(whole.pixels) <= MOST_KEPT_PIXELS:
            return whole
        width = max(1, isqrt(MOST_KEPT_PIXELS * whole.width // whole.height))
        height = max(1, width * whole.height // whole.width)
        columns = [(2 * x + 1) * whole.width // (2 * width) for x in range(width)]
        rows = (whole.row((2 * y + 1) * whole.height // (2 * height)) for y in range(height))
        return Outline(width, height, bytes(row[x] for row in rows for x in columns))
