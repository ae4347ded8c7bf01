"""Settles a request's client address, scheme and host, so that nothing else reads proxy headers."""

from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port

from mazesite.middleware import Handler


def see_through_proxy(get_response: Handler) -> Handler:
    def handle(request: HttpRequest) -> HttpResponse:
        if settings.PROXY_COUNT:
            request.META["REMOTE_ADDR"] = _client_address(request.META)
        if settings.SITE_URL.startswith("https:"):
            _restore_origin(request.META)
        return get_response(request)

    return handle


def _client_address(meta: dict[str, Any]) -> str:
    """Each proxy appends whom it heard from; anything further left is the client's own word."""
    peer = _read_address(meta.get("REMOTE_ADDR", ""))
    if peer is None or peer.is_global:
        return str(meta.get("REMOTE_ADDR", ""))
    hops = meta.get("HTTP_X_FORWARDED_FOR", "").split(",")[-settings.PROXY_COUNT :]
    return str(_read_address(hops[0]) or peer)


def _read_address(text: str) -> IPv4Address | IPv6Address | None:
    # Some proxies add the client's port.
    for candidate in (text.strip(), split_domain_port(text.strip())[0].strip("[]")):
        try:
            address = ip_address(candidate)
        except ValueError:
            continue
        return getattr(address, "ipv4_mapped", None) or address
    return None


def _restore_origin(meta: dict[str, Any]) -> None:
    """A proxy with default settings may pass on neither the scheme nor the host."""
    if meta.get("HTTP_X_FORWARDED_PROTO", "").split(",")[0] != "http":
        meta["wsgi.url_scheme"] = "https"
    if split_domain_port(meta.get("HTTP_HOST", ""))[0] in settings.LOCAL_HOSTS:
        meta["HTTP_HOST"] = settings.SITE_URL.removeprefix("https://")
