"""Schemathesis against the project's own OpenAPI schema."""

import subprocess
import sys

import pytest
import requests
import schemathesis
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


@pytest.mark.thorough
def test_generated_requests_meet_no_server_error_and_no_mismatch(live_server, tmp_path):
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
    }
    command = [
        *[sys.executable, "-m", "schemathesis.cli", "run", f"{live_server.url}/api/schema/"],
        *[f"--{name}={value}" for name, value in options.items()],
        f"--header=Cookie: {settings.SESSION_COOKIE_NAME}={session}; csrftoken={CSRF_TOKEN}",
        f"--header=X-CSRFToken: {CSRF_TOKEN}",
        "--header=Connection: close",
        "--no-shrink",
    ]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=1800)
    assert done.returncode == 0, done.stdout + done.stderr
