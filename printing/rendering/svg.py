"""Pages as SVG, for the preview and for printing from the browser."""

from collections.abc import Iterable

from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

from printing.engine.design import Design
from printing.engine.ink import thickened
from printing.engine.page import Page, Picture
from puzzles.engine.svg import PIXELS_PER_UNIT, to_svg


def render_svgs(pages: Iterable[Page], design: Design) -> list[SafeString]:
    return [
        render_to_string(
            "printing/paper/page.html",
            {
                "size": design.size,
                "language": design.language,
                "typeface": design.typeface,
                "page": page,
                "pictures": [_placed(each, design.thinnest_line) for each in page.pictures],
            },
        )
        for page in pages
    ]


def _placed(picture: Picture, thinnest_line: float) -> tuple[str, SafeString]:
    transform = f"translate({picture.x:.2f} {picture.y:.2f})"
    scale = f"scale({picture.scale / PIXELS_PER_UNIT:.5f})"
    drawing = thickened(picture.drawing, thinnest_line / picture.scale)
    return f"{transform} {scale}", mark_safe(to_svg(drawing))
