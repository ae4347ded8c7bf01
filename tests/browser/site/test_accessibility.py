"""axe on every page in the table of routes, and on the admin's and the error pages."""

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.routes.table import admin_pages, read_rows
from tests.routes.world import build_world

# Preloading styles serves only an experimental rule, and itself breaks the page's security policy.
AXE_OPTIONS = {"resultTypes": ["violations"], "preload": False}


def pages_for(world, role):
    """Each page once: as the owner sees it, or else as whoever can."""
    client = world.client(role)
    rows = [row for row in read_rows(world.names) if row.method == "GET" and not row.is_api]
    shown = [row for row in rows if row.expected[role] == "200"]
    if role == "guest":
        shown = [row for row in shown if row.expected["owner"] != "200" or row.address == "/"]
    if role == "staff":
        shown = [row for row in shown if row.expected["owner"] != "200"]
    whole = [row.address for row in shown if is_whole_page(row.send(client))]
    return whole + {"guest": ["/no/such/page/"], "staff": admin_pages()}.get(role, [])


def is_whole_page(response):
    return response.body.lstrip().lower().startswith(b"<!doctype")


def serious_problems(page):
    found = Axe().run(page, options=AXE_OPTIONS).response["violations"]
    return [
        f"{page.url}: {problem['id']} at {problem['nodes'][0]['html'][:150]}"
        for problem in found
        if problem["impact"] in {"serious", "critical"}
    ]


@pytest.mark.thorough
@pytest.mark.parametrize(("scheme", "phone"), [("light", False), ("dark", True)])
def test_axe_finds_nothing_serious_and_nothing_overflows(open_page, scheme, phone):
    world, problems = build_world(), []
    for role in ["guest", "owner", "staff"]:
        look = {"phone": phone, "color_scheme": scheme, "reduced_motion": "reduce"}
        page = open_page(world.players[role], **look)
        for address in pages_for(world, role):
            page.goto(address, wait_until="networkidle")
            problems += serious_problems(page)
            if page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]:
                problems.append(f"{address} is wider than the window")
    assert not problems, "\n".join(problems)
