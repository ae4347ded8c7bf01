"""Reads the route table in `tables/`, and sends its requests.

A row has what a route answers to a guest, the owner (Ada), a stranger, a member of staff, a pupil
in Ada's class, and that class's second teacher.
"in" means asked to sign in. Names that start with $ come from world.py.
"""

from dataclasses import dataclass
from pathlib import Path
from string import Template
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib import admin
from django.core.cache import cache
from django.db import transaction
from django.shortcuts import resolve_url
from django.urls import resolve, reverse

ROLES = ["guest", "owner", "stranger", "staff", "pupil", "teacher"]
FORM = "application/x-www-form-urlencoded"


@dataclass(frozen=True)
class Row:
    method: str
    address: str
    expected: dict[str, str]
    body: str

    def __str__(self):
        return f"{self.method} {self.address} {self.body}".strip()

    @property
    def is_api(self):
        return self.address.startswith("/api/v1/")

    @property
    def route(self):
        return resolve(urlsplit(self.address).path).route

    def send(self, client):
        """The response. Whatever the request changed is undone, so rows need no order."""
        kind = "application/json" if self.is_api else FORM
        cookies = {name: morsel.value for name, morsel in client.cookies.items()}
        with transaction.atomic():
            response = client.generic(self.method, self.address, self.body, kind)
            response.body = response.getvalue()
            transaction.set_rollback(True)
        client.cookies.clear()
        client.cookies.load(cookies)
        cache.clear()
        return response


def read_rows(names):
    files = sorted(Path(__file__).with_name("tables").glob("*.txt"))
    text = Template("".join(file.read_text() for file in files)).substitute(names)
    return [_read_row(line) for line in text.splitlines() if line and not line.startswith("#")]


def _read_row(line):
    *statuses, method, address, body = f"{line} .".split(maxsplit=len(ROLES) + 2)
    return Row(method, address, dict(zip(ROLES, statuses, strict=True)), body[:-1].strip())


def outcome(response):
    """The status, or `in` for a redirect to the sign-in page and for the API's 401."""
    is_sent = response.get("Location", "").startswith(f"{resolve_url(settings.LOGIN_URL)}?next=")
    return "in" if is_sent or response.status_code == 401 else str(response.status_code)


def admin_pages():
    """The index, and each model's list and first row. These are not in the table."""
    pages = [reverse("admin:index")]
    for model in admin.site._registry:
        name = f"admin:{model._meta.app_label}_{model._meta.model_name}"
        pages.append(reverse(f"{name}_changelist"))
        pages += [reverse(f"{name}_change", args=[row.pk]) for row in model.objects.all()[:1]]
    return pages
