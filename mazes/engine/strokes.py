"""A maze's walls as runs along lines that are known beforehand.

Writing numbers out is most of the cost of drawing. Here each is written once for its grid, and a
maze only picks from them.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import compress

from puzzles.engine.shapes import Notation, Point, Runs

_RUN = re.compile(b"\1+")


def spans(drawn: bytes | bytearray) -> Iterator[tuple[int, int]]:
    """Where each run of 1s starts and ends."""
    return (run.span() for run in _RUN.finditer(drawn))


def _picks(drawn: bytes | bytearray, *, bends: bool) -> bytearray:
    """Two flags for each point: whether a stroke starts there, and whether one is drawn to it."""
    after = int.from_bytes(drawn)
    before = after >> 8
    picks = bytearray(2 * len(drawn))
    picks[::2] = (after & ~before).to_bytes(len(drawn))
    picks[1::2] = (before if bends else before & ~after).to_bytes(len(drawn))
    return picks


class Track:
    """Points in a row. Unless it `bends`, a stroke along it needs only its two ends."""

    def __init__(self, points: list[Point], *, bends: bool) -> None:
        self.points, self.bends = points, bends
        self._written: dict[Notation, list[str]] = {}

    def written(self, notation: Notation) -> list[str]:
        if notation not in self._written:
            first, later, number = notation
            numbers = {(x, y): (number(x), number(y)) for x, y in set(self.points)}
            texts = {point: (first % pair, later % pair) for point, pair in numbers.items()}
            self._written[notation] = [text for point in self.points for text in texts[point]]
        return self._written[notation]


class TrackRuns(Runs):
    def __init__(self, track: Track, drawn: bytes) -> None:
        """`drawn` has a 1 for each point from which a wall goes to the next."""
        self._track, self._drawn = track, drawn

    def __iter__(self) -> Iterator[Sequence[Point]]:
        points = self._track.points
        for start, end in spans(self._drawn):
            yield points[start : end + 1] if self._track.bends else (points[start], points[end])

    def written(self, notation: Notation) -> str:
        picks = _picks(self._drawn, bends=self._track.bends)
        return "".join(compress(self._track.written(notation), picks))


class RuledRuns(Runs):
    """Runs along lines that all go across, or all go down, and have the same stops."""

    def __init__(
        self, stops: Sequence[float], lines: Sequence[tuple[float, bytearray]], *, across: bool
    ) -> None:
        """Each line is its place, and a 1 for each stop from which a wall goes to the next."""
        self._stops, self._lines, self._order = stops, lines, 1 if across else -1

    def __iter__(self) -> Iterator[Sequence[Point]]:
        for place, drawn in self._lines:
            for span in spans(drawn):
                ends = [self._stops[stop] for stop in span]
                yield [(end, place) if self._order > 0 else (place, end) for end in ends]

    def written(self, notation: Notation) -> str:
        first, later, number = notation
        pairs = [(number(stop), "#")[:: self._order] for stop in self._stops]
        texts = [pattern % pair for pair in pairs for pattern in (first, later)]
        return "".join(
            "".join(compress(texts, _picks(drawn, bends=False))).replace("#", number(place))
            for place, drawn in self._lines
        )
