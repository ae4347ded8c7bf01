"""Every form in the route table, sent twice, acts once."""

from dataclasses import replace

import pytest
from django.apps import apps
from django.core.cache import cache
from django.db import transaction
from django.utils.crypto import get_random_string

from tests.routes.table import FORM, read_rows

SECRET = get_random_string(32)
#: What each sort of sender adds to a form: fields, and headers.
SENDERS = {
    "no scripts": (f"csrfmiddlewaretoken={SECRET}", {}),
    "scripts": (f"csrfmiddlewaretoken={SECRET}&press-id=1", {}),
    "htmx": ("", {"X-CSRFToken": SECRET, "X-Press-Id": "1", "HX-Request": "true"}),
}


def everything_stored():
    return {model._meta.label: list(model._base_manager.values()) for model in apps.get_models()}


def faults_of_sending_twice(row, client, headers, *, sees_first_answer):
    """A browser that drops the first answer sends its old cookies again."""
    client.cookies["csrftoken"] = SECRET
    before = {name: morsel.value for name, morsel in client.cookies.items()}
    first = client.generic("POST", row.address, row.body, FORM, headers=headers)
    stored = everything_stored()
    if not sees_first_answer:
        client.cookies.clear()
        client.cookies.load(before)
    second = client.generic("POST", row.address, row.body, FORM, headers=headers)

    def outline(response):
        session = response.cookies.get("sessionid")
        place = response.get("Location") or response.get("HX-Redirect")
        return response.status_code, place, session and session.value

    if first.status_code == 403 and b"out of date" in first.content:
        yield f"{row} failed the CSRF check"
    if outline(first) != outline(second):
        yield f"{row} answered {outline(first)}, then {outline(second)}"
    if changed := [name for name, rows in everything_stored().items() if rows != stored[name]]:
        yield f"{row} changed {changed} again"


@pytest.mark.parametrize("role", ["guest", "owner"])
@pytest.mark.parametrize(
    ("sender", "sees_first_answer"),
    [("no scripts", False), ("no scripts", True), ("scripts", True), ("htmx", False)],
)
def test_a_form_sent_twice_acts_once(world, clock, role, sender, sees_first_answer):
    fields, headers = SENDERS[sender]
    forms = [row for row in read_rows(world.names) if row.method == "POST" and not row.is_api]
    faults = []
    for row in [row for row in forms if row.expected[role] in {"200", "302"}]:
        with transaction.atomic():
            faults += faults_of_sending_twice(
                replace(row, body=f"{row.body}&{fields}"),
                world.client(role, enforce_csrf_checks=True),
                headers,
                sees_first_answer=sees_first_answer,
            )
            transaction.set_rollback(True)
        cache.clear()
    assert not faults, "\n".join(faults)
