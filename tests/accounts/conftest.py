import re

import pytest
from django.core import mail
from django.test import Client

from accounts import outbox
from tests.conftest import PASSWORD


@pytest.fixture
def browser_of(db):
    """A client that posts forms, signed in as a player or, for None, from the given address."""

    def make(player=None, address="127.0.0.1"):
        client = Client(REMOTE_ADDR=address)
        if player is not None:
            client.force_login(player)
        return client

    return make


@pytest.fixture
def cat(make_player):
    return make_player("cat")


@pytest.fixture
def mail_server(settings, db):
    """Gives the site a mail server. Call it for the messages, once all of them are sent."""
    settings.HAS_MAIL_SERVER = True

    def delivered():
        outbox.take_turn()
        return mail.outbox

    return delivered


def sign_up(client, name, **fields):
    form = {"username": name, "password1": PASSWORD, "password2": PASSWORD}
    return client.post("/accounts/signup/", form | fields)


def sign_in(client, name, password=PASSWORD, **fields):
    return client.post("/accounts/login/", {"login": name, "password": password, **fields})


def who(client):
    return client.get("/api/v1/me/").json()["player"]


def paths_in(text):
    return re.findall(r"https?://[^/\s]+(/[^\s<]*)", text)
