import json
import time

import pytest

from tests.system.harness import wait_for
from tests.system.serving.probing import LONG_FILE, THREADS, answer_on, probed_server
from tests.system.test_serve import any_alive, family

PLAY = "POST /api/v1/runs/echo/moves/"


@pytest.fixture(scope="module")
def server():
    with probed_server(PROXY_COUNT="1") as probe:
        yield probe


def test_a_request_keeps_its_time_while_pages_fill_their_threads_and_play_goes_past(server):
    held = [server.begin(f"GET /held/page{number}/pages/") for number in range(THREADS - 1)]
    for number in range(THREADS - 1):
        server.noted(f"page{number}")
    before = time.time()
    waiting = server.begin("GET /echo/")
    for _ in range(20):
        assert server.ask(PLAY, "Content-Length: 2", body=b"{}")["body"] == "{}"
    opened = time.time()
    server.open_gate("pages")
    seen = json.loads(answer_on(waiting).body)
    assert before <= seen["arrived_at"] <= opened <= seen["served_at"]
    assert {answer_on(each).status for each in held} == {200}


def test_a_request_has_arrived_only_when_its_last_byte_has_whatever_its_headers_say(server):
    forged = [f"{name}: 2001-01-01T00:00:00Z" for name in ["mazesite.arrived_at", "Date"]]
    connection = server.begin(PLAY, "Content-Length: 4", *forged, body=b"abc")
    server.ask("GET /echo/")
    before = time.time()
    connection.sendall(b"d")
    seen = json.loads(answer_on(connection).body)
    assert seen["body"] == "abcd"
    assert seen["arrived_at"] >= before


def test_the_time_of_sending_is_known_when_the_response_is_closed(server):
    served_at = server.ask("GET /echo/?note=1")["served_at"]
    assert served_at < server.noted("sent") < time.time()


def test_stalled_uploads_hold_no_thread_and_half_a_request_is_never_acted_on(server):
    stalled = [
        server.begin("GET /held/half/never/", "Content-Length: 100", body=b"x")
        for _ in range(THREADS * 5)
    ]
    assert server.ask("GET /echo/")["body"] == ""
    for connection in stalled:
        connection.close()
    for _ in range(20):
        server.ask("GET /echo/")
    assert not (server.site.folder / "half").exists()


def test_a_body_in_chunks_is_read_whole_and_held_to_the_limit(server):
    chunked = "Transfer-Encoding: chunked"
    assert server.ask(PLAY, chunked, body=b"2\r\nab\r\n1\r\nc\r\n0\r\n\r\n")["body"] == "abc"
    megabyte = b"100000\r\n" + b"x" * 0x100000 + b"\r\n"
    assert len(server.ask(PLAY, chunked, body=megabyte * 6 + b"0\r\n\r\n")["body"]) == 6 * 0x100000
    assert server.ask(PLAY, chunked, body=megabyte * 7 + b"0\r\n\r\n")["code"] == "too_large"


@pytest.mark.parametrize("city", ["Zürich", "Z\udcfcrich"], ids=["UTF-8", "Latin-1"])
def test_another_site_s_cookie_with_any_bytes_does_not_hide_ours(server, city):
    cookies = server.ask("GET /echo/", f"Cookie: city={city}; csrftoken=a", "Cookie: b=c")[
        "cookies"
    ]
    assert (cookies["csrftoken"], cookies["b"]) == ("a", "c")


def test_someone_with_such_a_cookie_signs_up_and_in(server):
    for join in ("sign_up", "sign_in"):
        guest = server.site.guest()
        guest.session.cookies["city"] = "Zürich".encode().decode("latin-1")
        assert getattr(guest, join)("ada").get("me/").status_code == 200


def test_a_header_spelled_with_underscores_cannot_pass_for_the_proxy_s(server):
    real, forged = "X-Forwarded-For: 203.0.113.9", "X_forwarded_for: 198.51.100.1"
    for headers in [(real, forged), (forged, real), ("X-Forwarded-For: 198.51.100.1", real)]:
        assert server.ask("GET /echo/", *headers)["address"] == "203.0.113.9"
    assert server.ask("GET /echo/", forged)["address"] == "127.0.0.1"


def test_an_address_is_decoded_once(server):
    seen = server.ask("GET /echo/20%C3%9715%2541%3F%FF?q=%C3%BC%26")
    assert (seen["rest"], seen["query"]) == ("20×15%41?%FF", {"q": "ü&"})


def test_a_long_file_comes_whole_and_one_that_is_dropped_frees_its_thread(server):
    for _ in range(THREADS * 2):
        server.begin("GET /file/").close()
    assert answer_on(server.begin("GET /file/")).body == LONG_FILE
    head = server.site.guest().request("HEAD", "/file/")
    assert (head.content, head.headers["Content-Length"]) == (b"", str(len(LONG_FILE)))


def test_event_streams_hold_no_thread_and_end_when_either_side_does(server):
    names = [f"stream{number}" for number in range(THREADS * 3)]
    streams = [server.begin(f"GET /events/{name}/?count=100000") for name in names]
    for stream in streams:
        received = b""
        while b"data: 1\n\n" not in received:
            received += stream.recv(4096)
    assert answer_on(server.begin("GET /events/short/?count=2")).body == b"data: 0\n\ndata: 1\n\n"
    for name, stream in zip(names, streams, strict=True):
        stream.close()
        assert server.noted(name)


def test_a_stalled_upload_is_given_up_and_a_signal_stops_the_server_whatever_is_open():
    with probed_server(SILENCE_SECONDS="2") as server:
        refused = answer_on(server.begin(PLAY, "Content-Length: 100", body=b"x"))
        assert (refused.status, json.loads(refused.body)["code"]) == (408, "upload_timeout")

        server.begin("GET /events/stream/?count=100000").recv(1)
        server.begin("GET /held/page/never/")
        server.begin("GET /slow/job/never/")
        server.noted("page")
        children = {server.noted("job"), *family(server.web.child.process.pid)}
        assert server.web.stop() == 0
        wait_for(lambda: not any_alive(children), "its children to end", seconds=30)
