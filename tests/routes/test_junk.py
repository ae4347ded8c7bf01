"""Junk in each part of each request in the table is refused, never a server error."""

import json
from dataclasses import replace
from urllib.parse import parse_qsl, quote, urlencode

import pytest

from tests.routes.table import read_rows

JUNK = ["\0", "9" * 30, "²", "<b>'\"%\\\r\n"]
JSON_JUNK = [*JUNK, "\ud800", 10**30, None, [[]], {"a": 1}]


def spoilt_fields(text):
    fields = dict(parse_qsl(text, keep_blank_values=True))
    return [urlencode(fields | {name: junk}) for name in fields for junk in JUNK]


def spoilt_json(text):
    fields = json.loads(text or "{}")
    return [json.dumps(fields | {name: junk}) for name in fields for junk in JSON_JUNK]


def spoilt_paths(row):
    parts, patterns = row.address.partition("?")[0].split("/"), f"/{row.route}".split("/")
    places = [place for place, pattern in enumerate(patterns) if "<" in pattern]
    return ["/".join([*parts[:i], quote(junk), *parts[i + 1 :]]) for i in places for junk in JUNK]


def spoilt(row):
    path, _, query = row.address.partition("?")
    addresses = [*spoilt_paths(row), *(f"{path}?{each}" for each in spoilt_fields(query))]
    bodies = spoilt_json(row.body) if row.is_api else spoilt_fields(row.body)
    return [replace(row, address=each) for each in addresses] + [
        replace(row, body=each) for each in bodies
    ]


@pytest.mark.parametrize("is_api", [True, False], ids=["api", "pages"])
def test_junk_is_never_a_server_error(world, is_api):
    clients = {role: world.client(role, raise_request_exception=False) for role in world.players}
    faults = []
    for row in [row for row in read_rows(world.names) if row.is_api == is_api]:
        # Signing up and in are for guests; everything else goes furthest for the owner.
        role = "guest" if row.route in {"accounts/signup/", "accounts/login/"} else "owner"
        faults += [
            f"{attempt}: {response.exc_info and response.exc_info[1]!r}"
            for attempt in spoilt(row)
            if (response := attempt.send(clients[role])).status_code >= 500
        ]
    assert not faults, "\n".join(faults)
