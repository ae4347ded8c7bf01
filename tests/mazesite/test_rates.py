from types import SimpleNamespace

import pytest
from django.http import HttpResponse

from mazesite import quotas
from mazesite.middleware import rates

MOVES = "/api/v1/runs/abc/moves/"
PUZZLES = "/api/v1/puzzles/"


@pytest.fixture
def clock(monkeypatch):
    """The time of day and the processor time, as the limits see them."""
    clock = SimpleNamespace(now=600.0, worked=0.0)
    fake = SimpleNamespace(time=lambda: clock.now, thread_time=lambda: clock.worked)
    monkeypatch.setattr(quotas, "time", fake)
    monkeypatch.setattr(rates, "time", fake)
    return clock


@pytest.fixture
def make_process(clock):
    def make(seconds_of_work=0):
        def view(request):
            clock.worked += seconds_of_work
            return HttpResponse()

        return rates.RateLimitMiddleware(view)

    return make


def count_served(process, request, attempts):
    return sum(process(request).status_code == 200 for _ in range(attempts))


def test_a_class_of_40_can_each_send_20_moves_a_second(make_process, rf):
    assert count_served(make_process(), rf.post(MOVES), 40 * 20 * 60) == 40 * 20 * 60


def test_a_flood_is_refused_with_the_time_to_wait_and_let_in_again_later(
    make_process, rf, clock, settings
):
    settings.RATE_LIMIT_PERCENT = 1
    process, request = make_process(), rf.get(PUZZLES)
    clock.now += 45
    assert count_served(process, request, 200) == 120
    refused = process(request)
    assert (refused.status_code, refused["Retry-After"]) == (429, "15")
    assert b'"code": "throttled"' in refused.content
    clock.now += 15
    assert process(request).status_code == 200


def test_processes_share_one_allowance(make_process, rf):
    request, limit = rf.get(PUZZLES), rates.REQUESTS_A_MINUTE
    served = sum(count_served(make_process(), request, limit // 2) for _ in range(3))
    assert limit <= served <= limit * 1.01


@pytest.mark.parametrize(
    ("flooder", "other", "status"),
    [
        ("203.0.113.1", "203.0.113.2", 200),
        ("2001:db8:0:1::1", "2001:db8:0:2::1", 200),
        ("2001:db8:0:1::1", "2001:db8:0:1::2", 429),
    ],
)
def test_an_allowance_belongs_to_one_network(make_process, rf, settings, flooder, other, status):
    settings.RATE_LIMIT_PERCENT = 1
    process = make_process()
    count_served(process, rf.get("/", REMOTE_ADDR=flooder), 130)
    assert process(rf.get("/", REMOTE_ADDR=other)).status_code == status


def test_slow_work_has_a_tighter_limit_that_leaves_other_routes_open(make_process, rf):
    process = make_process(seconds_of_work=1)
    assert count_served(process, rf.post(PUZZLES), 200) == 151
    assert process(rf.post(PUZZLES, REMOTE_ADDR="203.0.113.1")).status_code == 200
    assert process(rf.post("/accounts/login/")).status_code == 200


def test_a_forged_forwarding_header_buys_no_new_allowance(client, clock, settings):
    settings.RATE_LIMIT_PERCENT = settings.PROXY_COUNT = 1
    forged = [f"198.51.100.{number}, 203.0.113.9" for number in range(121)]
    answers = [client.get("/api/", headers={"X-Forwarded-For": each}) for each in forged]
    assert [answer.status_code for answer in answers] == [404] * 120 + [429]
