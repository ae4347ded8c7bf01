"""Steps that the tests of claims share."""

import itertools
from contextlib import contextmanager

import pytest

from leaderboard.signals import run_judged
from tests.conftest import PASSWORD


def sign_in(guest, name="ada"):
    fields = {"login": name, "password": PASSWORD}
    return guest.client.post("/accounts/login/", fields, format="multipart", follow=True)


@contextmanager
def crash_on_run(number):
    """The work inside is cut short as the run of that number is judged."""
    count = itertools.count(1)

    def crash(**_):
        if next(count) == number:
            raise ConnectionAbortedError

    run_judged.connect(crash)
    try:
        with pytest.raises(ConnectionAbortedError):
            yield
    finally:
        run_judged.disconnect(crash)
