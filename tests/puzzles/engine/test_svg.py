from xml.etree import ElementTree

from puzzles.engine.shapes import Boxes, Circle, Drawing, Ink, Paths, Polygon, Text
from puzzles.engine.svg import to_svg


def parsed(*shapes, title=""):
    return ElementTree.fromstring(to_svg(Drawing(4, 2, shapes, margin=0.5), title=title))


def test_every_shape_is_painted_in_order_without_a_style():
    svg = parsed(
        Paths([[(0, 0), (1 / 3, 2)]], 0.1),
        Boxes([(1, 1, 2, 1)], Ink.PALE),
        Polygon([(0, 0), (1, 0), (0, 1)]),
        Circle(1, 1, 0.5, Ink.GREY),
        Text(1, 1, "7", 0.8, bold=True),
    )
    _, paths, boxes, polygon, circle, text = svg
    assert svg.get("viewBox") == "-0.5 -0.5 5 3"
    assert (paths.get("d"), paths.get("stroke-linecap")) == ("M0,0 0.333,2", "square")
    assert boxes.attrib == {"d": "M1,1h2v1h-2z", "fill": "#d7d7d7"}
    assert polygon.get("points") == "0,0 1,0 0,1"
    assert circle.attrib == {"cx": "1", "cy": "1", "r": "0.5", "fill": "#787878"}
    assert (text.text, text.get("font-weight")) == ("7", "bold")
    assert not any("style" in element.attrib for element in svg.iter())


def test_text_and_title_stay_text():
    title, _, text = parsed(Text(0, 0, "<b>Ж&\0", 1), title="</title><script>\ud800")
    assert (title.text, text.text) == ("</title><script>", "<b>Ж&")


def test_only_a_titled_picture_is_announced():
    assert parsed(title="A maze").get("role") == "img"
    assert parsed().get("aria-hidden") == "true"
