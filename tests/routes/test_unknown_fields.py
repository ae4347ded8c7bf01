"""A field that a route does not know changes nothing, and is named in `warnings`."""

import json
from dataclasses import replace

import pytest
from drf_spectacular.generators import SchemaGenerator

from mazesite.api.unknown_fields import MOST_NAMED
from tests.routes.table import read_rows

WORDS = "hedge, A green wall\ngarden, Where it grows\ngate, The way in"
MAZE = "b4x4-k3j9x2"


def ignored(response):
    assert response.status_code < 300, response.content
    warnings = response.json().get("warnings", [])
    return [each.split("`")[1] for each in warnings if "was ignored" in each]


def answers_with_object(row, response):
    is_json = response.get("Content-Type") == "application/json"
    is_file = row.route.endswith("/ipuz/") or response.has_header("Content-Disposition")
    return response.status_code < 300 and is_json and response.body[:1] == b"{" and not is_file


def test_every_route_names_an_unknown_field_and_none_that_it_knows(world):
    clients = {role: world.client(role) for role in ("owner", "stranger")}
    rows = [row for row in read_rows(world.names) if row.is_api and row.method in {"POST", "PUT"}]
    checked = set()
    for row in rows:
        client = clients["owner" if row.expected["owner"].startswith("2") else "stranger"]
        body = json.loads(row.body or "{}") | {"colour_of_ink": "red"}
        response = replace(row, body=json.dumps(body)).send(client)
        if answers_with_object(row, response):
            assert ignored(response) == ["colour_of_ink"], row
            checked.add(row.route)
    assert len(checked) > 25


def test_the_schema_has_warnings_in_every_object_that_answers_a_body():
    document = SchemaGenerator().get_schema(public=True)
    operations = [each for path in document["paths"].values() for each in path.values()]
    schemas = [
        answer["content"]["application/json"]["schema"]
        for operation in operations
        for status, answer in operation["responses"].items()
        if "requestBody" in operation
        and status.startswith("2")
        and "application/json" in answer.get("content", {})
    ]
    assert len(schemas) > 15
    for schema in schemas:
        # An answer that is a list has them in its first item.
        item = schema.get("items", schema)
        named = document["components"]["schemas"].get(item.get("$ref", "").split("/")[-1])
        assert (named or item)["properties"]["warnings"]["type"] == "array"


@pytest.mark.parametrize(
    ("route", "body", "names"),
    [
        ("puzzles", {"kind": "maze", "theme": "food", "width": 5}, ["theme"]),
        ("puzzles", {"kind": " Sudoku", "level": "easy", "width": 5}, ["width"]),
        ("puzzles", {"width": 5, "mines": 3}, ["mines"]),
        ("puzzles", {"kind": "maze", "theme": None, "words": ""}, []),
        ("challenges", {"code": MAZE, "mode": "open", "width": 5}, ["width"]),
        ("challenges", {"code": None, "mode": "sealed", "width": 9, "mines": 9}, ["mines"]),
        ("print-orders", {"codes": [MAZE], "count": 1, "width": 5}, ["width"]),
        ("print-orders", {"count": 2, "last_width": 9, "theme": "food"}, ["theme"]),
    ],
)
def test_options_of_another_kind_or_form_are_named(client_for, ada, route, body, names):
    assert ignored(client_for(ada).post(f"/api/v1/{route}/", body)) == names


def test_a_request_with_only_known_fields_gets_no_warnings_field(client_for):
    assert "warnings" not in client_for().post("/api/v1/runs/", {"code": MAZE}).json()


def test_a_slip_is_ignored_and_the_field_that_was_meant_is_offered(client_for):
    made = client_for().post("/api/v1/puzzles/", {"widht": 5}).json()
    assert made["width"] != 5
    assert made["warnings"] == [
        "`widht` is not a known field, and was ignored. Did you mean `width`?"
    ]


def test_the_answers_own_warnings_stay_first(client_for, ada):
    body = {"codes": [MAZE], "count": 7, "ink": "red"}
    own, added = client_for(ada).post("/api/v1/print-orders/", body).json()["warnings"]
    assert ("`count`" in own, "`ink`" in added) == (True, True)


def test_a_multipart_request_is_checked_too(client_for):
    body = {"kind": "crossword", "words": WORDS, "ink": "red", "csrfmiddlewaretoken": "x"}
    assert ignored(client_for().post("/api/v1/puzzles/", body, format="multipart")) == ["ink"]


def test_a_flood_of_fields_gets_a_short_answer(client_for):
    body = {f"{number}{'x' * 200}": 1 for number in range(MOST_NAMED + 950)}
    response = client_for().post("/api/v1/runs/", {"code": MAZE, **body})
    assert response.json()["warnings"][-1].endswith(": 950.")
    assert len(response.content) < 10_000


@pytest.mark.parametrize("media", ["application/json", "text/plain"])
def test_a_route_without_a_body_still_takes_a_broken_one(client_for, media):
    response = client_for().generic("POST", f"/api/v1/puzzles/{MAZE}/solution/", "{", media)
    assert list(response.json()) == ["solution"]
