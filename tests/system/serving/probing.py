"""A web server with the views of `urls.py`, and requests that are sent byte by byte."""

import json
import socket
from contextlib import ExitStack, contextmanager
from http.client import HTTPResponse
from pathlib import Path

from tests.system.harness import Site, wait_for

THREADS = 4
LONG_FILE = bytes(range(251)) * 8000


@contextmanager
def probed_server(**env):
    own = {
        "DJANGO_SETTINGS_MODULE": "tests.system.serving.settings",
        "PYTHONPATH": str(Path(__file__).parents[3]),
        "WEB_PROCESSES": "1",
        "WEB_THREADS": str(THREADS),
    }
    with Site(**own | env) as site, ExitStack() as sockets:
        site.run("migrate")
        yield Probe(site, sockets)
        assert "Traceback" not in site.logs, site.logs


class Probe:
    def __init__(self, site, sockets):
        self.site, self._sockets = site, sockets
        self.web = site.web()

    def begin(self, line, *headers, body=b""):
        """Send a request, or the start of one, and leave its answer unread."""
        address = ("127.0.0.1", int(self.site.env["PORT"]))
        connection = self._sockets.enter_context(socket.create_connection(address, timeout=120))
        lines = [f"{line} HTTP/1.1", "Host: 127.0.0.1", *headers, "", ""]
        connection.sendall("\r\n".join(lines).encode(errors="surrogateescape") + body)
        return connection

    def ask(self, line, *headers, body=b""):
        return json.loads(answer_on(self.begin(line, *headers, body=body)).body)

    def noted(self, name):
        wait_for((self.site.folder / name).exists, f"the server to note {name}")
        return json.loads((self.site.folder / name).read_text())

    def open_gate(self, gate):
        (self.site.folder / gate).touch()


def answer_on(connection):
    with HTTPResponse(connection) as response:
        response.begin()
        response.body = response.read()
    return response
