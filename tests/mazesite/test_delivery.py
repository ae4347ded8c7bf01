"""Static files, compression and the Content-Security-Policy."""

import gzip
import re

import brotli
import pytest
from django.conf import settings

from mazesite.middleware.static import without_comments
from mazesite.settings.static import static_edition

pytestmark = pytest.mark.django_db

GZIP = {"Accept-Encoding": "gzip, br"}
STYLES = settings.ASSETS_DIR / "static/mazesite/site.css"


@pytest.mark.parametrize(
    ("accepted", "packer"), [("gzip, br", brotli), ("gzip", gzip), ("gzip, br;q=0", gzip)]
)
def test_a_static_file_is_compressed_and_cached_for_ever(client, accepted, packer):
    for _ in range(2):
        response = client.get("/static/mazesite/site.css", headers={"Accept-Encoding": accepted})
        assert packer.decompress(response.content) == STYLES.read_bytes()
        assert "immutable" in response["Cache-Control"]


def test_a_script_is_sent_without_its_comments_and_keeps_its_line_numbers(client):
    script = b'// Why.\n/**\n * @type {a}\n */\n  go("//");\n/** @type {b} */ (c).d(); /* e */\n'
    assert without_comments(script) == b'\n\n\n\ngo("//");\n/** @type {b} */ (c).d(); /* e */\n'
    sent = brotli.decompress(client.get("/static/play/stage.js", headers=GZIP).content)
    assert sent.startswith(b"\n\nimport ")


def test_no_string_in_a_script_runs_over_the_end_of_a_line():
    """Its later lines could be taken for comments. A backtick in a pattern's [] is no quote."""
    for path in (settings.ASSETS_DIR / "static").rglob("*.js"):
        for line in without_comments(path.read_bytes()).splitlines():
            quotes = re.sub(rb"/\[[^]]*\]/", b"", line).count(b"`")
            assert quotes % 2 == 0, (path, line)


def test_a_client_that_cannot_decompress_gets_the_plain_file(client):
    response = client.get("/static/mazesite/site.css")
    assert b"".join(response.streaming_content) == STYLES.read_bytes()
    assert response["Vary"] == "Accept-Encoding"


def test_changing_any_static_file_moves_them_all_to_a_new_address(tmp_path):
    module = tmp_path / "game" / "imported.js"
    module.parent.mkdir()
    module.write_text("export const speed = 1;")
    before = static_edition(tmp_path)
    module.touch()
    assert static_edition(tmp_path) == before
    module.write_text("export const speed = 2;")
    assert static_edition(tmp_path) != before


def test_no_file_names_a_static_address_without_its_edition():
    folders = [settings.ASSETS_DIR / "static", settings.ASSETS_DIR / "templates"]
    files = [file for folder in folders for file in folder.rglob("*.*")]
    assert [file for file in files if re.search(rb"""["'`(]/static/""", file.read_bytes())] == []


@pytest.mark.parametrize(
    ("address", "encoding"),
    [("/api/v1/puzzles/b60x60-a/", "gzip"), ("/play/b4x4-a/", "gzip"), ("/accounts/login/", None)],
)
def test_answers_are_compressed_except_where_they_may_hold_secrets(client, address, encoding):
    response = client.get(address, headers=GZIP)
    assert (response.status_code, response.get("Content-Encoding")) == (200, encoding)


@pytest.mark.parametrize("address", ["/accounts/login/", "/admin/login/", "/api/docs/", "/none/x/"])
def test_pages_allow_only_the_sites_own_files(client, address):
    policy = client.get(address)["Content-Security-Policy"]
    assert "default-src 'self';" in policy
    assert "unsafe" not in policy
