from datetime import UTC, datetime

import pytest

from tests.challenging import create_sealed, race
from tests.rooms.conftest import party_of

__all__ = ["party_of"]


@pytest.fixture(autouse=True)
def _tuesday_noon(clock):
    clock.move_to(datetime(2020, 3, 10, 12, tzinfo=UTC))


@pytest.fixture(autouse=True)
def _patient_readers(monkeypatch):
    """What a reader settles must not depend on how busy the machine is."""
    monkeypatch.setattr("ratings.settling.READER_SECONDS", 60)


@pytest.fixture
def as_ben(as_player, ben):
    return as_player(ben)


@pytest.fixture
def cy(make_player):
    return make_player("cy")


@pytest.fixture
def as_cy(as_player, cy):
    return as_player(cy)


@pytest.fixture
def contest():
    """A sealed challenge that they finish in this order. Gives the id of each one's run."""

    def play(*racers):
        challenge = create_sealed(racers[0])
        runs = [race(who, challenge, 100 + 50 * place)["id"] for place, who in enumerate(racers)]
        assert racers[0].post(f"challenges/{challenge}/close/").status_code == 200
        return runs

    return play


def column(who, path, field, **query):
    answer = who.get(path, **query).json()
    assert answer["settled"]
    assert answer["count"] == len(answer["results"])
    return {row["player"]: row[field] for row in answer["results"]}


def ratings(who, **query):
    return column(who, "ratings/maze/", "rating", **query)


def points(who, **query):
    return column(who, "weekly/", "points", **query)
