"""Reading a PDF back, as a printer or a phone would."""

import re

import pypdfium2
from PIL import ImageOps

MAZE_CODE = re.compile(r"[a-z]\d+x\d+-[a-z0-9]+")


def page_texts(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        return [" ".join(page.get_textpage().get_text_bounded().split()) for page in document]


def page_sizes(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        return [tuple(map(round, page.get_size())) for page in document]


def printed_codes(pdf):
    return MAZE_CODE.findall(" ".join(page_texts(pdf)))


def picture(pdf, index=0, dpi=72):
    with pypdfium2.PdfDocument(pdf) as document:
        return document[index].render(scale=dpi / 72).to_pil().convert("L")


def clear_margins(image):
    """The pixels without ink at the left, top, right and bottom."""
    left, top, right, bottom = ImageOps.invert(image).getbbox()
    return left, top, image.width - right, image.height - bottom


def read_maze(image, width, height):
    """The passages and the grey cells of the one maze on a page, from its pixels alone."""
    black = image.point(lambda level: 255 * (level < 60))
    bottom = black.getbbox()[3]
    edge = black.crop((0, bottom - 200, image.width, bottom - 1))
    left, _, right, _ = edge.getbbox()
    # The outer wall is as thick as the shortest run of black from the left edge.
    runs = (edge.crop((left + 2, y, right, y + 1)).tobytes().find(0) for y in range(180))
    wall = 2 + min(run for run in runs if run > 0)
    cell = (right - left - wall) / width
    x0, y0 = left + wall / 2, bottom - wall / 2 - height * cell

    def level(x, y):
        return image.getpixel((round(x0 + x * cell), round(y0 + y * cell)))

    def ways(x, y):
        sides = {1: (0, -1), 2: (1, 0), 4: (0, 1), 8: (-1, 0)}
        return sum(
            way
            for way, (dx, dy) in sides.items()
            if 0 <= x + dx < width and 0 <= y + dy < height
            if level(x + 0.5 + dx / 2, y + 0.5 + dy / 2) > 60
        )

    cells = [(x, y) for y in range(height) for x in range(width)]
    rows = ["".join(f"{ways(x, y):x}" for x in range(width)) for y in range(height)]
    return rows, {(x, y) for x, y in cells if level(x + 0.5, y + 0.5) < 200}


def boxes(pdf, index=0):
    """The media box and the trim box."""
    with pypdfium2.PdfDocument(pdf) as document:
        page = document[index]
        return page.get_mediabox(), page.get_trimbox(fallback_ok=False)


def letters(pdf, index=0):
    """Each letter with the left, bottom, right and top of its ink."""
    with pypdfium2.PdfDocument(pdf) as document:
        text = document[index].get_textpage()
        found = [(text.get_text_range(at, 1), at) for at in range(text.count_chars())]
        return [(letter, text.get_charbox(at)) for letter, at in found if letter.strip()]
