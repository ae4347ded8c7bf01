"""A QR code as a drawing."""

import re
from functools import lru_cache

import segno

from puzzles.engine.shapes import Boxes, Drawing

_DARK_RUN = re.compile(rb"\x01+")


@lru_cache(maxsize=16)
def qr_drawing(link: str) -> Drawing:
    """One cell to a module. Whoever places it leaves the quiet zone."""
    # Every mask is valid, and choosing the best of eight takes five times as long.
    rows = segno.make_qr(link, error="l", mask=2).matrix
    runs = [
        (run.start(), y, run.end() - run.start(), 1)
        for y, row in enumerate(rows)
        for run in _DARK_RUN.finditer(bytes(row))
    ]
    return Drawing(len(rows), len(rows), [Boxes(runs)], margin=0)
