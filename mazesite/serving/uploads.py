"""Reads request bodies on the event loop, so that one which stalls holds no thread."""

import asyncio
from io import BytesIO
from wsgiref.types import WSGIEnvironment

from asgiref.typing import ASGIReceiveCallable
from django.conf import settings

from i18n.messages import phrase
from puzzles.engine.errors import RefusalError
from puzzles.slow_work import BusyError

_MEGABYTE = 1024 * 1024
#: An upload is given up when nothing has come for this long, or when it has taken this long in all.
SILENCE_SECONDS = 30
UPLOAD_SECONDS = 600
#: What the bodies in one process may hold between them.
MOST_HELD_BYTES = 128 * _MEGABYTE
#: A body this small is always taken, so that uploads cannot crowd out moves and finishes.
SMALL_BYTES = 64 * 1024
#: A browser that is cut off while sending shows a network error instead of the answer.
MOST_DISCARDED_BYTES = 64 * _MEGABYTE


class StalledUploadError(RefusalError):
    code = "upload_timeout"
    status = 408

    def __init__(self) -> None:
        super().__init__(
            phrase("Only part of what you sent arrived. Check your connection and try again.")
        )


class Uploads:
    def __init__(self) -> None:
        self._held_bytes = 0

    async def read(self, environ: WSGIEnvironment, receive: ASGIReceiveCallable) -> None:
        """Put the body in `wsgi.input`, or a reason to refuse the request in `mazesite.refusal`.

        A body beyond the size limit is only measured. Call `release` afterwards in any case.
        """
        loop = asyncio.get_running_loop()
        deadline = loop.time() + UPLOAD_SECONDS
        stated, length, is_coming = int(environ.get("CONTENT_LENGTH", 0)), 0, True
        try:
            while is_coming and length <= MOST_DISCARDED_BYTES:
                async with asyncio.timeout_at(min(loop.time() + SILENCE_SECONDS, deadline)):
                    event = await receive()
                if event["type"] != "http.request":
                    raise ConnectionAbortedError
                chunk, is_coming = event.get("body", b""), event.get("more_body", False)
                length += len(chunk)
                if max(stated, length) <= settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
                    self._hold(environ, chunk, length)
                if length == stated:
                    return
            if length < stated and not is_coming:
                raise ConnectionAbortedError
        except TimeoutError:
            environ["mazesite.refusal"] = StalledUploadError()
        finally:
            environ["CONTENT_LENGTH"] = str(max(stated, length))
            environ["wsgi.input"].seek(0)

    def release(self, body: BytesIO) -> None:
        self._held_bytes -= body.seek(0, 2)
        body.close()

    def _hold(self, environ: WSGIEnvironment, chunk: bytes, length: int) -> None:
        if length > SMALL_BYTES and self._held_bytes + len(chunk) > MOST_HELD_BYTES:
            environ["mazesite.refusal"] = BusyError()
        if "mazesite.refusal" not in environ:
            self._held_bytes += environ["wsgi.input"].write(chunk)
