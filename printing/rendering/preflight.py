"""Measuring a finished PDF: where its ink lies, how fine it is, and what it embeds.

It reads the file alone and knows nothing of the layout. Lengths are in points.
"""

import hashlib
import io
import math
import re
import struct
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import Any, NamedTuple, TypeVar, cast

import pikepdf
from fontTools.pens.boundsPen import BoundsPen
from fontTools.ttLib import TTFont

T = TypeVar("T")
#: Left, bottom, right and top.
Box = tuple[float, float, float, float]
_Matrix = tuple[float, ...]

#: Names, arrays, and every operator but `m`, `l` and `c`, whose long runs are read all at once.
#: It begins with one set of characters, which lets the search skip through those runs.
_TOKEN = re.compile(rb"[/\[A-Za-kn-z](?:(?<=/)\S*|(?<=\[)[^\]]*\]|(?<=c)m|(?<!c)[A-Za-z*]*)")
#: A string of glyphs with any shift that follows it, or a shift alone.
_SHOWN = re.compile(rb"<[0-9a-fA-F]*>[-\d.]*|[-\d.]+")
_IDENTITY: _Matrix = (1.0, 0.0, 0.0, 1.0, 0.0, 0.0)
_STROKES, _FILLS = {b"S", b"s", b"B", b"B*", b"b", b"b*"}, {b"f", b"f*", b"F"}
_WITHOUT_MEASURE = {b"BT", b"ET", b"g", b"G", b"rg", b"RG", b"J", b"j"}
_CURVE_STEPS = 16


@dataclass
class Findings:
    pages: int
    sizes: set[tuple[float, float]] = field(default_factory=set)
    #: Pages whose trim box is missing or is not the whole page.
    wrong_boxes: int = 0
    inside_margin: float = math.inf
    other_margins: float = math.inf
    thinnest_line: float = math.inf
    smallest_type: float = math.inf
    #: Whether each font is embedded, by its name.
    fonts: dict[str, bool] = field(default_factory=dict)
    missing_letters: int = 0
    transparent: int = 0


def inspect(pdf: pikepdf.Pdf) -> Findings:
    found = Findings(len(pdf.pages))
    shelf = _Shelf(found)
    for number, page in enumerate(pdf.pages, 1):
        left, bottom, right, top = media = [float(each) for each in page.mediabox]
        found.sizes.add((round(right - left, 2), round(top - bottom, 2)))
        found.wrong_boxes += [float(each) for each in page.obj.get("/TrimBox", [])] != media
        found.transparent += "/Group" in page.obj
        reader = _Reader(found, shelf)
        reader.read(page.obj.Contents.read_bytes(), page.obj.Resources, _IDENTITY)
        if reader.xs:
            sides = min(reader.xs) - left, right - max(reader.xs)
            inner, outer = sides if number % 2 else sides[::-1]
            ends = min(reader.ys) - bottom, top - max(reader.ys)
            found.inside_margin = min(found.inside_margin, inner)
            found.other_margins = min(found.other_margins, outer, *ends)
    return found


class _Font:
    """The width and the ink of each glyph, in ems, from the embedded file itself."""

    def __init__(self, font: Any) -> None:
        glyphs = font.DescendantFonts[0] if "/DescendantFonts" in font else font
        descriptor = glyphs.get("/FontDescriptor", {})
        file = descriptor.get("/FontFile2", descriptor.get("/FontFile3"))
        self.name = str(font.BaseFont).rpartition("+")[2]
        self.file = None if file is None else TTFont(io.BytesIO(file.read_bytes()), lazy=True)
        runs = list(glyphs.get("/W", []))
        self.widths = {
            glyph: float(width) / 1000
            for first, widths in zip(runs[::2], runs[1::2], strict=True)
            for glyph, width in enumerate(widths, first)
        }
        self.step = cache(self._step)

    def lacks(self, glyph: int) -> bool:
        return self.file is not None and not 0 < glyph < self.file["maxp"].numGlyphs

    def _step(self, shown: bytes) -> tuple[float, Box | None, int]:
        """For a match of `_SHOWN`: how far it moves on, its ink, and the letters that it lacks."""
        string, _, shift = shown.lstrip(b"<").rpartition(b">")
        glyphs = [int(string[at : at + 4], 16) for at in range(0, len(string), 4)]
        x, inks = 0.0, []
        for glyph in glyphs:
            if ink := self._outline(glyph):
                inks.append((x + ink[0], ink[1], x + ink[2], ink[3]))
            x += self.widths.get(glyph, 0)
        return (
            x - float(shift or 0) / 1000,
            _union(inks) if inks else None,
            sum(map(self.lacks, glyphs)),
        )

    @cached_property
    def _outlines(self) -> tuple[Any, bytes]:
        assert self.file is not None
        return self.file["loca"].locations, self.file.reader["glyf"]

    def _outline(self, glyph: int) -> Box | None:
        file = self.file
        if file is None or self.lacks(glyph):
            return None
        if "glyf" in file:
            starts, outlines = self._outlines
            start, end = starts[glyph], starts[glyph + 1]
            box = struct.unpack_from(">4h", outlines, start + 2) if end > start else None
        else:
            pen = BoundsPen(None)
            file.getGlyphSet()[file.getGlyphName(glyph)].draw(pen)
            box = pen.bounds
        em = file["head"].unitsPerEm
        return (box[0] / em, box[1] / em, box[2] / em, box[3] / em) if box else None


class _Shelf:
    """Fonts, graphics states and paths, each read once however many pages have it."""

    def __init__(self, found: Findings) -> None:
        self._found = found
        self._read: dict[tuple[object, str, bytes], Any] = {}
        self._extents: dict[bytes, list[Box]] = {}

    def extents(self, path: bytes) -> list[Box]:
        """A key has the same walls as its puzzle."""
        if (digest := hashlib.sha1(path, usedforsecurity=False).digest()) not in self._extents:
            self._extents[digest] = _extents(path)
        return self._extents[digest]

    def font(self, resources: Any, name: bytes) -> _Font:
        return self._once(resources, "/Font", name, self._noted_font)

    def is_transparent(self, resources: Any, name: bytes) -> bool:
        return self._once(resources, "/ExtGState", name, _is_transparent)

    def _once(self, resources: Any, sort: str, name: bytes, read: Callable[[Any], T]) -> T:
        # Resources that are written in place have no number to be known by.
        key = (resources.objgen if resources.is_indirect else object(), sort, name)
        if key not in self._read:
            self._read[key] = read(resources[sort][name.decode()])
        return cast(T, self._read[key])

    def _noted_font(self, dictionary: Any) -> _Font:
        font, fonts = _Font(dictionary), self._found.fonts
        fonts[font.name] = fonts.get(font.name, True) and bool(font.file)
        return font


class _State(NamedTuple):
    matrix: _Matrix
    pen: float = 1
    font: _Font | None = None
    size: float = 0


class _Reader:
    """Follows a page's operators. `xs` and `ys` gather the corners of all that they paint."""

    def __init__(self, found: Findings, shelf: _Shelf) -> None:
        self.found, self.shelf = found, shelf
        self.xs: list[float] = []
        self.ys: list[float] = []

    def read(self, content: bytes, resources: Any, matrix: _Matrix) -> None:
        state, saved, text_matrix = _State(matrix), [], _IDENTITY
        path: list[Box] = []
        for operator, numbers, operand in _operations(content):
            if operator in _WITHOUT_MEASURE:
                continue
            if operator == b"q":
                saved.append(state)
            elif operator == b"Q":
                state = saved.pop()
            elif operator == b"Tm":
                text_matrix = tuple(map(float, numbers.split()))
            elif operator == b"TJ":
                self._show(operand, state, _times(text_matrix, state.matrix))
            elif operator in (b"h", b"re", b"W", b"W*"):
                path += _extents(numbers, is_rectangle=operator == b"re")
            elif operator in _STROKES or operator in _FILLS or operator == b"n":
                self._paint([*path, *self.shelf.extents(numbers)], operator, state)
                path = []
            else:
                state = self._changed(state, operator, numbers, operand, resources)

    def _changed(
        self, state: _State, operator: bytes, numbers: bytes, name: bytes, resources: Any
    ) -> _State:
        match operator:
            case b"cm":
                matrix = tuple(map(float, numbers.split()))
                return state._replace(matrix=_times(matrix, state.matrix))
            case b"w":
                return state._replace(pen=float(numbers))
            case b"Tf":
                return state._replace(font=self.shelf.font(resources, name), size=float(numbers))
            case b"gs":
                self.found.transparent += self.shelf.is_transparent(resources, name)
            case b"Do":
                self._place(resources.XObject[name.decode()], state.matrix)
        return state

    def _place(self, placed: Any, matrix: _Matrix) -> None:
        self.found.transparent += _is_transparent(placed)
        if placed.Subtype == "/Form":
            own = tuple(map(float, placed.get("/Matrix", _IDENTITY)))
            self.read(placed.read_bytes(), placed.Resources, _times(own, matrix))
        else:
            self._mark((0, 0, 1, 1), matrix)

    def _paint(self, path: list[Box], operator: bytes, state: _State) -> None:
        if not path or operator == b"n":
            return
        half = state.pen / 2 if operator in _STROKES else 0
        if operator in _STROKES:
            self.found.thinnest_line = min(
                self.found.thinnest_line, 2 * half * _scale(state.matrix)
            )
        left, bottom, right, top = _union(path)
        self._mark((left - half, bottom - half, right + half, top + half), state.matrix)

    def _show(self, array: bytes, state: _State, matrix: _Matrix) -> None:
        assert state.font is not None, "text is shown in a font"
        x, inks = 0.0, []
        for advance, ink, missing in map(state.font.step, _SHOWN.findall(array)):
            if ink:
                inks.append((x + ink[0], ink[1], x + ink[2], ink[3]))
            self.found.missing_letters += missing
            x += advance
        if inks:
            sized = _times((state.size, 0, 0, state.size, 0, 0), matrix)
            self.found.smallest_type = min(self.found.smallest_type, _scale(sized))
            self._mark(_union(inks), sized)

    def _mark(self, box: Box, matrix: _Matrix) -> None:
        a, b, c, d, e, f = matrix
        for x in box[::2]:
            for y in box[1::2]:
                self.xs.append(a * x + c * y + e)
                self.ys.append(b * x + d * y + f)


def _operations(content: bytes) -> Iterator[tuple[bytes, bytes, bytes]]:
    """Each operator, the numbers and path before it, and the last name or array."""
    end, operand = 0, b""
    for token in _TOKEN.finditer(content):
        if token[0][0] in b"/[":
            operand = token[0]
        else:
            yield token[0], content[end : token.start()], operand
        end = token.end()


def _extents(path: bytes, *, is_rectangle: bool = False) -> list[Box]:
    """The box round a run of `m`, `l` and `c`, and any rectangle whose numbers end it."""
    if is_rectangle:
        *before, x, y, width, height = path.rsplit(None, 4)
        xs, ys = (
            sorted([float(at), float(at) + float(by)]) for at, by in ((x, width), (y, height))
        )
        return [*_extents(b"".join(before)), (xs[0], ys[0], xs[1], ys[1])]
    if b"c" in path:
        xs, ys = _along_curves(path)
    else:
        numbers = path.translate(None, b"ml").split()
        xs, ys = (list(map(float, set(numbers[axis::2]))) for axis in (0, 1))
    return [(min(xs), min(ys), max(xs), max(ys))] if xs else []


def _along_curves(path: bytes) -> tuple[list[float], list[float]]:
    """A curve's handles lie beyond its ink, so those that stick out are followed along it."""
    steps = [list(map(float, step.split())) for step in re.split(rb"[mlc]", path)[:-1]]
    axes = []
    for axis in (0, 1):
        ends = [step[axis - 2] for step in steps]
        least, most = min(ends), max(ends)
        for start, step in zip(ends[: len(steps)], steps[1:], strict=False):
            if len(step) == 6 and not (
                least <= step[axis] <= most and least <= step[axis + 2] <= most
            ):
                ends += _on_curve(start, *step[axis::2])
        axes.append(ends)
    return axes[0], axes[1]


def _on_curve(start: float, first: float, second: float, end: float) -> list[float]:
    shares = [(at / _CURVE_STEPS, 1 - at / _CURVE_STEPS) for at in range(1, _CURVE_STEPS)]
    return [u**3 * start + 3 * u * t * (u * first + t * second) + t**3 * end for t, u in shares]


def _is_transparent(thing: Any) -> bool:
    is_faint = any(float(thing.get(key, 1)) < 1 for key in ("/ca", "/CA"))
    is_blended = thing.get("/BM", "/Normal") != "/Normal" or "/Group" in thing
    return is_faint or is_blended or thing.get("/SMask", "/None") != "/None"


def _union(boxes: list[Box]) -> Box:
    lefts, bottoms, rights, tops = zip(*boxes, strict=True)
    return min(lefts), min(bottoms), max(rights), max(tops)


def _times(first: _Matrix, then: _Matrix) -> _Matrix:
    (a, b, c, d, e, f), (g, h, i, j, k, m) = first, then
    return (
        a * g + b * i,
        a * h + b * j,
        c * g + d * i,
        c * h + d * j,
        e * g + f * i + k,
        e * h + f * j + m,
    )


def _scale(matrix: _Matrix) -> float:
    return math.sqrt(abs(matrix[0] * matrix[3] - matrix[1] * matrix[2]))
