"""A shape for a maze to fill, as a bitmap of any resolution."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

_TO_PIXELS = bytes.maketrans(b".#", b"\0\1")
_TO_MARKS = bytes.maketrans(b"\0\1", b".#")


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

    @property
    def rows(self) -> list[str]:
        return [self.row(y).translate(_TO_MARKS).decode() for y in range(self.height)]

    def row(self, y: int) -> bytes:
        return self.pixels[y * self.width : (y + 1) * self.width]

    def cropped(self) -> "Outline":
        """Without its empty borders. An empty outline has no pixels left."""
        if 1 not in self.pixels:
            return Outline(0, 0, b"")
        top, bottom = self.pixels.index(1) // self.width, self.pixels.rindex(1) // self.width
        rows = [self.row(y) for y in range(top, bottom + 1)]
        left = min(row.index(1) for row in rows if 1 in row)
        right = max(row.rfind(1) for row in rows) + 1
        return Outline(right - left, len(rows), b"".join(row[left:right] for row in rows))
