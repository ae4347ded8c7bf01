"""A class at one address presses the same button at once."""

import pytest
from allauth.core.internal import ratelimit
from django.http import HttpResponse

from accounts.signin.crowds import limited
from tests.accounts.conftest import sign_up


def test_a_sign_up_does_not_wait_for_a_lock_that_a_classmate_holds(browser_of, monkeypatch):
    monkeypatch.setattr(ratelimit, "cache_lock", lambda key: pytest.fail("took a shared lock"))
    assert sign_up(browser_of(), "ada").status_code == 302


def test_an_address_over_its_limit_waits_for_the_next_minute(rf, clock):
    view = limited(lambda request: HttpResponse(), "test", posts_a_minute=2)

    def post(address):
        return view(rf.post("/", REMOTE_ADDR=address))

    assert [post("192.0.2.1").status_code for _ in range(3)] == [200, 200, 429]
    assert post("192.0.2.2").status_code == 200
    assert view(rf.get("/", REMOTE_ADDR="192.0.2.1")).status_code == 200
    clock.shift(int(post("192.0.2.1")["Retry-After"]))
    assert post("192.0.2.1").status_code == 200
