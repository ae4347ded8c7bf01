"""Firefox and WebKit, through Selenium. Chromium's fuller tests are in tests/browser."""

import os
import shutil
from contextlib import contextmanager

import pytest
from selenium import webdriver

from tests.other_browsers.tab import Tab
from tests.system.harness.processes import Process


def program(*names):
    """Given no path, Selenium would download a browser or a driver."""
    path = next(filter(None, map(shutil.which, names)), None)
    assert path, f"{names[0]} is not installed. `.ci/run browsers` installs it."
    return path


@contextmanager
def firefox(folder):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    service = webdriver.FirefoxService(
        program("geckodriver"), log_output=str(folder / "driver.log")
    )
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def webkit(folder):
    """WebKitGTK has no headless mode. Xvfb picks a free display, and prints its number."""
    log = folder / "xvfb.log"

    def display():
        return next(filter(str.isdecimal, log.read_text().splitlines()), None)

    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1400x1000x24"]
    screen = Process([*command, "-nolisten", "tcp"], log, is_ready=display)
    try:
        env = {**os.environ, "DISPLAY": f":{display()}", "GDK_BACKEND": "x11"}
        service = webdriver.WebKitGTKService(
            program("WebKitWebDriver"), env=env, log_output=str(folder / "driver.log")
        )
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            yield driver
    finally:
        screen.kill()


@pytest.fixture(scope="package", params=[firefox, webkit])
def driver(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("browser")) as started:
        started.set_window_size(1280, 900)
        yield started


@pytest.fixture
def tab(driver, live_server, settings, ada):
    """Ada, signed in through the form."""
    settings.SITE_URL = live_server.url
    opened = Tab(driver, live_server.url)
    opened.sign_in(ada)
    yield opened
    opened.forget_everything()
