"""How fine a drawing's lines and type are, and making its lines heavy enough to print."""

import math
from collections.abc import Iterator
from dataclasses import replace

from puzzles.engine.shapes import Arcs, Circle, Drawing, Ink, Paths, Shape, Text


def thinnest_line(drawing: Drawing) -> float:
    """In cells. A white stroke along a wider one leaves two lines, one on each side."""
    widths = (
        (under - shape.width) / 2 if under else shape.width
        for shape, under in _with_casings(drawing)
        if isinstance(shape, Paths | Arcs)
    )
    dots = (2 * shape.radius for shape in drawing.shapes if isinstance(shape, Circle))
    return min([*widths, *dots], default=math.inf)


def smallest_type(drawing: Drawing) -> float:
    """In cells."""
    sizes = (shape.size for shape in drawing.shapes if isinstance(shape, Text))
    return min(sizes, default=math.inf)


def thickened(drawing: Drawing, least: float) -> Drawing:
    """With no line under `least` cells. An outline grows inwards, so corridors keep their width."""
    if thinnest_line(drawing) >= least:
        return drawing
    shapes: list[Shape] = []
    for shape, under in _with_casings(drawing):
        if isinstance(shape, Circle):
            shapes.append(replace(shape, radius=max(shape.radius, least / 2)))
        elif not isinstance(shape, Paths | Arcs):
            shapes.append(shape)
        elif not under:
            shapes.append(replace(shape, width=max(shape.width, least)))
        elif (core := min(shape.width, under - 2 * least)) >= least:
            shapes.append(replace(shape, width=core))
    return replace(drawing, shapes=shapes)


def _with_casings(drawing: Drawing) -> Iterator[tuple[Shape, float]]:
    """Each shape, and for a white stroke the width of the wider one that it runs along, or 0."""
    last = 0.0
    for shape in drawing.shapes:
        if not isinstance(shape, Paths | Arcs):
            last = 0
            yield shape, 0
        elif shape.ink == Ink.WHITE:
            yield shape, last if last > shape.width else 0
        else:
            last = shape.width
            yield shape, 0
