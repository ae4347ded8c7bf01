from types import SimpleNamespace

import pytest
from django.core.checks import run_checks
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError

from mazesite import checks
from mazesite.serving import network
from mazesite.settings.environment import read_site_url


def problems():
    found = run_checks(tags=["hosting"])
    assert all(problem.hint for problem in found)
    return [problem.id for problem in found]


def test_the_default_set_up_has_no_problem():
    assert problems() == []


def test_a_file_in_the_data_folders_place_is_reported(settings, tmp_path):
    (tmp_path / "file").touch()
    settings.DATA_DIR = tmp_path / "file" / "data"
    assert problems() == ["mazesite.E001"]


def test_a_short_secret_is_reported(settings):
    settings.SECRET_KEY, settings.SECRET_IS_STORED = "change me", False
    assert problems() == ["mazesite.E002"]


def test_debug_pages_are_for_this_machine_only(settings):
    settings.DEBUG = True
    assert problems() == []
    settings.SITE_URL = "https://mazes.example.org"
    assert problems() == ["mazesite.E003"]


def test_missing_libraries_are_reported(settings, monkeypatch):
    settings.STORAGES = settings.STORAGES | {"default": {"BACKEND": "storages.backends.s3"}}
    monkeypatch.setattr(checks, "find_spec", lambda name: None)
    monkeypatch.setattr(checks, "find_library", lambda name: None)
    monkeypatch.setattr(checks.sqlite3, "sqlite_version_info", (3, 31, 1))
    assert sorted(problems()) == ["mazesite.E004", "mazesite.E005", "mazesite.W001"]
    assert "DYLD_FALLBACK_LIBRARY_PATH" in checks.pango_is_installed()[0].hint


@pytest.mark.parametrize(
    ("typed", "origin"),
    [
        ("HTTPS://Mazes.Example.org:443/", "https://mazes.example.org"),
        ("http://[::1]:8000", "http://[::1]:8000"),
        ("https://rätsel.example", "https://xn--rtsel-gra.example"),
    ],
)
def test_the_site_url_is_spelt_as_browsers_spell_it(typed, origin):
    assert read_site_url(typed) == origin


@pytest.mark.parametrize("typed", ["example.org", "https://example.org/mazes", "http://a:port"])
def test_a_site_url_that_cannot_work_is_refused_with_an_example(typed):
    with pytest.raises(ImproperlyConfigured, match="such as https://"):
        read_site_url(typed)


def test_phones_are_given_the_home_networks_address(monkeypatch):
    def have(*addresses):
        adapter = SimpleNamespace(ips=[SimpleNamespace(ip=each) for each in addresses])
        monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: [adapter])

    have("127.0.0.1", ("::1", 0, 0), "172.17.0.1", "192.168.1.20")
    assert network.lan_address() == "192.168.1.20"
    have("127.0.0.1", "169.254.3.4")
    with pytest.raises(CommandError, match="no network"):
        network.lan_address()
