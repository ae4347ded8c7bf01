"""Every route in the pseudo-language: no English is left, and no value for programs changes."""

import json

import pytest

from tests.i18n.pseudo import PageText, unmarked
from tests.routes.table import outcome, read_rows
from tests.routes.world import typed_text

ENGLISH_ONLY = ("/api/docs/", "/api/schema/")
FOR_PEOPLE = {"detail", "reason", "warnings", "fields", "clock_note", "text"}


def texts_in(data, is_for_people=False):
    """Each string in some JSON, with whether people or programs read it."""
    if isinstance(data, dict):
        for name, value in data.items():
            yield from texts_in(value, is_for_people or name in FOR_PEOPLE)
    elif isinstance(data, list):
        for item in data:
            yield from texts_in(item, is_for_people)
    elif isinstance(data, str):
        yield data, is_for_people


def translated_values(data):
    if isinstance(data, dict):
        fixed = ("code", "status", "kind", "mode", "outcome", "scope")
        yield from (data[name] for name in fixed if "«" in str(data.get(name)))
        data = list(data.values())
    if isinstance(data, list):
        for item in data:
            yield from translated_values(item)


def faults_in(response, known):
    kind = response.get("Content-Type", "")
    if "html" in kind or "svg" in kind:
        page = PageText(response.body.decode())
        return unmarked(page.text, known) + page.broken_numbers
    if "json" in kind and "Content-Disposition" not in response:
        data = json.loads(response.body)
        for_people = " | ".join(text for text, is_read in texts_in(data) if is_read)
        # A refusal's `detail` begins with the name of the field at fault, which never changes.
        for name in data.get("fields", ()) if "detail" in data else ():
            for_people = for_people.replace(f"{name}: ", "")
        return unmarked(for_people, known) + list(translated_values(data))
    return []


@pytest.mark.parametrize("role", ["guest", "owner", "stranger"])
def test_no_route_has_unmarked_text(world, pseudo_language, role):
    client, known = world.client(role, HTTP_ACCEPT_LANGUAGE=pseudo_language), typed_text()
    faults = []
    for row in read_rows(world.names):
        if row.address.startswith(ENGLISH_ONLY):
            continue
        response = row.send(client)
        if outcome(response) != row.expected[role]:
            faults.append(f"{row}: {outcome(response)}, not {row.expected[role]}")
        if found := faults_in(response, [*known, row.body]):
            faults.append(f"{row.method} {row.address}: {' '.join(found)[:300]}")
    assert not faults, "\n".join(faults)
