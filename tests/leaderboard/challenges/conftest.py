import pytest


@pytest.fixture
def as_ben(as_player, ben):
    return as_player(ben)


@pytest.fixture
def cy(make_player):
    return make_player("cy")


@pytest.fixture
def as_cy(as_player, cy):
    return as_player(cy)
