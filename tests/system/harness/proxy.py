from typing import Any

import requests
from requests.adapters import HTTPAdapter

from tests.system.harness.browsing import Visitor

PUBLIC_URL = "https://mazes.example.org"


class _Proxy(HTTPAdapter):
    """Hands every request to the site's own port, as a proxy that ends TLS would."""

    def __init__(self, upstream: str) -> None:
        super().__init__()
        self.upstream = upstream

    def send(self, request: requests.PreparedRequest, *args: Any, **options: Any) -> Any:
        forwarded = request.copy()
        forwarded.url = self.upstream + request.path_url
        forwarded.headers["Host"] = PUBLIC_URL.removeprefix("https://")
        forwarded.headers["X-Forwarded-For"] = "203.0.113.9"
        forwarded.headers["X-Forwarded-Proto"] = str(request.url).partition(":")[0]
        response = super().send(forwarded, *args, **options)
        response.request = request
        return response


def guest_behind_proxy(upstream: str) -> Visitor:
    """A guest whose cookies and requests belong to `PUBLIC_URL`."""
    guest = Visitor(PUBLIC_URL)
    guest.session.headers["Origin"] = PUBLIC_URL
    for scheme in ("http://", "https://"):
        guest.session.mount(scheme, _Proxy(upstream))
    return guest
