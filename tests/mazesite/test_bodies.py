import json

import pytest

from mazesite.api.parsers import MAX_DEPTH

pytestmark = pytest.mark.django_db


def send(client, body, path="/api/v1/puzzles/"):
    return client.post(path, body, content_type="application/json")


def nested(depth):
    return '{"unused":' + "[" * (depth - 1) + "]" * (depth - 1) + "}"


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (nested(MAX_DEPTH + 1), "nested at most 16"),
        (nested(100_000), "nested at most 16"),
        ("[]", "must be a JSON object"),
        ("null", "must be a JSON object"),
        ('{"width": NaN}', "out of range"),
        ('{"width": 1e999}', "out of range"),
        ('{"width": ' + "9" * 5000 + "}", "not valid JSON"),
        (b'{"kind": "\xff"}', "not valid JSON"),
        ('{"width":', "not valid JSON"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_body_is_refused_with_its_cause(client, body, cause):
    response = send(client, body)
    assert (response.status_code, response.json()["code"]) == (400, "parse_error")
    assert cause in response.json()["detail"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_json_is_read_as_editors_save_it(client, encoding):
    response = client.generic(
        "POST", "/api/v1/puzzles/", '{"width": 5}'.encode(encoding), "application/json"
    )
    assert response.json()["width"] == 5


def test_the_deepest_and_longest_bodies_in_real_use_are_read(client):
    assert send(client, nested(MAX_DEPTH)).status_code == 201
    log = [[86_000_000 + number, "chord 29,15"] for number in range(100_000)]
    assert send(client, json.dumps({"unused": log})).status_code == 201


def test_an_oversized_body_is_refused_as_json_or_as_a_page(client):
    body = json.dumps({"words": "a" * 6 * 1024 * 1024})
    response = send(client, body)
    assert (response.status_code, response.json()["code"]) == (413, "too_large")
    page = send(client, body, "/accounts/login/")
    assert page.status_code == 413
    assert "at most 6 MB" in page.text
