"""Schemathesis against the project's own OpenAPI schema."""

import json
import re
import subprocess
import sys

import pytest
import requests
import schemathesis
import yaml
from django.conf import settings
from drf_spectacular.generators import SchemaGenerator
from schemathesis.specs.openapi import checks

from tests.routes.table import read_rows
from tests.routes.world import build_world

CHECKS = [
    "not_a_server_error",
    "status_code_conformance",
    "content_type_conformance",
    "response_schema_conformance",
]
CSRF_TOKEN = "a" * 32
ORDERS, RACES = "/api/v1/print-orders/", "^/api/v1/(groups|rooms|challenges)/"


@pytest.mark.parametrize("role", ["guest", "owner"])
def test_the_answers_to_the_tables_requests_match_the_schema(world, role):
    """These name things that exist, and so reach answers that made-up requests cannot."""
    schema = schemathesis.openapi.from_dict(SchemaGenerator().get_schema(public=True))
    conformance = [getattr(checks, name) for name in CHECKS[1:]]
    client = world.client(role)
    for row in read_rows(world.names):
        if row.is_api:
            operation = schema.find_operation_by_path(row.method, row.address.partition("?")[0])
            assert operation is not None, f"{row} is not in the schema"
            case = operation.Case(
                path_parameters={each.name: "x" for each in operation.path_parameters}
            )
            case.validate_response(_as_sent(row, row.send(client)), checks=conformance)


def _as_sent(row, response):
    return schemathesis.Response(
        status_code=response.status_code,
        headers={name: [value] for name, value in response.items()},
        content=response.body,
        request=requests.Request(row.method, f"http://127.0.0.1{row.address}").prepare(),
        elapsed=0,
        verify=True,
    )


def with_each_order_field_once(schema):
    """Every form of order repeats some fifty fields, which are read alike in all of them."""
    for body in schema["paths"][ORDERS]["post"]["requestBody"]["content"].values():
        seen = []
        for form in body["schema"]["anyOf"]:
            fields = form["properties"].items()
            form["properties"] = {
                name: field
                for name, field in fields
                if name in form["required"] or (name, field) not in seen
            }
            seen += fields
    return schema


#: Parts that can run side by side. Together they have every phase of every route.
PARTS = {
    "classes and races": {"include-path-regex": RACES},
    "orders, field by field": {"include-path": ORDERS, "phases": "coverage"},
    "orders, at random": {"include-path": ORDERS, "phases": "examples,fuzzing"},
    "the rest": {"exclude-path-regex": f"{RACES}|^{ORDERS}$"},
}


@pytest.mark.thorough
@pytest.mark.parametrize("part", PARTS)
def test_generated_requests_meet_no_server_error_and_no_mismatch(live_server, tmp_path, part):
    schema = yaml.safe_load(requests.get(f"{live_server.url}/api/schema/", timeout=300).text)
    if part == "orders, field by field":
        schema = with_each_order_field_once(schema)
    (tmp_path / "schema.json").write_text(json.dumps(schema))
    session = build_world().client("owner").cookies[settings.SESSION_COOKIE_NAME].value
    options = {
        "url": live_server.url,
        "seed": 1,
        "max-examples": 10,
        "phases": "examples,coverage,fuzzing",
        "checks": ",".join(CHECKS),
        "generation-database": "none",
        "generation-with-security-parameters": "false",
        "suppress-health-check": "all",
        "request-timeout": 300,
        "warnings": "off",
        **PARTS[part],
    }
    command = [
        *[sys.executable, "-m", "schemathesis.cli", "run", "schema.json"],
        *[f"--{name}={value}" for name, value in options.items()],
        f"--header=Cookie: {settings.SESSION_COOKIE_NAME}={session}; csrftoken={CSRF_TOKEN}",
        f"--header=X-CSRFToken: {CSRF_TOKEN}",
        "--header=Connection: close",
        "--no-shrink",
    ]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=1800)
    assert done.returncode == 0, done.stdout + done.stderr
    assert re.search(r"\b[1-9]\d* generated", done.stdout), done.stdout
