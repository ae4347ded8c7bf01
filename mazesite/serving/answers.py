"""One call of the WSGI application, and its response on the way out through ASGI."""

from collections.abc import AsyncIterable, Iterable, Iterator
from datetime import UTC, datetime
from wsgiref.types import WSGIApplication, WSGIEnvironment

from asgiref.typing import ASGISendCallable
from django.http import StreamingHttpResponse

#: A longer file is read in parts, and holds no thread between them.
PART_BYTES = 256 * 1024


class Answer:
    """The plain methods run in a thread, and the async ones on the event loop."""

    def __init__(self, environ: WSGIEnvironment, send: ASGISendCallable) -> None:
        self._environ = environ
        self._send = send
        self._response: Iterable[bytes] = ()
        self._chunks: Iterator[bytes] = iter(())
        #: Whether more is to come after the parts that have been read.
        self.has_more = False
        #: The content of an event stream, which is read on the event loop.
        self.events: AsyncIterable[bytes] | None = None

    def begin(self, application: WSGIApplication) -> bytes:
        """The first part, which for most answers is the whole."""
        self._response = application(self._environ, self._start_response)  # type: ignore[arg-type]
        if isinstance(self._response, StreamingHttpResponse) and self._response.is_async:
            self.events, self.has_more = self._response, True
            # nginx would otherwise hold events back until it had a buffer full.
            self._headers.append((b"x-accel-buffering", b"no"))
            return b""
        self._chunks = iter(self._response)
        return self.read_part()

    def make_whole(self, application: WSGIApplication) -> bytes:
        """For an answer that is never a stream, and has nothing to do once it is sent."""
        try:
            return self.begin(application) + b"".join(self._chunks)
        finally:
            self.has_more = False
            self.close()

    def read_part(self) -> bytes:
        chunks, size = [], 0
        self.has_more = False
        for chunk in self._chunks:
            chunks.append(chunk)
            size += len(chunk)
            # A page is one chunk however long it is, and goes out whole.
            if size >= PART_BYTES and len(chunks) > 1:
                self.has_more = True
                break
        return b"".join(chunks)

    def close(self) -> None:
        if close := getattr(self._response, "close", None):
            close()

    async def send_head(self) -> None:
        await self._send(
            {
                "type": "http.response.start",
                "status": self._status,
                "headers": self._headers,
                "trailers": False,
            }
        )

    async def send_part(self, part: bytes) -> None:
        await self._send({"type": "http.response.body", "body": part, "more_body": self.has_more})
        self._environ["mazesite.sent_at"] = datetime.now(UTC)

    def _start_response(self, status: str, headers: list[tuple[str, str]]) -> None:
        self._status = int(status[:3])
        self._headers = [
            (name.lower().encode("latin-1"), value.strip().encode("latin-1"))
            for name, value in headers
        ]
