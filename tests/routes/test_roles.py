"""Every route as guest, owner, stranger, staff, pupil and teacher."""

import re
from dataclasses import replace

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import URLResolver, get_resolver, reverse

from tests.routes.table import ROLES, admin_pages, outcome, read_rows

INLINE = re.compile(rb"<style|<script(?![^>]*(src=|/json))|<[^<>]*\s(style|on[a-z]+|hx-on\S*)=")


def all_routes(patterns=None, prefix=""):
    for each in get_resolver().url_patterns if patterns is None else patterns:
        route = prefix + str(each.pattern).removeprefix("^" if prefix else "")
        if isinstance(each, URLResolver):
            yield from all_routes(each.url_patterns, route)
        else:
            yield route


def has_written(queries):
    statements = [query["sql"] for query in queries if "django_session" not in query["sql"]]
    return any(statement.startswith(("INSERT", "UPDATE", "DELETE")) for statement in statements)


@pytest.mark.parametrize("role", ROLES)
def test_each_route_answers_as_the_table_says_with_nothing_inline_and_no_get_writes(world, role):
    client, wrong = world.client(role), []
    for row in read_rows(world.names):
        with CaptureQueriesContext(connection) as queries:
            response = row.send(client)
        if (got := outcome(response)) != row.expected[role]:
            wrong.append(f"{row}: {got}, not {row.expected[role]}")
        if row.method == "GET" and has_written(queries):
            wrong.append(f"{row} wrote to the database")
        if "html" in response.get("Content-Type", "") and (found := INLINE.search(response.body)):
            wrong.append(f"{row} has what the Content-Security-Policy blocks: {found[0]!r}")
    assert not wrong, "\n".join(wrong)


def test_the_table_has_every_route_and_every_method_that_it_takes(world):
    rows = read_rows(world.names)
    routes = {route for route in all_routes() if not route.startswith("admin/")}
    assert routes - {row.route for row in rows} == set()

    listed, client = {(row.method, row.route) for row in rows}, world.client("owner")
    others = [
        replace(row, method=method, body="")
        for row in {row.route: row for row in rows}.values()
        for method in (["GET", "POST", "PUT", "PATCH", "DELETE"] if row.is_api else ["GET", "POST"])
        if (method, row.route) not in listed
    ]
    assert [str(row) for row in others if outcome(row.send(client)) != "405"] == []


@pytest.mark.parametrize("role", ["guest", "owner"])
def test_another_site_cannot_make_anyone_change_anything(world, role):
    client = world.client(role, enforce_csrf_checks=True)
    changes = [row for row in read_rows(world.names) if row.method != "GET"]
    assert [str(row) for row in changes if outcome(row.send(client)) not in {"in", "403"}] == []


def test_only_staff_reach_the_admin(world):
    pages = admin_pages()
    for role in ROLES:
        client = world.client(role)
        answers = {client.get(page).get("Location", "shown").partition("?")[0] for page in pages}
        assert answers == {"shown" if role == "staff" else reverse("admin:login")}
