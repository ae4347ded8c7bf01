from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from leaderboard.models import Best, BoardSize, Run
from leaderboard.runs.logs import MAX_MOVES
from tests.playing import MAZE, winning_log

LOG = winning_log()

JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(-1e30, 1e30) | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=3),
    max_leaves=6,
)


@pytest.mark.parametrize(
    ("log", "code"),
    [
        ([[0, "U"], *LOG], "illegal_move"),
        ([[0, "jump"]], "illegal_move"),
        ([[0, "R\0"]], "illegal_move"),
        ([*LOG, [9000, "L"]], "illegal_move"),
        (LOG[:-1], "not_finished"),
        ([], "not_finished"),
        ([[5, "R"], [4, "L"]], "invalid"),
        ([[-1, "R"]], "invalid"),
        ([[True, "R"]], "invalid"),
        ([[10**30, "R"]], "invalid"),
        (["R"], "invalid"),
        ("RRDD", "invalid"),
        (None, "invalid"),
        ([[0, "R"]] * (MAX_MOVES + 1), "log_too_long"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_bad_log_is_refused_and_the_run_stays_open(as_player, ada, log, code):
    me = as_player(ada)
    run = me.start()

    refused = me.post(f"runs/{run}/finish/", moves=log)

    assert (refused.status_code, refused.json()["code"]) == (400, code)
    assert me.finish(run, LOG)["status"] == "ranked"


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow])
@given(log=JSON)
def test_any_json_in_place_of_a_log_gets_a_clear_refusal(as_player, ada, log):
    me = as_player(ada)

    refused = me.post(f"runs/{me.open()}/finish/", moves=log)

    assert refused.status_code == 400
    assert refused.json()["detail"]


def test_a_long_wander_is_accepted(as_player, ada):
    me = as_player(ada)
    out = LOG[0][1]
    moves = [out, {"R": "L", "D": "U"}[out]] * 20_000 + [move for _, move in LOG]

    result = me.finish(me.start(), [[50 * index, move] for index, move in enumerate(moves)])

    assert (result["status"], result["measures"]["steps"]) == ("ranked", len(moves))


def test_a_repeat_gets_the_stored_result_whatever_it_sends(as_player, ada):
    me = as_player(ada)
    run = me.start()
    first = me.finish(run, LOG)

    assert me.finish(run, winning_log(gap_ms=50), after_s=100) == first
    assert me.get("runs/").json()["results"] == [first]


@pytest.mark.parametrize("action", ["start", "finish", "solution", "hint", "moves", "replay"])
def test_someone_elses_open_run_is_not_found(as_player, ada, ben, action):
    run = as_player(ada).open()

    for stranger in (as_player(ben), as_player()):
        assert stranger.post(f"runs/{run}/{action}/", moves=LOG).status_code == 404


@pytest.mark.django_db(transaction=True)
def test_concurrent_finishes_store_each_result_once(client_for, ada, ben):
    runs = [
        (player, client_for(player).post("/api/v1/runs/", {"code": MAZE}).json()["id"])
        for player in (ada, ada, ben)
    ]
    quick = winning_log(gap_ms=45)
    assert quick[-1][0] < 1000, "so that the log is never ahead of the server's clock"
    requests = [(client_for(player), run) for player, run in runs * 3]

    def finish(request):
        client, run = request
        try:
            return client.post(f"/api/v1/runs/{run}/finish/", {"moves": quick}).json()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(requests)) as pool:
        results = list(pool.map(finish, requests))

    assert results[:3] == results[3:6] == results[6:]
    assert Run.objects.filter(status="ranked").count() == 3
    assert Best.objects.count() == BoardSize.objects.get().players == 2
