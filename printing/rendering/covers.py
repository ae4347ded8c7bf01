"""A cover's artwork as a PDF for the printer, and as SVG for the browser."""

import base64
import io
import math
import zlib
from collections.abc import Sequence
from html import escape

import pikepdf
from django.utils.safestring import SafeString, mark_safe
from PIL import Image, ImageOps

from printing.engine.cover import Wrap
from printing.engine.design import Design
from printing.engine.operators import Stamps, painted
from printing.engine.page import Area
from printing.engine.scene import Art, Colour, Layer, Mark, Patch, Photo, Words, box, channels
from printing.engine.stamps import Lettering
from printing.rendering.finishing import describe
from printing.rendering.pdf import compose_pdf
from puzzles.engine.shapes import Ink, Point, Text
from puzzles.engine.svg import elements

_PREVIEW_PIXELS = 900


def cover_pdf(
    layers: Sequence[Layer], wrap: Wrap, design: Design, title: str, photo: bytes | None
) -> bytes:
    marks, sheet = [mark for layer in layers for mark in layer.marks], wrap.sheet
    letterings = list(dict.fromkeys(each for mark in marks for each in _letterings(mark)))

    def contents(stamps: Stamps) -> list[bytes]:
        lines = [f"1 0 0 -1 0 {sheet.height:.3f} cm"]
        for area, some in layers:
            lines += [f"q {_path(box(area))} W n", *(_paint(each, stamps) for each in some), "Q"]
        return ["\n".join(lines).encode("ascii")]

    content = compose_pdf([], letterings, design, title, (sheet.width, sheet.height), contents)
    with pikepdf.open(io.BytesIO(content)) as pdf:
        (page,), back = pdf.pages, wrap.back
        page.obj.TrimBox = [back.x, back.y, sheet.width - back.x, sheet.height - back.y]
        for mark in marks:
            if photo and isinstance(mark, Photo):
                page.Resources.XObject.Photo = _image(pdf, photo, mark.area)
        describe(pdf, design, title)
        file = io.BytesIO()
        pdf.save(file)
    return file.getvalue()


def _letterings(mark: Mark) -> list[Lettering]:
    if isinstance(mark, Art):
        return [Lettering.of(shape) for shape in mark.drawing.shapes if isinstance(shape, Text)]
    return [Lettering(mark.text, mark.bold, Ink.BLACK)] if isinstance(mark, Words) else []


def _paint(mark: Mark, stamps: Stamps) -> str:
    match mark:
        case Patch(points, colour):
            return f"{_rgb(colour)} rg {_path(points)} f"
        case Art(drawing, centre, scale, angle):
            inks = {ink: _rgb(colour) for ink, colour in mark.colours.items()}
            clip = f"{_path(mark.clip)} W n" if mark.clip else ""
            corner = f"1 0 0 1 {-drawing.width / 2:.4f} {-drawing.height / 2:.4f} cm"
            shapes = "\n".join(painted(shape, stamps, inks) for shape in drawing.shapes)
            return f"q {clip} {_matrix(centre, scale, angle)} {corner}\n{shapes}\nQ"
        case Words(text, place, size, colour, bold, angle, spread):
            # A stamp's own unit is a sixteenth of an em, and a pen is measured in it.
            pen = f"{_rgb(colour)} RG {32 * spread:.3f} w 1 j 1 J 2 Tr" if spread else ""
            line = painted(Text(0, 0, text, 1, bold=bold), stamps, {Ink.BLACK: _rgb(colour)})
            return f"q {_matrix(place, size, angle)} {pen} {line} Q"
        case Photo(area):
            matrix = (
                f"{area.width:.3f} 0 0 {-area.height:.3f} {area.x:.3f} {area.y + area.height:.3f}"
            )
            return f"q {matrix} cm /Photo Do Q"


def _matrix(origin: Point, scale: float, angle: float) -> str:
    cos, sin = (scale * way(math.radians(angle)) for way in (math.cos, math.sin))
    return f"{cos:.5f} {sin:.5f} {-sin:.5f} {cos:.5f} {origin[0]:.3f} {origin[1]:.3f} cm"


def _path(points: Sequence[Point]) -> str:
    steps = (f"{x:.3f} {y:.3f} {'l' if at else 'm'}" for at, (x, y) in enumerate(points))
    return f"{' '.join(steps)} h"


def _rgb(colour: Colour) -> str:
    return " ".join(f"{level / 255:.3f}" for level in channels(colour))


def _image(pdf: pikepdf.Pdf, photo: bytes, area: Area) -> pikepdf.Stream:
    jpeg, (width, height) = _cut_to(photo, area, math.inf, quality=92)
    return pdf.make_stream(
        jpeg,
        Type=pikepdf.Name.XObject,
        Subtype=pikepdf.Name.Image,
        Width=width,
        Height=height,
        ColorSpace=pikepdf.Name.DeviceRGB,
        BitsPerComponent=8,
        Filter=pikepdf.Name.DCTDecode,
    )


def _cut_to(
    photo: bytes, area: Area, tallest: float, quality: int
) -> tuple[bytes, tuple[int, int]]:
    """The middle of the picture, in the area's proportions."""
    with Image.open(io.BytesIO(photo)) as picture:
        height = min(picture.height, picture.width * area.height / area.width, tallest)
        size = max(1, round(height * area.width / area.height)), max(1, round(height))
        picture.draft("RGB", size)
        file = io.BytesIO()
        ImageOps.fit(picture, size).save(file, "JPEG", quality=quality, subsampling=0)
    return file.getvalue(), size


def cover_svg(
    layers: Sequence[Layer], view: Area, design: Design, label: str, photo: bytes | None
) -> SafeString:
    """The part of the sheet that is in view."""
    body = "".join(
        _clipped(box(area), "".join(_element(mark, photo) for mark in marks))
        for area, marks in layers
    )
    return mark_safe(
        f'<svg class="paper cover typeface-{design.typeface}" lang="{escape(design.language)}" '
        f'viewBox="{view.x:.2f} {view.y:.2f} {view.width:.2f} {view.height:.2f}" role="img" '
        f'aria-label="{escape(str(label))}">{body}</svg>'
    )


def _element(mark: Mark, photo: bytes | None) -> str:
    match mark:
        case Patch(points, colour):
            return f'<polygon points="{_points(points)}" fill="{colour}"/>'
        case Art(drawing, centre, scale, angle):
            corner = f"translate({-drawing.width / 2:.4f} {-drawing.height / 2:.4f})"
            shapes = elements(drawing.shapes, mark.colours)
            art = f'<g transform="{_transform(centre, scale, angle)} {corner}">{shapes}</g>'
            return _clipped(mark.clip, art) if mark.clip else art
        case Words(text, place, size, colour, bold, angle, spread):
            pen = (
                f'stroke="{colour}" stroke-width="{2 * spread * size:.2f}" stroke-linejoin="round"'
            )
            line = elements([Text(0, 0, text, size, bold=bold)], {Ink.BLACK: colour})
            return f'<g transform="{_transform(place, 1, angle)}" {pen}>{line}</g>'
        case Photo(area):
            if not photo:
                return ""
            data = base64.b64encode(_cut_to(photo, area, _PREVIEW_PIXELS, quality=75)[0]).decode()
            return (
                f'<image x="{area.x:.2f}" y="{area.y:.2f}" width="{area.width:.2f}" '
                f'height="{area.height:.2f}" preserveAspectRatio="none" '
                f'href="data:image/jpeg;base64,{data}"/>'
            )


def _clipped(outline: Sequence[Point], markup: str) -> str:
    """Named by its shape, so that covers on one page can share a name only if they agree."""
    points = _points(outline)
    name = f"clip{zlib.crc32(points.encode()):x}"
    clip = f'<clipPath id="{name}"><polygon points="{points}"/></clipPath>'
    return f'{clip}<g clip-path="url(#{name})">{markup}</g>'


def _transform(origin: Point, scale: float, angle: float) -> str:
    return f"translate({origin[0]:.2f} {origin[1]:.2f}) rotate({angle:g}) scale({scale:.5f})"


def _points(points: Sequence[Point]) -> str:
    return " ".join(f"{x:.2f},{y:.2f}" for x, y in points)
