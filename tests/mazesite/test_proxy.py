import pytest
from django.http import HttpResponse

from mazesite.middleware.proxy import see_through_proxy


@pytest.fixture
def seen(rf):
    def see(**meta):
        request = rf.get("/", **meta)
        see_through_proxy(lambda _: HttpResponse())(request)
        return request

    return see


@pytest.mark.parametrize(
    ("proxies", "forwarded", "client"),
    [
        (0, "203.0.113.9", "127.0.0.1"),
        (1, "203.0.113.9", "203.0.113.9"),
        (1, "198.51.100.1, 203.0.113.9", "203.0.113.9"),
        (2, "198.51.100.1, 203.0.113.9, 10.0.0.2", "203.0.113.9"),
        (1, "203.0.113.9:51234", "203.0.113.9"),
        (1, "[2001:db8::1]:51234", "2001:db8::1"),
        (1, "2001:DB8:0::1", "2001:db8::1"),
        (1, "::ffff:203.0.113.9", "203.0.113.9"),
        (1, "unknown", "127.0.0.1"),
        (1, "", "127.0.0.1"),
    ],
)
def test_only_what_the_sites_own_proxies_added_is_believed(
    seen, settings, proxies, forwarded, client
):
    settings.PROXY_COUNT = proxies
    assert seen(HTTP_X_FORWARDED_FOR=forwarded).META["REMOTE_ADDR"] == client


def test_a_client_that_reaches_the_port_from_the_internet_is_not_taken_for_a_proxy(seen, settings):
    settings.PROXY_COUNT = 1
    request = seen(REMOTE_ADDR="100.1.2.3", HTTP_X_FORWARDED_FOR="203.0.113.9")
    assert request.META["REMOTE_ADDR"] == "100.1.2.3"


def test_a_proxy_that_passes_on_neither_scheme_nor_host_still_gives_right_links(seen, settings):
    settings.SITE_URL = "https://mazes.example.org"
    settings.ALLOWED_HOSTS = ["mazes.example.org"]
    request = seen(HTTP_HOST="127.0.0.1:8000")
    assert request.build_absolute_uri() == "https://mazes.example.org/"


def test_a_request_that_the_proxy_took_over_plain_http_is_not_secure(seen, settings):
    settings.SITE_URL = "https://mazes.example.org"
    assert not seen(HTTP_X_FORWARDED_PROTO="http").is_secure()


def test_a_plain_http_site_ignores_a_claim_of_https(seen):
    assert not seen(HTTP_X_FORWARDED_PROTO="https").is_secure()
