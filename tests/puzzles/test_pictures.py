import io

import pytest
from PIL import Image, ImageOps

from puzzles.engine.shapes import Boxes, Circle, Drawing, Ink, Paths, Polygon, Text
from puzzles.pictures import to_png


def painted(*shapes):
    """A picture at 100 pixels to the unit."""
    return Image.open(io.BytesIO(to_png(Drawing(4, 2, shapes, margin=0), longest_side=400)))


def inked(shape):
    return ImageOps.invert(painted(shape)).getbbox()


def test_the_picture_keeps_the_drawings_proportions():
    assert painted().size == (400, 200)


@pytest.mark.parametrize(
    ("shape", "bounds"),
    [
        (Paths([[(1, 1), (3, 1)]], 0.2), (90, 90, 310, 110)),
        (Paths([[(1, 0.5), (1, 1), (2, 1)]], 0.2, rounded=True), (90, 40, 210, 110)),
        (Boxes([(1, 0.5, 2, 1)]), (100, 50, 300, 150)),
        (Polygon([(1, 1), (2, 0.5), (2, 1.5)]), (100, 50, 200, 150)),
        (Circle(2, 1, 0.5), (150, 50, 250, 150)),
    ],
)
def test_each_shape_lands_where_it_should(shape, bounds):
    assert inked(shape) == pytest.approx(bounds, abs=1)


def test_text_stands_on_its_baseline_at_its_anchor():
    left, _, right, bottom = inked(Text(2, 1.5, "H", 1))
    assert ((left + right) / 2, bottom) == pytest.approx((200, 150), abs=3)
    assert inked(Text(2, 1.5, "H", 1, anchor="start", bold=True))[0] >= 200


def test_later_shapes_cover_earlier_ones():
    picture = painted(Boxes([(0, 0, 4, 2)], Ink.GREY), Circle(2, 1, 0.5, Ink.WHITE))
    assert (picture.getpixel((10, 10)), picture.getpixel((200, 100))) == (120, 255)
