import io
import re

import pytest
from PIL import Image

from mazes.engine.silhouettes import SILHOUETTES
from puzzles.models import Source

pytestmark = pytest.mark.django_db


def checked(response):
    return re.findall(r'name="(?:grid|shape|level)" value="(\w*)"[^>]* checked', response.text)


def test_every_shape_has_a_thumbnail_of_its_own(client):
    answers = [client.get(f"/mazes/shapes/{name}.png") for name in SILHOUETTES]
    pictures = {Image.open(io.BytesIO(answer.content)).tobytes() for answer in answers}
    assert len(pictures) == len(SILHOUETTES) >= 24
    assert client.get("/mazes/shapes/dragon.png").status_code == 404


@pytest.mark.parametrize(
    ("query", "chosen"),
    [
        ("grid=triangle&shape=duck&level=easy", ["triangle", "duck", "easy"]),
        ("grid=circle&level=hard", ["circle", "rectangle", "hard"]),
        ("width=7", ["square", "rectangle"]),
    ],
)
def test_the_chooser_shows_the_maze_that_is_being_played(client, query, chosen):
    assert checked(client.get(f"/new/maze/?{query}")) == chosen


def test_a_refused_form_keeps_what_was_chosen(client):
    fields = {"grid": "hex", "own": "shape_text", "shape_text": "<Ada>", "width": "3"}
    response = client.post("/new/maze/", fields, headers={"HX-Request": "true"})
    assert checked(response) == ["hex", ""]
    for kept in 'value="&lt;Ada&gt;"', 'name="width" value="3"', "from 4 to 200", "<details open>":
        assert kept in response.text


def test_a_preview_follows_the_grid_and_stores_nothing(client):
    grids = "square", "hex", "triangle"
    shown = {client.post("/mazes/outline/", {"shape_text": "A", "grid": g}).text for g in grids}
    assert len(shown) == 3
    assert all("<svg" in each for each in shown)
    assert not Source.objects.exists()


@pytest.mark.parametrize(
    ("fields", "problem"),
    [
        ({}, "Choose a picture"),
        ({"shape_text": "A", "grid": "circle"}, "Rings cannot"),
        ({"shape_text": "I", "height": "4"}, "too thin"),
        ({"shape_text": "A", "width": "x"}, "whole number"),
    ],
)
def test_a_preview_says_what_is_wrong(client, fields, problem):
    response = client.post("/mazes/outline/", fields)
    assert response.status_code == 400
    assert problem in response.text
