"""An ASGI request as a WSGI application expects to see it."""

import sys
from io import BytesIO
from urllib.parse import unquote_to_bytes
from wsgiref.types import WSGIEnvironment

from asgiref.typing import HTTPScope

_CONSTANTS = {
    "SCRIPT_NAME": "",
    "wsgi.version": (1, 0),
    "wsgi.errors": sys.stderr,
    "wsgi.multithread": True,
    "wsgi.multiprocess": True,
    "wsgi.run_once": False,
}
_UNPREFIXED = {b"content-length": "CONTENT_LENGTH", b"content-type": "CONTENT_TYPE"}


def environ_of(scope: HTTPScope) -> WSGIEnvironment:
    """With an empty body. WSGI carries bytes as Latin-1 text, so no byte is lost or refused."""
    server, port = scope["server"] or ("localhost", None)
    environ: WSGIEnvironment = {
        **_CONSTANTS,
        "REQUEST_METHOD": scope["method"],
        "PATH_INFO": unquote_to_bytes(scope["raw_path"]).decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "SERVER_NAME": server,
        "SERVER_PORT": str(port or 80),
        "REMOTE_ADDR": scope["client"][0] if scope["client"] else "",
        "wsgi.url_scheme": scope["scheme"],
        "wsgi.input": BytesIO(),
    }
    for name, raw in scope["headers"]:
        # WSGI spells - as _, so a client's X_Forwarded_For would pass for the proxy's header.
        if b"_" in name:
            continue
        key = _UNPREFIXED.get(name) or "HTTP_" + name.decode("latin-1").upper().replace("-", "_")
        value = raw.decode("latin-1")
        if key in environ and name not in _UNPREFIXED:
            value = environ[key] + ("; " if name == b"cookie" else ",") + value
        environ[key] = value
    return environ
