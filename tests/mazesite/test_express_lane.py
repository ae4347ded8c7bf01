"""The short way in must answer as the long way does, and let nobody else through."""

import json
from io import BytesIO

import pytest
from django.core import signals
from django.core.handlers.wsgi import WSGIHandler
from django.db import close_old_connections
from django.utils import timezone

from mazesite.serving import express_lane
from mazesite.serving.express_lane import ExpressLane

CSRF = "a" * 32


class Door:
    def __init__(self):
        self.django, self.long_ways = WSGIHandler(), 0
        self.lane = ExpressLane(self.long_way)

    def long_way(self, environ, start_response):
        self.long_ways += 1
        return self.django(environ, start_response)

    def post(self, path, session, body, **headers):
        data, heard = json.dumps(body).encode(), []
        environ = {
            "REQUEST_METHOD": "POST",
            "PATH_INFO": f"/api/v1/{path}",
            "CONTENT_TYPE": "application/json",
            "CONTENT_LENGTH": str(len(data)),
            "HTTP_HOST": "testserver",
            "HTTP_COOKIE": f"sessionid={session}; csrftoken={CSRF}",
            "HTTP_X_CSRFTOKEN": CSRF,
            "REMOTE_ADDR": "127.0.0.1",
            "wsgi.input": BytesIO(data),
            "wsgi.url_scheme": "http",
            "mazesite.arrived_at": timezone.now(),
            **headers,
        }
        answer = b"".join(self.lane(environ, lambda *head: heard.extend(head)))
        return int(heard[0][:3]), json.loads(answer or "null"), dict(heard[1])


@pytest.fixture
def door(db):
    # As Django's test client does, so that the test's transaction lasts.
    signals.request_started.disconnect(close_old_connections)
    yield Door()
    signals.request_started.connect(close_old_connections)


@pytest.fixture
def session(client_for, ada):
    return client_for(ada).session.session_key


@pytest.fixture
def moves(door, session):
    """The path to which a game of Minesweeper sends its moves."""
    code = door.post("puzzles/", session, {"kind": "minesweeper"})[1]["code"]
    return f"runs/{door.post('runs/', session, {'code': code})[1]['id']}/moves/"


NO_MOVES = {"from": 0, "moves": []}


def test_it_answers_as_django_does_without_calling_it(door, session, moves):
    door.long_ways = 0
    short = door.post(moves, session, NO_MOVES)
    assert door.post(moves.replace("moves", "start"), session, {})[0] == 204
    assert door.long_ways == 0
    long = door.post(moves, session, NO_MOVES, HTTP_REFERER="http://testserver/")
    assert door.long_ways == 1
    assert short[:2] == long[:2]
    assert short[2]["Content-Type"] == long[2]["Content-Type"]


@pytest.mark.parametrize(
    ("body", "status"),
    [
        ({"from": 0, "moves": ["junk"]}, 400),
        ({"from": 5, "moves": []}, 409),
        ({"from": True, "moves": []}, 400),
        ({"from": -1, "moves": []}, 400),
        ([], 400),
        ({**NO_MOVES, "detla": True}, 200),
    ],
)
def test_whatever_is_not_plain_is_left_to_django(door, session, moves, body, status):
    door.long_ways = 0
    assert door.post(moves, session, body)[0] == status
    assert door.long_ways == 1


def test_a_pass_serves_only_the_same_credentials_and_their_own_runs(
    door, session, moves, client_for, ben
):
    assert door.post(moves, session, NO_MOVES, HTTP_X_CSRFTOKEN="")[0] == 403
    assert door.post(moves, session, NO_MOVES, HTTP_ORIGIN="https://example.org")[0] == 403
    bens = client_for(ben).session.session_key
    door.post("runs/", bens, {"code": "b4x4-a"})
    assert door.post(moves, bens, NO_MOVES)[0] == 404


def test_moves_that_another_process_has_taken_are_not_overwritten(door, session, moves):
    def flag(first, cell):
        return {"from": first, "moves": [f"flag {cell},0"], "delta": True}

    assert door.post(moves, session, flag(0, 0))[1]["received"] == 1
    assert Door().post(moves, session, flag(1, 1))[1]["received"] == 2
    assert door.post(moves, session, flag(1, 2))[1]["code"] == "log_mismatch"
    assert door.post(moves, session, flag(2, 2))[1]["received"] == 3


def test_a_new_guests_pass_is_not_for_everyone_who_has_no_session(door):
    run = door.post("runs/", "none", {"code": "b4x4-a"})[1]["id"]
    assert door.post(f"runs/{run}/start/", "none", {})[0] == 404


def test_a_suspension_takes_hold_when_the_pass_lapses(door, session, moves, ada, monkeypatch):
    monkeypatch.setattr(express_lane, "PASS_SECONDS", 0)
    door.post("runs/", session, {"code": "b4x4-a"})
    ada.is_active = False
    ada.save()
    assert door.post(moves, session, NO_MOVES)[0] == 404
