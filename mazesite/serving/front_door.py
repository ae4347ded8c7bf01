"""The front door: ASGI on the outside, and a WSGI application in threads on the inside.

It adds three keys to the WSGI environment. Headers cannot reach them, as theirs start with HTTP_.

- `mazesite.arrived_at`: when the whole request had arrived, before it waited for a thread.
- `mazesite.sent_at`: when the answer was handed to the socket. It is there for `close()`.
- `mazesite.refusal`: why the body was not taken, if it was not.

A view opens an event stream by returning a StreamingHttpResponse with an async iterator. The view
runs in a thread like any other; the iterator then runs on the event loop, and must never block.
"""

import asyncio
import re
from collections.abc import Coroutine
from datetime import UTC, datetime
from functools import partial
from wsgiref.types import WSGIApplication, WSGIEnvironment

from asgiref.typing import ASGIReceiveCallable, ASGISendCallable, HTTPScope, Scope
from django.conf import settings

from mazesite.serving.answers import Answer
from mazesite.serving.environ import environ_of
from mazesite.serving.express_lane import FEW_MOVES_BYTES, ExpressLane
from mazesite.serving.slow_pool import SlowPool
from mazesite.serving.threads import Threads
from mazesite.serving.uploads import Uploads
from puzzles import slow_work

#: The requests that someone makes, or waits for, while their clock runs.
_PLAY = re.compile(r"/api/v1/runs/[^/]+/(start|moves|finish)/")


class FrontDoor:
    def __init__(self, application: WSGIApplication) -> None:
        self._application = ExpressLane(application)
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
            if _is_a_few_moves(environ):
                await self._answer_moves(environ, send)
            else:
                await self._answer(environ, receive, send)
        except ConnectionAbortedError:
            pass  # The client went away, and half a request is not acted on.
        finally:
            self._uploads.release(body)

    async def _answer_moves(self, environ: WSGIEnvironment, send: ASGISendCallable) -> None:
        answer = Answer(environ, send)
        body = await self._threads.for_moves().call(partial(answer.make_whole, self._application))
        await answer.send_head()
        await answer.send_part(body)

    async def _answer(
        self, environ: WSGIEnvironment, receive: ASGIReceiveCallable, send: ASGISendCallable
    ) -> None:
        answer = Answer(environ, send)
        thread = await self._threads.borrow(is_play=bool(_PLAY.fullmatch(environ["PATH_INFO"])))
        is_whole = True
        try:
            first_part = await thread.call(partial(answer.begin, self._application))
            await answer.send_head()
            await answer.send_part(first_part)
            is_whole = not answer.has_more
        finally:
            if is_whole:
                thread.post(answer.close)
            self._threads.give_back(thread)
        if not is_whole:
            try:
                await _while_connected(self._send_the_rest(answer), receive)
            finally:
                await self._threads.run(answer.close)

    async def _send_the_rest(self, answer: Answer) -> None:
        if answer.events is None:
            while answer.has_more:
                await answer.send_part(await self._threads.run(answer.read_part))
        else:
            async for event in answer.events:
                await answer.send_part(event)
            answer.has_more = False
            await answer.send_part(b"")


def _is_a_few_moves(environ: WSGIEnvironment) -> bool:
    play = _PLAY.fullmatch(environ["PATH_INFO"])
    is_short = int(environ.get("CONTENT_LENGTH", 0)) <= FEW_MOVES_BYTES
    return play is not None and play[1] == "moves" and is_short


async def _while_connected(
    sending: Coroutine[None, None, None], receive: ASGIReceiveCallable
) -> None:
    """Send until it is done or the client has gone."""

    async def wait_for_disconnect() -> None:
        while (await receive())["type"] != "http.disconnect":
            pass

    async with asyncio.TaskGroup() as group:
        sender, watcher = group.create_task(sending), group.create_task(wait_for_disconnect())
        sender.add_done_callback(lambda _: watcher.cancel())
        watcher.add_done_callback(lambda _: sender.cancel())
