"""A client light enough that hundreds can share the server's cores without slowing it."""

import asyncio
import json
import re
import time
from collections.abc import Callable
from typing import Any, Self

_CSRF = "a" * 32
_LENGTH = re.compile(rb"content-length: *(\d+)", re.IGNORECASE)


class Client(asyncio.Protocol):
    """One signed-in player, on one connection that stays open as a browser's does."""

    def __init__(self, session: str) -> None:
        self._head = (
            f"Host: 127.0.0.1\r\nCookie: sessionid={session}; csrftoken={_CSRF}\r\n"
            f"X-CSRFToken: {_CSRF}\r\nContent-Type: application/json\r\n"
        )
        self._received = bytearray()
        self._answer: asyncio.Future[Any] | None = None
        #: When the last request left, and when its answer had come, by `time.monotonic`.
        self.sent_at = self.answered_at = 0.0
        self.bytes_received = 0

    async def connect(self, port: int) -> Self:
        loop = asyncio.get_running_loop()
        self._transport, _ = await loop.create_connection(lambda: self, "127.0.0.1", port)
        return self

    def close(self) -> None:
        self._transport.close()

    def post(self, path: str, /, **fields: object) -> asyncio.Future[Any]:
        return self.send(self.prepare(path, **fields))

    def prepare(self, path: str, /, **fields: object) -> bytes:
        body = json.dumps(fields)
        start = f"POST /api/v1/{path} HTTP/1.1\r\nContent-Length: {len(body)}\r\n"
        return f"{start}{self._head}\r\n{body}".encode()

    def send(self, request: bytes) -> asyncio.Future[Any]:
        """The request leaves at once. The future is its answer's JSON."""
        self._answer = asyncio.get_running_loop().create_future()
        self.sent_at = time.monotonic()
        self._transport.write(request)
        return self._answer

    def data_received(self, data: bytes) -> None:
        self._received += data
        self.bytes_received += len(data)
        head, is_past_head, body = self._received.partition(b"\r\n\r\n")
        length = _LENGTH.search(head)
        if not is_past_head or (length and len(body) < int(length[1])) or not self._answer:
            return
        self.answered_at, self._received = time.monotonic(), bytearray()
        if head.startswith(b"HTTP/1.1 2"):
            self._answer.set_result(json.loads(body or b"null"))
        else:
            self._answer.set_exception(RuntimeError(f"{head[:12].decode()}: {body.decode()}"))

    def connection_lost(self, exc: Exception | None) -> None:
        if self._answer and not self._answer.done():
            self._answer.set_exception(ConnectionError("The server closed the connection."))


class Listener(asyncio.Protocol):
    """One player's event stream. It reads only the events that it has a handler for."""

    def __init__(self, session: str, handlers: dict[bytes, Callable[[Any, float], None]]) -> None:
        self._session, self._handlers = session, handlers
        self._unread = b""
        self.bytes_received = 0

    async def connect(self, port: int, path: str) -> Self:
        loop = asyncio.get_running_loop()
        self._transport, _ = await loop.create_connection(lambda: self, "127.0.0.1", port)
        head = f"Host: 127.0.0.1\r\nCookie: sessionid={self._session}\r\n"
        self._transport.write(f"GET /api/v1/{path} HTTP/1.1\r\n{head}\r\n".encode())
        return self

    def close(self) -> None:
        self._transport.close()

    def data_received(self, data: bytes) -> None:
        now = time.monotonic()
        self.bytes_received += len(data)
        # The server sends whole events in each chunk, so the chunks' lengths fall between them.
        *blocks, self._unread = (self._unread + data).split(b"\n\n")
        for block in blocks:
            name, _, payload = block.partition(b"event: ")[2].partition(b"\ndata: ")
            if handler := self._handlers.get(name):
                handler(json.loads(payload), now)
