import json
import os
import signal
from concurrent.futures import ThreadPoolExecutor

import pytest

from mazesite.serving.slow_processes import NICENESS
from tests.system import journeys
from tests.system.serving.probing import THREADS, answer_on, probed_server

CLASS = 30
WORDS = "hedge, A green wall\ngarden, Where it grows\ngate, The way in\ncentre, The goal"


@pytest.fixture(scope="module")
def server():
    with probed_server(MOST_WAITING=str(CLASS)) as probe:
        yield probe


def ask_for_slow_work(server, gate, count):
    asked = [server.begin(f"GET /slow/{gate}{number}/{gate}/") for number in range(count)]
    for number in range(count):
        server.noted(f"asked-{gate}{number}")
    return asked


def test_a_class_waits_at_low_priority_while_play_and_other_slow_work_go_on(server):
    asked = ask_for_slow_work(server, "class", CLASS - 1)
    assert len(asked) > THREADS
    ada = server.site.sign_up("ada")
    assert journeys.play(ada)["status"] == "ranked"
    assert ada.post("puzzles/", kind="sudoku").status_code == 201

    server.open_gate("class")
    answers = [json.loads(answer_on(each).body) for each in asked]
    assert {answer["niceness"] for answer in answers} == {min(os.nice(0) + NICENESS, 19)}


def test_beyond_the_share_pages_htmx_and_the_api_are_told_to_try_again(server):
    guest = server.site.guest()
    asked = ask_for_slow_work(server, "crowd", CLASS)
    form = {"action": "make", "words": WORDS}
    refusals = [
        guest.post("puzzles/", kind="sudoku"),
        guest.get("/new/sudoku/"),
        guest.request("POST", "/new/sudoku/", headers={"HX-Request": "true"}),
        guest.request("POST", "/crosswords/", data=form),
    ]
    assert guest.post("puzzles/", kind="maze").status_code == 201
    server.open_gate("crowd")

    for refusal in refusals:
        assert (refusal.status_code, refusal.headers["Retry-After"]) == (503, "5")
        assert "too busy" in refusal.text
    assert refusals[0].json()["code"] == "busy"
    assert "A green wall" in refusals[-1].text
    assert {answer_on(each).status for each in asked} == {200}
    assert guest.post("puzzles/", kind="sudoku").status_code == 201


def test_work_whose_process_is_killed_is_done_by_another(server):
    (asked,) = ask_for_slow_work(server, "killed", 1)
    os.kill(killed := server.noted("killed0"), signal.SIGKILL)
    server.open_gate("killed")
    assert json.loads(answer_on(asked).body)["pid"] != killed


def test_a_class_that_asks_for_crosswords_at_once_is_all_served(server):
    def make(_):
        return server.site.guest().post("puzzles/", kind="crossword", words=WORDS, size=7)

    with ThreadPoolExecutor(CLASS) as pool:
        made = [journeys.ok(response)["code"] for response in pool.map(make, range(CLASS))]
    assert len(set(made)) == CLASS


def test_results_refusals_and_a_request_s_own_list_cross_between_processes(server):
    ben = server.site.sign_up("ben")
    refusal = ben.post("print-orders/", count=20, width=4, height=4, min_difficulty=900).json()
    assert (refusal["code"], list(refusal["fields"])) == ("cannot_fill", ["min_difficulty"])
    assert journeys.count_pages(journeys.ok(ben.post("puzzles/b9x9-a/pdf/")).content) == 1
    assert journeys.ok(ben.get("me/export/"))["player"]["username"] == "ben"
    order = ben.post("print-orders/", kind="crossword", count=1, words=f"{WORDS}\nmaze, A puzzle")
    assert order.status_code == 202, order.text
