"""Turns for threads, and room for uploads. The system tests try the door through a socket."""

import asyncio
from io import BytesIO

import pytest
from django.db import connection
from hypothesis import given
from hypothesis import strategies as st

from mazesite.serving import uploads
from mazesite.serving.threads import Threads
from mazesite.serving.uploads import SMALL_BYTES, Uploads


async def settle():
    for _ in range(3):
        await asyncio.sleep(0)


@given(size=st.integers(1, 8), requests=st.lists(st.booleans(), max_size=30))
def test_every_request_gets_a_thread_and_pages_never_take_those_kept_for_play(size, requests):
    async def serve():
        threads, working, served = Threads(size), [], []

        async def request(number, is_play):
            thread = await threads.borrow(is_play=is_play)
            working.append(is_play)
            assert len(working) <= size
            assert working.count(False) <= max(size * 3 // 4, 1)
            served.append(await thread.call(lambda: number))
            working.remove(is_play)
            threads.give_back(thread)

        await asyncio.gather(*(request(*each) for each in enumerate(requests)))
        await threads.close()
        return served

    assert sorted(asyncio.run(serve())) == list(range(len(requests)))


def test_play_goes_before_pages_that_came_earlier_but_leaves_them_one_thread():
    async def serve():
        threads, order = Threads(3), []
        busy = [await threads.borrow(is_play=True) for _ in range(3)]

        async def wait(name):
            busy.append(await threads.borrow(is_play=name.startswith("move")))
            order.append(name)

        names = ["page 1", "page 2", "move 1", "move 2"]
        waiting = asyncio.gather(*map(wait, names))
        while busy:
            await settle()
            threads.give_back(busy.pop(0))
            await settle()
        await waiting
        await threads.close()
        return order

    assert asyncio.run(serve()) == ["page 1", "move 1", "move 2", "page 2"]


def upload(room, size):
    async def receive():
        return {"type": "http.request", "body": bytes(size)}

    environ = {"CONTENT_LENGTH": str(size), "wsgi.input": BytesIO()}
    asyncio.run(room.read(environ, receive))
    return environ


def test_uploads_that_fill_their_memory_are_refused_while_moves_still_get_in(monkeypatch):
    monkeypatch.setattr(uploads, "MOST_HELD_BYTES", SMALL_BYTES * 3)
    room = Uploads()
    first, second, move = (upload(room, size * SMALL_BYTES) for size in (3, 2, 1))
    assert second["mazesite.refusal"].code == "busy"
    assert len(first["wsgi.input"].read()) == 3 * len(move["wsgi.input"].read()) == 3 * SMALL_BYTES
    for each in (first, second, move):
        room.release(each["wsgi.input"])
    assert "mazesite.refusal" not in upload(room, 3 * SMALL_BYTES)


def test_an_upload_that_trickles_for_ever_is_given_up(monkeypatch):
    monkeypatch.setattr(uploads, "UPLOAD_SECONDS", 0.05)

    async def receive():
        await asyncio.sleep(0.001)
        return {"type": "http.request", "body": b"x", "more_body": True}

    environ = {"CONTENT_LENGTH": "1000000", "wsgi.input": BytesIO()}
    asyncio.run(Uploads().read(environ, receive))
    assert environ["mazesite.refusal"].status == 408


def test_only_the_thread_for_moves_stops_waiting_for_sqlites_disk(transactional_db):
    if connection.vendor != "sqlite":
        pytest.skip("PostgreSQL is told with each move.")

    def waiting():
        with connection.cursor() as cursor:
            return cursor.execute("PRAGMA synchronous").fetchone()[0]

    async def compare():
        threads = Threads(1)
        found = await threads.for_moves().call(waiting), await threads.run(waiting)
        await threads.close()
        return found

    normal = 1
    assert asyncio.run(compare()) == (normal, waiting()) != (normal, normal)
