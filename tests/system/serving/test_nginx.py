"""The set-up in docs/hosting.md, with a real nginx and real TLS."""

import pytest

from tests.system import journeys
from tests.system.harness import free_port
from tests.system.harness.nginx import Nginx
from tests.system.serving.probing import LONG_FILE, probed_server

pytestmark = pytest.mark.services


@pytest.fixture(scope="module")
def nginx():
    port = free_port()
    with Nginx(port) as nginx, probed_server(PORT=str(port), SITE_URL=nginx.url) as server:
        server.site.start("worker")
        yield nginx


def test_someone_signs_up_plays_and_prints_with_secure_cookies(nginx):
    ada = nginx.guest()
    ada.session.cookies["city"] = "Zürich".encode().decode("latin-1")
    journeys.play_rank_and_print(ada.sign_up("ada"), "ada")
    assert {each.secure for each in ada.session.cookies if each.name != "city"} == {True}
    assert "max-age" in ada.get("/").headers["Strict-Transport-Security"]
    challenge = journeys.ok(ada.post("challenges/", code=journeys.CODE))
    assert challenge["url"].startswith(f"{nginx.url}/")
    elsewhere = {"Origin": "https://example.com"}
    assert ada.request("POST", "runs/", headers=elsewhere).status_code == 403


def test_plain_http_is_sent_to_https_whatever_the_client_claims(nginx):
    guest = nginx.guest()
    guest.url = f"http://127.0.0.1:{nginx.plain_port}"
    moved = guest.get("/daily/?a=b", headers={"X-Forwarded-Proto": "https"})
    assert (moved.status_code, moved.headers["Location"]) == (301, f"{nginx.url}/daily/?a=b")


@pytest.mark.parametrize("header", ["X-Forwarded-For", "X_forwarded_for"])
def test_a_client_cannot_choose_its_address(nginx, header):
    seen = nginx.guest().get("/echo/", headers={header: "198.51.100.1"}).json()
    assert seen["address"] == "127.0.0.1"


def test_the_largest_upload_and_a_long_download_pass(nginx, settings):
    guest, body = nginx.guest(), "x" * settings.DATA_UPLOAD_MAX_MEMORY_SIZE
    assert guest.request("POST", "/echo/", data=body).json()["body"] == body
    assert guest.get("/file/").content == LONG_FILE


def test_events_come_through_while_their_stream_is_still_open(nginx):
    # At this pace, a proxy that waited for a full buffer would outlast the request's timeout.
    with nginx.guest().get("/events/proxied/?count=5&pause=600", stream=True) as stream:
        assert stream.raw.read(9) == b"data: 0\n\n"
