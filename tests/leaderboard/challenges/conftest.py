import pytest

from accounts import groups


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
def year_5(ada, ben, cy):
    """Ada's class, with Ben and Cy in it."""
    group = groups.create(ada, "Year 5")
    for pupil in ben, cy:
        groups.join(pupil, group)
    return group
