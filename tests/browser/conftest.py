import os
import shutil
import threading
import time

import pytest
from django.core.signals import request_finished, request_started
from django.db import connections
from django.test import Client
from playwright.sync_api import expect, sync_playwright

PATIENCE_MS = 30_000
QUIET_FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {
    "viewport": {"width": 360, "height": 640},
    "device_scale_factor": 3,
    "has_touch": True,
    "is_mobile": True,
}

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="package")
def browser():
    """The system's Chromium, or else the one that Playwright installed."""
    found = map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])
    path = os.environ.get("CHROMIUM") or next(filter(None, found), None)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET_FLAGS)
        connections.close_all()


@pytest.fixture
def answered(live_server):
    """Waits for requests under way, which would deadlock with the emptying of PostgreSQL."""
    busy = set()

    def begin(**_):
        busy.add(threading.current_thread())

    def end(**_):
        busy.discard(threading.current_thread())

    request_started.connect(begin)
    request_finished.connect(end)
    yield
    deadline = time.monotonic() + 5
    while busy - {threading.current_thread()} and time.monotonic() < deadline:
        time.sleep(0.01)


@pytest.fixture
def open_page(browser, live_server, settings, answered):
    """Opens a page in a browser profile of its own. An uncaught script error fails the test."""
    settings.SITE_URL = live_server.url
    contexts, faults = [], []

    def note_blocked(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def make(player=None, *, phone=False, **options):
        device = PHONE if phone else DESKTOP
        # Playwright can neither route nor hold back what a service worker fetches.
        usual = {"base_url": live_server.url, "service_workers": "block"}
        context = browser.new_context(**usual | device | options)
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda report: faults.append(report.error.stack))
        context.on("console", note_blocked)
        contexts.append(context)
        if player is not None:
            client = Client()
            client.force_login(player)
            name = settings.SESSION_COOKIE_NAME
            cookie = {"name": name, "value": client.cookies[name].value, "url": live_server.url}
            context.add_cookies([cookie])
        return context.new_page()

    yield make
    for context in contexts:
        context.close()
    assert faults == []
