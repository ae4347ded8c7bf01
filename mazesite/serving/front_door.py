"""The front door: ASGI on the outside, and a WSGI application in threads on the inside.

It adds three keys to the WSGI environment. Headers cannot reach them, as theirs start with HTTP_.

- `mazesite.arrived_at`: when the whole request had arrived, before it waited for a thread.
- `mazesite.sent_at`: when the answer was handed to the socket. It is there for `close()`.
- `mazesite.refusal`: why the body was not taken, if it was not.
"""

import re
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from wsgiref.types import WSGIApplication, WSGIEnvironment

from asgiref.typing import ASGIReceiveCallable, ASGISendCallable, HTTPScope, Scope
from django.conf import settings

from mazesite.serving.environ import environ_of
from mazesite.serving.slow_pool import SlowPool
from mazesite.serving.threads import Threads
from mazesite.serving.uploads import Uploads
from puzzles import slow_work

#: The requests that someone makes, or waits for, while their clock runs.
_PLAY = re.compile(r"/api/v1/runs/[^/]+/(start|moves|finish)/")
#: A longer answer is read from its file in parts, and holds no thread between them.
PART_BYTES = 256 * 1024


class FrontDoor:
    def __init__(self, application: WSGIApplication) -> None:
        self._application = application
        self._threads = Threads(settings.WEB_THREADS)
        self._uploads = Uploads()

    async def __call__(
        self, scope: Scope, receive: ASGIReceiveCallable, send: ASGISendCallable
    ) -> None:
        if scope["type"] == "http":
            await self._serve(scope, receive, send)
        elif scope["type"] == "lifespan":
            await self._live(receive, send)

    async def _live(self, receive: ASGIReceiveCallable, send: ASGISendCallable) -> None:
        await receive()
        pool = SlowPool(settings.SLOW_PROCESSES, self._threads.standing_aside)
        slow_work.use_pool(pool)
        await send({"type": "lifespan.startup.complete"})
        await receive()
        slow_work.use_pool(None)
        pool.close()
        await self._threads.close()
        await send({"type": "lifespan.shutdown.complete"})

    async def _serve(
        self, scope: HTTPScope, receive: ASGIReceiveCallable, send: ASGISendCallable
    ) -> None:
        environ = environ_of(scope)
        body = environ["wsgi.input"]
        try:
            if int(environ.get("CONTENT_LENGTH", 0)) or "HTTP_TRANSFER_ENCODING" in environ:
                await self._uploads.read(environ, receive)
            environ["mazesite.arrived_at"] = datetime.now(UTC)
            await self._answer(environ, send)
        except ConnectionAbortedError:
            pass  # The client went away, and half a request is not acted on.
        finally:
            self._uploads.release(body)

    async def _answer(self, environ: WSGIEnvironment, send: ASGISendCallable) -> None:
        answer = _Answer(self._application, environ)
        is_play = _PLAY.fullmatch(environ["PATH_INFO"]) is not None
        thread = await self._threads.borrow(is_play=is_play)
        try:
            await thread.call(answer.begin)
            await answer.send_head(send)
            if answer.is_whole:
                await answer.send_part(send)
        finally:
            if answer.is_whole:
                thread.post(answer.close)
            self._threads.give_back(thread)
        if not answer.is_whole:
            await self._send_in_parts(answer, send)

    async def _send_in_parts(self, answer: "_Answer", send: ASGISendCallable) -> None:
        try:
            await answer.send_part(send)
            while not answer.is_whole:
                await self._threads.run(answer.read_part)
                await answer.send_part(send)
        finally:
            await self._threads.run(answer.close)


class _Answer:
    """One call of the WSGI application. The plain methods run in a thread."""

    def __init__(self, application: WSGIApplication, environ: WSGIEnvironment) -> None:
        self._application = application
        self._environ = environ
        self._response: Iterable[bytes] = ()
        self._chunks: Iterator[bytes] = iter(())
        self._part = b""
        #: Whether nothing is left to read.
        self.is_whole = True

    def begin(self) -> None:
        self._response = self._application(self._environ, self._start_response)  # type: ignore[arg-type]
        self._chunks = iter(self._response)
        self.read_part()

    def read_part(self) -> None:
        chunks, size = [], 0
        # Looking one chunk ahead lets a long page, which is one chunk, go out whole.
        for chunk in self._chunks:
            chunks.append(chunk)
            size += len(chunk)
            if size >= PART_BYTES and len(chunks) > 1:
                self.is_whole = False
                break
        else:
            self.is_whole = True
        self._part = b"".join(chunks)

    def close(self) -> None:
        if close := getattr(self._response, "close", None):
            close()

    async def send_head(self, send: ASGISendCallable) -> None:
        await send(
            {
                "type": "http.response.start",
                "status": self._status,
                "headers": self._headers,
                "trailers": False,
            }
        )

    async def send_part(self, send: ASGISendCallable) -> None:
        more = not self.is_whole
        await send({"type": "http.response.body", "body": self._part, "more_body": more})
        self._environ["mazesite.sent_at"] = datetime.now(UTC)

    def _start_response(self, status: str, headers: list[tuple[str, str]]) -> None:
        self._status = int(status[:3])
        self._headers = [
            (name.lower().encode("latin-1"), value.strip().encode("latin-1"))
            for name, value in headers
        ]
