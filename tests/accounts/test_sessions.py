from datetime import timedelta

import pytest
from django.contrib.sessions.backends import db as djangos
from django.contrib.sessions.models import Session
from django.utils import timezone

from accounts.sessions import SessionStore


def test_a_session_that_django_stored_is_read_until_it_expires(db):
    stored = djangos.SessionStore()
    stored["guest"] = 7
    stored.save()
    assert SessionStore(stored.session_key).load() == {"guest": 7}

    Session.objects.update(expire_date=timezone.now() - timedelta(seconds=1))
    expired = SessionStore(stored.session_key)
    assert (expired.load(), expired.session_key) == ({}, None)


@pytest.mark.parametrize("cookie", ['"abcdefgh\\000"', "x" * 5000, '"\\377abcdefghi"'])
def test_a_damaged_cookie_is_no_session(client, db, cookie):
    assert client.get("/", HTTP_COOKIE=f"sessionid={cookie}").status_code == 200
