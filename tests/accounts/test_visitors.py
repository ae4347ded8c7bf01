import pytest
from django.contrib.auth.models import AnonymousUser
from django.contrib.sessions.backends.db import SessionStore
from django.db.models import F

from accounts import visitors
from accounts.models import Guest


@pytest.fixture
def visit(db, rf):
    request = rf.get("/")
    request.user, request.session = AnonymousUser(), SessionStore()
    return request


def test_looking_makes_no_guest(visit):
    assert visitors.visitor_of(visit) is None
    assert not Guest.objects.exists()


def test_a_guest_keeps_their_identity_until_they_have_been_idle(visit):
    guest = visitors.ensure_visitor(visit)
    for _ in range(3):
        Guest.objects.update(last_active=F("last_active") - visitors.GUEST_IDLE_LIMIT / 2)
        assert visitors.ensure_visitor(visit) == guest
    Guest.objects.update(last_active=F("last_active") - visitors.GUEST_IDLE_LIMIT)
    assert visitors.visitor_of(visit) is None
    assert visitors.ensure_visitor(visit) != guest
