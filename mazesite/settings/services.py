"""The addresses of Redis and the mail server, read once for every library that needs them."""

import re
import ssl
from dataclasses import dataclass
from typing import Any
from urllib.parse import parse_qsl, quote, urlencode, urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured
from redis.connection import parse_url

_OPTIONS = re.compile(r"\?\w+=")
_CREDENTIALS = re.compile(r"(?P<scheme>[\w+]+://)(?P<user>[^/:\[]*):(?P<password>.*)@")

_REDIS_EXAMPLE = "REDIS_URL must look like redis://:secret@host:6379/0."
#: What both the cache's client and Kombu can be told.
_REDIS_SOCKET_OPTIONS = {
    "client_name",
    "health_check_interval",
    "max_connections",
    "retry_on_timeout",
    "socket_connect_timeout",
    "socket_keepalive",
    "socket_timeout",
}
_REDIS_TLS_OPTIONS = {
    "ssl_ca_certs",
    "ssl_ca_data",
    "ssl_ca_path",
    "ssl_cert_reqs",
    "ssl_certfile",
    "ssl_check_hostname",
    "ssl_ciphers",
    "ssl_keyfile",
    "ssl_min_version",
    "ssl_password",
}
_VERIFY_MODES = {
    "required": ssl.CERT_REQUIRED,
    "optional": ssl.CERT_OPTIONAL,
    "none": ssl.CERT_NONE,
}

#: Servers on these ports greet in plain text, so TLS can only begin with STARTTLS.
_STARTTLS_PORTS = {25, 587, 2525}
_SMTPS_PORT = 465


def quote_credentials(url: str) -> str:
    """Let a password be pasted as it is. A parser would end it at its first `/`, `?` or `#`."""
    found = _CREDENTIALS.match(_OPTIONS.split(url)[0])
    if found is None:
        return url
    user, password = (quote(found[part], safe="%") for part in ("user", "password"))
    return f"{found['scheme']}{user}:{password}@{url[found.end() :]}"


@dataclass(frozen=True)
class RedisAddress:
    #: For redis-py, which reads options from the address.
    url: str
    #: For Kombu, which spells some options differently and fails on the rest.
    bare_url: str
    socket_options: dict[str, Any]
    tls_options: dict[str, Any]


def read_redis_url(text: str) -> RedisAddress:
    if not text.startswith(("redis://", "rediss://")):
        raise ImproperlyConfigured(_REDIS_EXAMPLE)
    try:
        parts = urlsplit(quote_credentials(text))
        given = dict(parse_qsl(parts.query))
        if mode := given.get("ssl_cert_reqs"):
            given["ssl_cert_reqs"] = mode.lower().removeprefix("cert_")
        parts = parts._replace(path=f"/{int(given.pop('db', parts.path.strip('/') or 0))}")
        url = parts._replace(query=urlencode(given)).geturl()
        values = parse_url(url)  # type: ignore[no-untyped-call]
    except ValueError:
        # The error's own text may quote the password.
        raise ImproperlyConfigured(_REDIS_EXAMPLE) from None
    is_tls = parts.scheme == "rediss"
    known = _REDIS_SOCKET_OPTIONS | (_REDIS_TLS_OPTIONS if is_tls else set())
    if given.keys() - known:
        raise ImproperlyConfigured(
            f"REDIS_URL must have only these options with {parts.scheme}://: "
            f"{', '.join(sorted({'db', *known}))}."
        )
    return RedisAddress(
        url,
        bare_url=parts._replace(query="").geturl(),
        socket_options={name: values[name] for name in given.keys() & _REDIS_SOCKET_OPTIONS},
        tls_options=_tls_options(values) if is_tls else {},
    )


def _tls_options(values: dict[str, Any]) -> dict[str, Any]:
    """Kombu verifies no certificate unless it is told to."""
    mode = _VERIFY_MODES.get(values.get("ssl_cert_reqs", "required"))
    if mode is None:
        raise ImproperlyConfigured("REDIS_URL must give ssl_cert_reqs as required or none.")
    given = {name: values[name] for name in values.keys() & _REDIS_TLS_OPTIONS}
    return given | {"ssl_cert_reqs": mode}


def read_email_url(text: str) -> dict[str, Any]:
    """Django's `EMAIL_` settings."""
    try:
        config = environ.Env.email_url_config(quote_credentials(text))
    except (ImproperlyConfigured, ValueError):
        raise ImproperlyConfigured(
            "EMAIL_URL must look like smtp+tls://user:secret@host:587."
        ) from None
    scheme = text.partition(":")[0].lower()
    # django-environ takes smtps for STARTTLS, which waits for ever for a greeting on port 465.
    if scheme in {"smtps", "smtp+ssl"}:
        port = config["EMAIL_PORT"] or _SMTPS_PORT
        starts_plain = scheme == "smtps" and port in _STARTTLS_PORTS
        config.update(EMAIL_PORT=port, EMAIL_USE_TLS=starts_plain, EMAIL_USE_SSL=not starts_plain)
    return {name: value for name, value in config.items() if name.startswith("EMAIL_")}
