import pytest
import time_machine
from django.conf import settings as site_settings
from django.core.cache import cache
from django.utils import timezone
from hypothesis import HealthCheck, settings
from rest_framework.test import APIClient

from accounts.models import Player
from tests.i18n import pseudo
from tests.playing import Playing

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")

PASSWORD = "a long walk in the hedges"


@pytest.fixture(autouse=True)
def _empty_cache():
    cache.clear()


@pytest.fixture
def make_player(db):
    def make(name, **fields):
        return Player.objects.create_user(name, password=PASSWORD, **fields)

    return make


@pytest.fixture
def ada(make_player):
    return make_player("ada")


@pytest.fixture
def ben(make_player):
    return make_player("ben")


@pytest.fixture
def client_for(db):
    """A client that sends JSON, signed in by cookie as a player, or a guest for None."""

    def make(player=None):
        client = APIClient()
        client.default_format = "json"
        if player is not None:
            client.force_login(player)
        return client

    return make


@pytest.fixture
def clock():
    """Time stands still until a test says `clock.shift(seconds)`."""
    with time_machine.travel(timezone.now().replace(microsecond=0), tick=False) as traveller:
        yield traveller


@pytest.fixture
def as_player(client_for, clock):
    """Someone who plays through the API: a player, or a guest for None."""
    return lambda player=None: Playing(client_for(player), clock)


@pytest.fixture
def as_ada(as_player, ada):
    return as_player(ada)


@pytest.fixture(scope="session")
def _pseudo_catalogues(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pseudo")
    pseudo.write_catalogues(site_settings.LOCALE_PATHS[0], folder)
    return folder


@pytest.fixture
def pseudo_language(settings, _pseudo_catalogues):
    """The code of a language in which every message is marked. See tests/i18n/pseudo.py."""
    settings.LOCALE_PATHS = [*settings.LOCALE_PATHS, _pseudo_catalogues]
    settings.LANGUAGES = [*settings.LANGUAGES, (pseudo.CODE, pseudo.CODE)]
    settings.FORMAT_MODULE_PATH = [settings.FORMAT_MODULE_PATH, "tests.i18n.formats"]
    return pseudo.CODE
