"""Measuring a finished PDF with PDFium, which had no part in writing it. Lengths are in points."""

import ctypes
import math
from typing import NamedTuple

import pypdfium2
import pypdfium2.raw as pdfium

from tests.printing.reading import clear_margins

_PIXELS_A_POINT = 2


class Gauged(NamedTuple):
    lines: list[str]
    thinnest_line: float
    smallest_type: float
    #: Inside, top, outside and bottom. None for a blank page.
    margins: tuple[float, float, float, float] | None

    @property
    def text(self):
        return " ".join(self.lines)


def gauge(pdf):
    """By page number, from 1."""
    with pypdfium2.PdfDocument(pdf) as document:
        return {number: _gauged(page, number) for number, page in enumerate(document, 1)}


def _gauged(page, number):
    objects = list(page.get_objects())
    widths = [_size(each, pdfium.FPDFPageObj_GetStrokeWidth) for each in objects if _is_line(each)]
    texts = [each for each in objects if each.type == pdfium.FPDF_PAGEOBJ_TEXT]
    sizes = [_size(each, pdfium.FPDFTextObj_GetFontSize) for each in texts]
    lines = [" ".join(line.split()) for line in page.get_textpage().get_text_bounded().splitlines()]
    margins = _margins(page, number) if objects else None
    return Gauged(lines, min(widths, default=math.inf), min(sizes, default=math.inf), margins)


def _margins(page, number):
    image = page.render(scale=_PIXELS_A_POINT, grayscale=True).to_pil().convert("L")
    left, top, right, bottom = (pixels / _PIXELS_A_POINT for pixels in clear_margins(image))
    return (left, top, right, bottom) if number % 2 else (right, top, left, bottom)


def _is_line(thing):
    fill, stroke = ctypes.c_int(), ctypes.c_int()
    is_path = thing.type == pdfium.FPDF_PAGEOBJ_PATH
    return is_path and pdfium.FPDFPath_GetDrawMode(thing, fill, stroke) and stroke.value


def _size(thing, getter):
    value, matrix = ctypes.c_float(), thing.get_matrix()
    assert getter(thing, value)
    return value.value * math.hypot(matrix.a, matrix.b)
